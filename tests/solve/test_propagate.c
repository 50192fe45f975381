#include "solve/backtrack.h"
#include "solve/propagate.h"
#include "support/random.h"
#include "support/testing.h"

TEST(a_naked_single_leaves_its_peers) {
    Board board = board_of(EMPTY);
    board.cells[0] = candidates_of(1) | candidates_of(2);
    board.cells[8] = candidates_of(1);
    assert_true(propagate_puzzle(&board));
    assert_int_equal(board.cells[0], candidates_of(2));
    assert_false(board.cells[72] & candidates_of(2));
    assert_int_equal(board.cells[40], ALL_CANDIDATES);
}

TEST(a_hidden_single_is_placed_in_every_kind_of_unit) {
    for (Unit unit = 0; unit < UNIT_COUNT; unit++) {
        Board board = board_of(EMPTY);
        for (unsigned i = 1; i < SIDE; i++)
            board.cells[units_cells[unit][i]] =
                candidates_without(ALL_CANDIDATES, candidates_of(6));
        assert_true(propagate_puzzle(&board));
        assert_int_equal(board.cells[units_cells[unit][0]], candidates_of(6));
    }
}

TEST(contradictions_are_found) {
    Board board = board_of(CLASHING);
    assert_false(propagate_puzzle(&board));

    board = board_of(EMPTY);
    board.cells[17] = NO_CANDIDATES;
    assert_false(propagate_puzzle(&board));

    board = board_of(EMPTY);
    for (Cell cell = 1; cell < SIDE; cell++) /* 1 and 2 both need r1c1 */
        board.cells[cell] = candidates_without(ALL_CANDIDATES, candidates_of(1) | candidates_of(2));
    assert_false(propagate_puzzle(&board));
}

static void assert_no_single_is_left(const Board *board) {
    for (Unit unit = 0; unit < UNIT_COUNT; unit++)
        for (Digit digit = 1; digit <= SIDE; digit++) {
            unsigned places = 0;
            bool placed = false;
            for (unsigned i = 0; i < SIDE; i++) {
                const Candidates cell = board->cells[units_cells[unit][i]];
                places += (cell & candidates_of(digit)) != 0;
                placed |= cell == candidates_of(digit);
            }
            assert_true(placed ? places == 1 : places > 1);
        }
}

TEST(propagation_runs_to_the_end_and_loses_no_solution) {
    Random random = {2};
    for (unsigned round = 0; round < 300; round++) {
        Grid full;
        random_full_grid(&random, &full);
        Board board = board_of(EMPTY);
        for (unsigned i = 0; i < 30; i++) {
            const Cell cell = random_below(&random, CELL_COUNT);
            const Candidates digit = candidates_of(full.digits[cell]);
            Unit unit;
            assert_true(board.cells[cell] == digit || propagate_choice(&board, cell, digit, &unit));
        }
        assert_no_single_is_left(&board);
        for (Cell cell = 0; cell < CELL_COUNT; cell++)
            assert_true(board.cells[cell] & candidates_of(full.digits[cell]));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_naked_single_leaves_its_peers),
        cmocka_unit_test(a_hidden_single_is_placed_in_every_kind_of_unit),
        cmocka_unit_test(contradictions_are_found),
        cmocka_unit_test(propagation_runs_to_the_end_and_loses_no_solution),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
