/* The way into the engines: a kernel, with its memory. */
#ifndef SOLVE_SOLVER_H
#define SOLVE_SOLVER_H

#include "solve/kernel.h"

/* One thread's working memory. */
typedef struct Solver {
    const LanesEngine *lanes;
    SingleSearch *search_alone;
    void *memory, *workspace;
} Solver;

/* False if memory is short. */
bool solver_init(Solver *solver, const Kernel *kernel);
void solver_free(Solver *solver);

/* Finds up to `limit` solutions of each puzzle. An outcome depends on its own puzzle alone, and is
 * the same for all lanes kernels. */
void solver_solve(Solver *solver, const Board *puzzles, size_t count, uint64_t limit,
                  Outcome *outcomes);

/* Finds up to `limit` solutions of one puzzle, with all lanes, in an order that is the same for all
 * lanes kernels. The outcome's grid means nothing. */
void solver_explore(Solver *solver, const Board *puzzle, uint64_t limit, const Watcher *watcher,
                    Outcome *outcome);

/* Finishes the tallies. The results are the same for all kernels. */
void solver_tally(Solver *solver, Tally *tallies, size_t count);

#endif
