/* The ladder of Sudoku Explainer 1.2.1. */
#ifndef LOGIC_LADDERS_EXPLAINER_H
#define LOGIC_LADDERS_EXPLAINER_H

#include "logic/ladder.h"

/* Where this ladder guesses for want of nested chains, Sudoku Explainer's figure is at least this.
 */
enum { LEAST_RATING_BEYOND = 95 };

extern const Ladder explainer_ladder;

/* Whether a step on this ladder can be of this technique and have just this value. */
bool explainer_has_value(Technique technique, Rating rating);

#endif
