#include "board/cell_set.h"
#include "board/rules.h"
#include "board/units.h"
#include "support/random.h"
#include "support/testing.h"

TEST(sets_are_counted) {
    for (unsigned set = 0; set <= ALL_CANDIDATES; set++) {
        unsigned count = 0;
        for (Digit digit = 1; digit <= SIDE; digit++)
            count += (set & candidates_of(digit)) != 0;
        assert_int_equal(candidates_count((Candidates)set), count);
    }
    assert_int_equal(candidates_digit(candidates_of(9)), 9);
    assert_int_equal(candidates_digit(candidates_of(2) | candidates_of(9)), NO_DIGIT);
    assert_int_equal(candidates_digit(NO_CANDIDATES), NO_DIGIT);
    assert_int_equal(candidates_lowest(candidates_of(3) | candidates_of(8)), candidates_of(3));
}

TEST(any_two_cells_are_several_and_one_is_not) {
    assert_false(cells_are_several((CellSet){{0}}));
    for (Cell a = 0; a < CELL_COUNT; a++)
        for (Cell b = 0; b < CELL_COUNT; b++)
            assert_int_equal(cells_are_several(cells_in_either(cells_only(a), cells_only(b))),
                             a != b);
}

TEST(every_cell_is_once_in_each_of_its_units_and_has_twenty_peers) {
    for (Cell cell = 0; cell < CELL_COUNT; cell++) {
        for (unsigned kind = 0; kind < UNITS_PER_CELL; kind++) {
            unsigned found = 0;
            for (unsigned i = 0; i < SIDE; i++)
                found += units_cells[units_of_cell[cell][kind]][i] == cell;
            assert_int_equal(found, 1);
        }
        unsigned peers = 0;
        for (Cell other = 0; other < CELL_COUNT; other++)
            peers += are_peers(cell, other);
        assert_int_equal(peers, 20);
    }
}

TEST(two_equal_givens_clash_exactly_when_they_are_peers) {
    for (Cell first = 0; first < CELL_COUNT; first++)
        for (Cell second = first + 1; second < CELL_COUNT; second++) {
            Grid grid = {{NO_DIGIT}};
            grid.digits[first] = grid.digits[second] = 4;
            Clash clash;
            const bool clashes = rules_find_clash(&grid, &clash);
            assert_int_equal(clashes, are_peers(first, second));
            assert_true(!clashes ||
                        (clash.first == first && clash.second == second && clash.digit == 4));
        }
}

TEST(any_change_to_a_solution_breaks_the_rules) {
    Random random = {1};
    const Board empty = board_of(EMPTY);
    for (Cell cell = 0; cell < CELL_COUNT; cell++) {
        Grid grid;
        random_full_grid(&random, &grid);
        assert_true(rules_is_solution(&grid, &empty));
        grid.digits[cell] = (Digit)((grid.digits[cell] + 1 + random_below(&random, SIDE)) % 10);
        assert_false(rules_is_solution(&grid, &empty));
    }
}

TEST(a_solution_must_keep_the_givens) {
    const Board solved = board_of(EASY_SOLVED);
    const Board own = board_of(EASY);
    const Board other = board_of(HARD);
    Grid solution;
    board_to_grid(&solved, &solution);
    assert_true(rules_is_solution(&solution, &own));
    assert_false(rules_is_solution(&solution, &other));
}

TEST(pencil_marks_lack_the_givens_of_peers) {
    Board puzzle = board_of(EMPTY);
    puzzle.cells[40] = candidates_of(5);
    Board marks;
    units_prune_givens(&puzzle, &marks);
    for (Cell cell = 0; cell < CELL_COUNT; cell++) {
        const Candidates lost = are_peers(cell, 40) ? candidates_of(5) : NO_CANDIDATES;
        assert_int_equal(marks.cells[cell], candidates_without(puzzle.cells[cell], lost));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sets_are_counted),
        cmocka_unit_test(any_two_cells_are_several_and_one_is_not),
        cmocka_unit_test(every_cell_is_once_in_each_of_its_units_and_has_twenty_peers),
        cmocka_unit_test(two_equal_givens_clash_exactly_when_they_are_peers),
        cmocka_unit_test(any_change_to_a_solution_breaks_the_rules),
        cmocka_unit_test(a_solution_must_keep_the_givens),
        cmocka_unit_test(pencil_marks_lack_the_givens_of_peers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
