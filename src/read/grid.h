/* The rows of one grid into a board. */
#ifndef READ_GRID_H
#define READ_GRID_H

#include "read/row.h"

/* Lines of 1, 3 or 27 cells also make a grid, when there are enough of them. */
static inline bool grid_is_wrapped_at(unsigned width) {
    return width == 1 || width == 3 || width == 27;
}

/* How many lines make a grid. A line of more than nine cells is otherwise a row with margins. */
static inline unsigned grid_height(unsigned width) {
    return width == 1 ? CELL_COUNT : width == 3 ? 27 : width == 27 ? 3 : SIDE;
}

/* Whether the row can be part of a grid whose lines have `width` cells. */
bool grid_row_fits(const Row *row, unsigned width);

/* Adds the puzzle that grid_height(width) rows make, or the first fault among them. */
void grid_read(const Row *rows, unsigned width, Finds *finds);

#endif
