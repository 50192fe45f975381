/* The plain engine's backtracking. */
#ifndef SOLVE_BACKTRACK_H
#define SOLVE_BACKTRACK_H

#include "solve/outcome.h"

/* Finds up to `limit` solutions. */
void backtrack_solve(const Board *puzzle, uint64_t limit, Outcome *outcome);

/* Adds the solutions of a board to `outcome`, which is below the limit. `watcher` may be NULL.
 * Returns false if the limit or the watcher has ended the search. */
bool backtrack_add(const Board *board, uint64_t limit, const Watcher *watcher, Outcome *outcome);

#endif
