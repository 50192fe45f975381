#include "solve/grade.h"

#include "solve/backtrack.h"

static bool has_twin(const Board *attempt, Cell cell) {
    FOR_EACH_IN (peer, cells_peers(cell))
        if (attempt->cells[peer] == attempt->cells[cell])
            return true;
    return false;
}

/* Keeps each entry that still leaves a solution. Those with a twin among their peers come last, so
 * that the sound ones decide between them. */
static CellSet find_unfitting(const Board *puzzle, Grid solution, const Board *attempt) {
    CellSet unfitting = {{0}};
    Board kept = *puzzle;
    for (unsigned twins = 0; twins < 2; twins++)
        for (Cell cell = 0; cell < CELL_COUNT; cell++) {
            if (has_twin(attempt, cell) != twins)
                continue;
            Board trial = kept;
            Outcome outcome = {.solutions = 1, .first = solution};
            trial.cells[cell] &= attempt->cells[cell];
            if (!(trial.cells[cell] & candidates_of(solution.digits[cell])))
                backtrack_solve(&trial, LIMIT_FIRST, &outcome);
            if (outcome.solutions == 0) {
                cells_add(&unfitting, cell);
            } else {
                kept = trial;
                solution = outcome.first;
            }
        }
    return unfitting;
}

Grade grade_attempt(const Board *puzzle, const Outcome *outcome, const Board *attempt) {
    assert(outcome->solutions > 0);
    Grade grade = {0};
    Board both;
    for (Cell cell = 0; cell < CELL_COUNT; cell++) {
        both.cells[cell] = puzzle->cells[cell] & attempt->cells[cell];
        if (!(attempt->cells[cell] & candidates_of(outcome->first.digits[cell])))
            cells_add(&grade.wrong, cell);
    }
    if (outcome->solutions > 1)
        grade.wrong = find_unfitting(puzzle, outcome->first, attempt);
    grade.is_complete = board_count_singles(&both) == CELL_COUNT;
    /* With its wrong cells as in the puzzle, each single beyond the givens is right. */
    FOR_EACH_IN (cell, grade.wrong)
        both.cells[cell] = puzzle->cells[cell];
    grade.right = board_count_singles(&both) - board_count_singles(puzzle);
    return grade;
}
