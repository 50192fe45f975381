#include "solve/solver.h"

#include <assert.h>
#include <stdlib.h>

#include "board/rules.h"
#include "solve/search.h"

/* A puzzle with this many solutions could keep one lane busy long after the others have run out
 * of work, so it is counted again by all of them. */
enum { MANY_SOLUTIONS = 128 };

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

static void hand_over_if_stubborn(const Board *puzzle, uint64_t limit, const Watcher *watcher,
                                  Outcome *outcome) {
    if (outcome->solutions != SOLUTIONS_UNKNOWN)
        return;
    const uint64_t guesses_in_lanes = outcome->guesses;
    search_solve(puzzle, limit, watcher, outcome);
    outcome->guesses += guesses_in_lanes;
}

static void solve_in_lanes(Solver *solver, const Board *puzzles, size_t count, uint64_t limit,
                           const Watcher *watcher, Outcome *outcomes) {
    const uint64_t lane_limit = limit < MANY_SOLUTIONS ? limit : MANY_SOLUTIONS;
    solver->lanes->solve_batch(solver->workspace, puzzles, count, lane_limit, outcomes);
    for (size_t i = 0; i < count; i++) {
        hand_over_if_stubborn(&puzzles[i], lane_limit, watcher, &outcomes[i]);
        if (outcomes[i].solutions == lane_limit && lane_limit < limit) {
            Outcome all = outcomes[i];
            solver->lanes->count_one(solver->workspace, &puzzles[i], limit, watcher, &all);
            hand_over_if_stubborn(&puzzles[i], limit, watcher, &all);
            outcomes[i].solutions = all.solutions;
            outcomes[i].guesses = all.guesses;
        }
    }
}

void solver_solve(Solver *solver, const Board *puzzles, size_t count, uint64_t limit,
                  const Watcher *watcher, Outcome *outcomes) {
    assert(limit > 0 && !(watcher && watcher->on_solution));
    if (solver->lanes)
        solve_in_lanes(solver, puzzles, count, limit, watcher, outcomes);
    else
        for (size_t i = 0; i < count; i++)
            search_solve(&puzzles[i], limit, watcher, &outcomes[i]);

    for (size_t i = 0; i < count; i++)
        assert(outcomes[i].solutions == 0 || rules_is_solution(&outcomes[i].first, &puzzles[i]));
}
