/* The rows of a block, while it is not yet known how they make grids. */
#ifndef READ_HELD_ROWS_H
#define READ_HELD_ROWS_H

#include "read/row.h"

/* What stands next to a block, empty lines and borders aside. */
typedef enum Neighbour { NEIGHBOUR_NOTHING, NEIGHBOUR_TEXT, NEIGHBOUR_PUZZLE } Neighbour;

/* What the rows held have in common, and how they are spaced. */
typedef struct BlockShape {
    size_t headings;        /* rows at the top that may be a count or a title */
    size_t paragraph_start; /* the first row after the latest gap */
    size_t empty_lines;     /* in all gaps */
    uint8_t widest_gap;
    bool single_spaced;  /* somewhere two rows have no gap between them */
    bool breaks_columns; /* some row is not just digits and spaces, at most nine wide */
    size_t rows_with_spaces;
    Blanks blanks; /* of the rows that have digits */
} BlockShape;

typedef struct Block {
    Finds *finds;
    size_t count;
    BlockShape shape;
    Neighbour before;
    bool seen_text;
    /* Since the last row. */
    uint8_t empty_lines;
    size_t borders_together;
    bool border, gap;
    /* The first row that was let pass as no puzzle at all; its line is 0 if there is none. */
    Row stray;
    Row rows[MOST_ROWS_HELD];
} Block;

#endif
