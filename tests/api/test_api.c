#include "sudoku.h"
#include "support/testing.h"

TEST(solving_gives_a_status_and_a_solution) {
    char solution[SUDOKU_SOLUTION_SIZE];
    assert_int_equal(sudoku_solve("A title\n" HARD "\n", solution), SUDOKU_UNIQUE);
    assert_string_equal(solution, HARD_SOLVED);
    assert_int_equal(sudoku_solve(TWO_SOLUTIONS, solution), SUDOKU_MULTIPLE);
    assert_int_equal(strspn(solution, "123456789"), CELL_COUNT);
    assert_int_equal(sudoku_solve(CLASHING, solution), SUDOKU_UNSOLVABLE);
    assert_string_equal(solution, "");
}

TEST(anything_but_one_puzzle_is_invalid) {
    const char *const texts[] = {"", "hello", EASY "1", EASY "\n" HARD, EASY "\n" HARD "1"};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        char solution[SUDOKU_SOLUTION_SIZE] = "x";
        uint64_t count = 1;
        assert_int_equal(sudoku_solve(texts[i], solution), SUDOKU_INVALID);
        assert_string_equal(solution, "");
        assert_int_equal(sudoku_count(texts[i], 0, &count), SUDOKU_INVALID);
        assert_int_equal(count, 0);
    }
}

TEST(counting_stops_at_the_limit) {
    uint64_t count = 0;
    assert_int_equal(sudoku_count(TWO_SOLUTIONS, 0, &count), SUDOKU_MULTIPLE);
    assert_int_equal(count, 2);
    assert_int_equal(sudoku_count(TWO_SOLUTIONS, 1, &count), SUDOKU_MULTIPLE);
    assert_int_equal(count, 1);
    assert_int_equal(sudoku_count(EMPTY, 500, &count), SUDOKU_MULTIPLE);
    assert_int_equal(count, 500);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(solving_gives_a_status_and_a_solution),
        cmocka_unit_test(anything_but_one_puzzle_is_invalid),
        cmocka_unit_test(counting_stops_at_the_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
