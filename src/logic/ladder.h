/* Solves as a person would: at each step, the first technique that applies, from the easiest up. */
#ifndef LOGIC_LADDER_H
#define LOGIC_LADDER_H

#include "logic/step.h"

/* One thread's working memory. */
typedef struct Workspace Workspace;

/* NULL if memory is short. */
Workspace *workspace_create(void);
void workspace_destroy(Workspace *workspace);

/* The next step in a position that is not full and has exactly one solution, valid until the next
 * call. NULL if there is none. With a `ceiling` below RATING_BEYOND, it is also NULL where the
 * search can tell early that the step would be worth more than that; but such a step may be
 * returned. */
const Step *ladder_next_step(Workspace *workspace, const Position *position, Rating ceiling);

/* The same, but where no technique applies, a guess that is taken from the solution. */
const Step *ladder_next_step_or_guess(Workspace *workspace, const Position *position,
                                      const Grid *solution);

/* Tries one technique, whether or not an easier one applies. */
const Step *ladder_try(Workspace *workspace, const Position *position, Technique technique);

#endif
