/* The test behind aligned exclusion, which its explanation repeats. */
#ifndef LOGIC_ALIGNED_H
#define LOGIC_ALIGNED_H

#include "logic/position.h"

enum { MOST_ALIGNED = 3 };

/* Some cells, and one way to fill them. */
typedef struct Filling {
    unsigned size;
    Cell cells[MOST_ALIGNED];
    Candidates digits[MOST_ALIGNED]; /* one each */
} Filling;

/* Starts on the first way to fill the cells. */
void aligned_first_filling(Filling *filling, const Position *position);

/* False after the last. */
bool aligned_next_filling(Filling *filling, const Position *position);

/* Whether it puts one digit in two cells that see each other. */
bool aligned_filling_clashes(const Filling *filling);

/* The first excluder that the filling leaves with no mark, or NO_CELL. */
Cell aligned_find_emptied(const Filling *filling, const Position *position, CellSet excluders);

#endif
