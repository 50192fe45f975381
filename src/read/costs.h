/*
 * Which rows of a block belong to which grid.
 *
 * Grids can follow each other with nothing between them, and a block may also hold rows that are
 * part of no grid: a count, a date, column numbers, a sheet's empty rows. Counting off nines would
 * turn one such row into a file of wrong puzzles. So every way to cut the block gets a cost, the
 * cheapest is taken, and a tie is reported instead of guessed.
 */
#ifndef READ_COSTS_H
#define READ_COSTS_H

#include "read/row.h"

/* More rows than this, one after the other, are no headings. */
enum { MOST_HEADINGS_TOGETHER = 3 };

typedef enum Role {
    ROLE_STARTS_GRID,
    ROLE_STARTS_UNSURE_GRID, /* which could as well start at a later row */
    ROLE_SKIPPED,
    ROLE_BAD_ROW, /* outside any grid, and worth a message */
} Role;

typedef struct Layout {
    /* Valid for the first row, and for each row that the one before leads to. */
    uint8_t roles[MOST_ROWS_HELD];
    size_t end; /* the rows from here on are left for later */
} Layout;

/* False if the rows make no grids. If `unfinished`, more rows will follow, and the last few need
 * not make one. */
bool layout_plan(const Row *rows, size_t count, unsigned width, bool unfinished, Layout *layout);

/* An empty row that may be mere spacing: a sheet's, or a line of dashes. */
bool layout_is_spacer(const Row *row);

/* The digits 1 to 9 in order, or 0 to 8. */
bool layout_is_column_numbers(const Row *row);

/* So short, or so like a date or a title, that it is not taken for a damaged row. */
bool layout_is_caption(const Row *row);

/* Whether the row has nine cells and no reason to be anything but part of a grid. */
bool layout_is_certain(const Row *row, unsigned width);

#endif
