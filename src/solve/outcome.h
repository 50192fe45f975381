/* What every engine is asked, and what it answers. */
#ifndef SOLVE_OUTCOME_H
#define SOLVE_OUTCOME_H

#include <stddef.h>

#include "board/board.h"

/* A search stops at a limit: one solution to find any, two to prove that there is only one. */
#define LIMIT_FIRST UINT64_C(1)
#define LIMIT_PROOF UINT64_C(2)
#define LIMIT_NONE UINT64_MAX

typedef struct Outcome {
    uint64_t solutions; /* never more than the limit */
    uint64_t guesses;
    Grid first; /* the first solution found, if there is one */
} Outcome;

/* Follows a search for many solutions. Any of the functions may be NULL. */
typedef struct Watcher {
    void (*on_solution)(void *context, const Grid *solution);
    /* Called now and then with the count so far. Returns false to end the search. */
    bool (*on_progress)(void *context, uint64_t solutions);
    /* Offered a saved board by the lanes. Returns true if it takes over the solutions of that
     * board. */
    bool (*take_over)(void *context, const Board *board);
    void *context;
} Watcher;

/* Adds the solutions of one board to `outcome`, which is below the limit. `watcher` may be NULL.
 * Returns false if the limit or the watcher has ended the search. It needs no memory but some tens
 * of kilobytes of stack. */
typedef bool SingleSearch(const Board *board, uint64_t limit, const Watcher *watcher,
                          Outcome *outcome);

enum { SOLUTIONS_PER_REPORT = 1 << 10 };

/* Counts a solution, and returns whether the search goes on. */
static inline bool outcome_add_solution(Outcome *outcome, uint64_t limit, const Watcher *watcher) {
    if (++outcome->solutions >= limit)
        return false;
    return outcome->solutions % SOLUTIONS_PER_REPORT != 0 || !watcher || !watcher->on_progress ||
           watcher->on_progress(watcher->context, outcome->solutions);
}

#endif
