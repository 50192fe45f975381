/* Constraint propagation for the plain engine: naked and hidden singles, in turn, until nothing
 * changes. It follows each change to the peers and units it touches and never rescans the board. */
#ifndef SOLVE_PROPAGATE_H
#define SOLVE_PROPAGATE_H

#include "board/units.h"

/* Propagates a puzzle as it was read. Returns false on a contradiction. */
bool propagate_puzzle(Board *board);

/* Narrows `cell` of a propagated board to `kept`, some of its candidates, and propagates that.
 * On a contradiction, returns false and names the unit where it showed. */
bool propagate_choice(Board *board, Cell cell, Candidates kept, Unit *contradicted);

#endif
