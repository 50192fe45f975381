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

/* Follows a search for many solutions. Either function may be NULL. */
typedef struct Watcher {
    void (*on_solution)(void *context, const Grid *solution);
    void (*on_progress)(void *context, uint64_t solutions);
    void *context;
} Watcher;

static inline void watcher_report_progress(const Watcher *watcher, uint64_t solutions) {
    enum { SOLUTIONS_PER_REPORT = 1 << 12 };
    if (solutions % SOLUTIONS_PER_REPORT == 0 && watcher && watcher->on_progress)
        watcher->on_progress(watcher->context, solutions);
}

#endif
