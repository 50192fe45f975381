/* The way into the engines: runs a kernel, and hands stubborn puzzles to the plain engine. */
#ifndef SOLVE_SOLVER_H
#define SOLVE_SOLVER_H

#include "solve/kernel.h"

/* One thread's working memory. */
typedef struct Solver {
    const LanesEngine *lanes;
    void *memory, *workspace;
} Solver;

/* False if memory is short. */
bool solver_init(Solver *solver, const Kernel *kernel);
void solver_free(Solver *solver);

/* Finds up to `limit` solutions of each puzzle. An outcome depends on its own puzzle alone, and is
 * the same for all lanes kernels. */
void solver_solve(Solver *solver, const Board *puzzles, size_t count, uint64_t limit,
                  Outcome *outcomes);

/* Counts the solutions of one puzzle, with all lanes; the outcome's grid means nothing. `watcher`
 * may be NULL, and hears only of progress. */
void solver_count(Solver *solver, const Board *puzzle, uint64_t limit, const Watcher *watcher,
                  Outcome *outcome);

#endif
