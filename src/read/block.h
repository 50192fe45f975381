/*
 * A block is the rows that stand together in the input. It is held until something ends it, since
 * only its whole length shows whether a row is missing or extra. This file decides where blocks
 * end; settle.h turns an ended block into puzzles and faults.
 */
#ifndef READ_BLOCK_H
#define READ_BLOCK_H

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

/* How ready the rows held are to be read without waiting for what follows them. */
typedef enum Readiness {
    READY_NOTHING,  /* they are not whole grids */
    READY_LIKELY,   /* whole grids, unless a row too many follows */
    READY_DOUBTFUL, /* whole grids, but one of the rows could be a heading or spacing */
} Readiness;

void block_restart(Block *block, Finds *finds);

void block_add_row(Block *block, const Row *row);
void block_add_empty_line(Block *block);
void block_add_border(Block *block);

/* A comment or a new name: it may part two grids, or stand within one. */
void block_add_gap(Block *block);

void block_end(Block *block, Neighbour after);

Readiness block_readiness(const Block *block);

#endif
