/*
 * A finder looks for one technique. It returns true if it has left a step that changes something.
 *
 * Which of several steps is taken changes the path, and so at times the rating. Each finder
 * therefore scans in the order that the scale lays down, and skips the units that it skips.
 */
#ifndef LOGIC_TECHNIQUES_FINDERS_H
#define LOGIC_TECHNIQUES_FINDERS_H

#include "logic/step.h"

typedef struct Chains Chains;

typedef struct Query {
    const Position *position;
    Step *step;
    Chains *chains;
    /* If set, intersections, sets and fish hand it every step that they find, and return false. */
    void (*collect)(void *context, const Step *step);
    void *context;
} Query;

typedef bool Finder(const Query *query, Technique technique);

Finder singles_find_last_cell, singles_find_hidden, singles_find_naked;
Finder intersections_find;
Finder sets_find_naked, sets_find_hidden, sets_find_direct;
Finder fish_find;
Finder wings_find;
Finder unique_loops_find; /* rectangles too */
Finder bug_find;
Finder aligned_find;
Finder cycles_find; /* all cycles and simple chains, which compete */
Finder forcing_find;

/* For a finder that has made a step: whether it is to stop there. */
static inline bool finder_report(const Query *query) {
    if (query->step->elimination_count == 0)
        return false;
    if (query->collect)
        query->collect(query->context, query->step);
    return !query->collect;
}

#endif
