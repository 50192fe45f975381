/* Which cells make up each row, column and box. */
#ifndef BOARD_UNITS_H
#define BOARD_UNITS_H

#include "board/board.h"

/* Rows come first, then columns, then boxes in reading order. */
typedef unsigned Unit;
enum { FIRST_ROW = 0, FIRST_COLUMN = SIDE, FIRST_BOX = 2 * SIDE, UNIT_COUNT = 3 * SIDE };
enum { UNITS_PER_CELL = 3 };

extern const uint8_t units_cells[UNIT_COUNT][SIDE];

/* The row, the column and the box of each cell. */
extern const uint8_t units_of_cell[CELL_COUNT][UNITS_PER_CELL];

/* The pencil marks that a person would write in: each cell loses its peers' givens. */
void units_prune_givens(const Board *puzzle, Board *marks);

#endif
