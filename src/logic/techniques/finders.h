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

typedef struct Hunt {
    const Position *position;
    Step *step;
    Chains *chains;
    /* If set, intersections, sets and fish hand it every step that they find, and return false. */
    void (*collect)(void *context, const Step *step);
    void *context;
} Hunt;

typedef bool Finder(const Hunt *hunt, Technique technique);

Finder singles_find_last_cell, singles_find_hidden, singles_find_naked;
Finder intersections_find;
Finder sets_find_naked, sets_find_hidden, sets_find_direct;
Finder fish_find;
Finder wings_find;
Finder loops_find; /* rectangles too */
Finder grave_find;
Finder aligned_find;
Finder cycles_find; /* all cycles and simple chains, which compete */
Finder forcing_find;

/* For a finder that has made a step: whether it is to stop there. */
static inline bool hunt_ends(const Hunt *hunt) {
    if (hunt->step->elimination_count == 0)
        return false;
    if (hunt->collect)
        hunt->collect(hunt->context, hunt->step);
    return !hunt->collect;
}

#endif
