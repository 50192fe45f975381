/* The plain engine: backtracking on one board, in ISO C. */
#ifndef SOLVE_SEARCH_H
#define SOLVE_SEARCH_H

#include "solve/outcome.h"

/* Finds the solutions of `puzzle`, up to `limit`, each once. `watcher` may be NULL. */
void search_solve(const Board *puzzle, uint64_t limit, const Watcher *watcher, Outcome *outcome);

#endif
