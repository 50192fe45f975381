#include "solve/diagnose.h"

#include "solve/backtrack.h"

/* The givens whose cells could hold another digit, with the rest of the puzzle as it is. */
static CellSet find_changeable(Solver *solver, const Board *puzzle) {
    Board variants[CELL_COUNT];
    Outcome outcomes[CELL_COUNT];
    CellSet givens = cells_given(puzzle);
    size_t count = 0;
    FOR_EACH_IN (cell, givens) {
        variants[count] = *puzzle;
        variants[count++].cells[cell] = candidates_without(ALL_CANDIDATES, puzzle->cells[cell]);
    }
    CellSet changeable = {{0}};
    if (count > 0)
        solver_solve(solver, variants, count, LIMIT_FIRST, outcomes);
    for (size_t i = 0; i < count; i++) {
        const Cell cell = cells_take(&givens);
        if (outcomes[i].solutions > 0)
            cells_add(&changeable, cell);
    }
    return changeable;
}

CellSet diagnose_redundant(Solver *solver, const Board *puzzle) {
    return cells_without(cells_given(puzzle), find_changeable(solver, puzzle));
}

CellSet diagnose_suspects(Solver *solver, const Board *puzzle) {
    return find_changeable(solver, puzzle);
}

static void add_digits(void *context, const Grid *solution) {
    Board *seen = context;
    for (Cell cell = 0; cell < CELL_COUNT; cell++)
        seen->cells[cell] |= candidates_of(solution->digits[cell]);
}

CellSet diagnose_ambiguous(Solver *solver, const Board *puzzle) {
    Board seen = {{NO_CANDIDATES}};
    Outcome outcome;
    solver_explore(solver, puzzle, LIMIT_PROOF,
                   &(Watcher){.on_solution = add_digits, .context = &seen}, &outcome);
    CellSet differing = {{0}};
    for (Cell cell = 0; cell < CELL_COUNT; cell++)
        if (!candidates_are_single(seen.cells[cell]))
            cells_add(&differing, cell);
    return differing;
}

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
                search_solve(&trial, LIMIT_FIRST, &outcome);
            if (outcome.solutions == 0) {
                cells_add(&unfitting, cell);
            } else {
                kept = trial;
                solution = outcome.first;
            }
        }
    return unfitting;
}

CellSet diagnose_attempt(const Board *puzzle, const Outcome *outcome, const Board *attempt) {
    if (outcome->solutions > 1)
        return find_unfitting(puzzle, outcome->first, attempt);
    CellSet wrong = {{0}};
    for (Cell cell = 0; cell < CELL_COUNT; cell++)
        if (!(attempt->cells[cell] & candidates_of(outcome->first.digits[cell])))
            cells_add(&wrong, cell);
    return wrong;
}
