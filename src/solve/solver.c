#include "solve/solver.h"

#include <assert.h>
#include <stdlib.h>

#include "board/rules.h"
#include "solve/search.h"

bool solver_init(Solver *solver, const Kernel *kernel) {
    *solver = (Solver){.lanes = kernel->lanes};
    if (!solver->lanes)
        return true;
    /* Unlike aligned_alloc and memset, calloc leaves the pages that are never used untouched. */
    char *memory = calloc(1, solver->lanes->workspace_size + LANES_ALIGNMENT);
    if (!memory)
        return false;
    solver->memory = memory;
    solver->workspace = memory + (LANES_ALIGNMENT - (uintptr_t)memory % LANES_ALIGNMENT);
    return true;
}

void solver_free(Solver *solver) {
    free(solver->memory);
}

/* Does what the lanes gave up on, or everything if there are no lanes. */
static void finish_in_plain_engine(const Solver *solver, const Board *puzzle, uint64_t limit,
                                   const Watcher *watcher, Outcome *outcome) {
    if (solver->lanes && outcome->solutions != SOLUTIONS_UNKNOWN)
        return;
    const uint64_t guesses_in_lanes = solver->lanes ? outcome->guesses : 0;
    search_solve(puzzle, limit, watcher, outcome);
    outcome->guesses += guesses_in_lanes;
}

void solver_solve(Solver *solver, const Board *puzzles, size_t count, uint64_t limit,
                  Outcome *outcomes) {
    assert(limit > 0);
    if (solver->lanes)
        solver->lanes->solve_batch(solver->workspace, puzzles, count, limit, outcomes);
    for (size_t i = 0; i < count; i++) {
        finish_in_plain_engine(solver, &puzzles[i], limit, NULL, &outcomes[i]);
        assert(outcomes[i].solutions == 0 || rules_is_solution(&outcomes[i].first, &puzzles[i]));
    }
}

void solver_count(Solver *solver, const Board *puzzle, uint64_t limit, const Watcher *watcher,
                  Outcome *outcome) {
    assert(limit > 0 && !(watcher && watcher->on_solution));
    if (solver->lanes)
        solver->lanes->count_one(solver->workspace, puzzle, limit, watcher, outcome);
    finish_in_plain_engine(solver, puzzle, limit, watcher, outcome);
}
