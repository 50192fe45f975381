#include "generate/feasible.h"
#include "generate/fill.h"
#include "generate/sections.h"
#include "support/testing.h"

TEST(a_solution_can_be_claimed_once) {
    GridSet used = {0};
    for (int round = 0; round < 2; round++)
        for (uint64_t i = 0; i < 300; i++) {
            Random random = random_stream(1, i);
            Grid grid;
            fill_grid(&random, &grid);
            assert_int_equal(sections_claim_solution(&used, &grid), round == 0);
        }
    grid_set_free(&used);
}

TEST(every_level_has_clues_for_every_symmetry) {
    for (Level level = 0; level < LEVEL_COUNT; level++)
        for (Symmetry symmetry = 0; symmetry < SYMMETRY_COUNT; symmetry++) {
            Request request = request_any(1);
            request.symmetry = symmetry;
            request_set_level(&request, level);
            sections_choose_clues(&request, level);
            assert_int_equal(feasible_find_obstacle(&request), OBSTACLE_NONE);
        }
}

TEST(sections_are_filled_from_the_easiest) {
    const Request request = request_any(1);
    Sections sections = {0};
    assert_true(sections_add(&sections, LEVEL_HARD, &request, UINT64_MAX));
    assert_true(sections_add(&sections, LEVEL_EASY, &request, 3));
    assert_false(sections_add(&sections, LEVEL_EASY, &request, 1));
    const Section *easy = sections_find_unfinished(&sections, 2);
    const Section *hard = sections_find_unfinished(&sections, 3);
    assert_int_equal(sections_missing(&sections, easy, 2), 1);
    assert_int_equal(sections_missing(&sections, easy, 7), 0);
    assert_true(sections_missing(&sections, hard, 7) == UINT64_MAX - 4);
    assert_true(sections.puzzle_count == UINT64_MAX);
    assert_ptr_equal(sections_find_by_trial(&sections, easy->first_trial + 1000000), easy);
    assert_ptr_equal(sections_find_by_trial(&sections, hard->first_trial), hard);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_solution_can_be_claimed_once),
        cmocka_unit_test(every_level_has_clues_for_every_symmetry),
        cmocka_unit_test(sections_are_filled_from_the_easiest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
