/* The techniques that players know by name, in about the order in which they look for them. */
#ifndef LOGIC_LADDERS_PLAYER_H
#define LOGIC_LADDERS_PLAYER_H

#include "logic/ladder.h"

/* Each technique has one value, which rises from rung to rung. It is not Sudoku Explainer's. */
extern const Ladder player_ladder;

/* Whether the way to the puzzle's only solution takes this technique, and none from a higher rung.
 */
bool player_hardest_is(Workspace *workspace, const Board *puzzle, const Grid *solution,
                       Technique technique);

#endif
