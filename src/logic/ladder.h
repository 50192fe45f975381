/* Solves as a person would: at each step, the first technique that applies, from the easiest up.
 * A ladder is that order, with what each step is worth. The ladders themselves are in ladders/. */
#ifndef LOGIC_LADDER_H
#define LOGIC_LADDER_H

#include "logic/workspace.h"

/* The value of a guess, which is above all others. */
enum { RATING_BEYOND = 200 };

/* Which of a rung's steps is taken. */
typedef enum RungChoice {
    TAKE_FIRST,
    TAKE_BEST,       /* the first of the lowest rank */
    WITH_RUNG_ABOVE, /* one search finds the steps of both, and they compete */
} RungChoice;

typedef struct Rung {
    Technique technique;
    Rating lowest, highest; /* of its steps' values */
    RungChoice choice;
} Rung;

typedef uint64_t Rank;

typedef struct Ladder {
    const Rung *rungs;
    size_t rung_count;
    /* For a chain, these two may look only at its technique, rating, kind and length, and must not
     * fall as the length grows: that is how searches are cut short. */
    Rating (*value)(const Rung *rung, const Step *step);
    Rank (*rank)(const Step *step); /* on a TAKE_BEST rung, once the step has its rating */
    Skips skips;
    Finder *const *own_finders; /* may be NULL; by technique, those used in place of the usual */
    /* Whether a listing leaves out the chains and singles that tell nothing new. */
    bool lists_shortest;
} Ladder;

/* NULL if the ladder lacks the technique. */
const Rung *ladder_rung(const Ladder *ladder, Technique technique);

/* The next step in a position that is not full and has exactly one solution, valid until the
 * workspace is used again. The climb ends, with NULL, if the workspace gives up, or at the first
 * rung whose lowest value is above `ceiling`; a step from an earlier rung may be worth more than
 * that. The solution serves for a guess, and for builds with assertions to check every step
 * against. It may be NULL. */
const Step *ladder_next_step(const Ladder *ladder, Workspace *workspace, const Position *position,
                             const Grid *solution, Rating ceiling);

/* Reports each step of one of the ladder's techniques, with its value, whether or not an easier one
 * applies. A ladder that `lists_shortest` gives the smallest first, and of chains only the shortest
 * for each conclusion. Returns true if the visitor stopped that. */
bool ladder_list_steps(const Ladder *ladder, Workspace *workspace, const Position *position,
                       const Grid *solution, Technique technique, StepVisit *visit, void *context);

#endif
