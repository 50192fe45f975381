/* Turns the rows of an ended block into puzzles and faults. */
#ifndef READ_SPLIT_H
#define READ_SPLIT_H

#include "read/held_rows.h"

typedef struct Settling {
    Neighbour after;
    bool unfinished; /* the block goes on, but can hold no more */
    bool by_column;  /* spaces are blanks, and empty lines may be rows */
    uint8_t empty_lines_after;
} Settling;

/* Settles the first `count` rows of the block. Those of an unfinished grid are moved to the front,
 * and their number is returned. */
size_t settle_rows(Block *block, size_t count, const Settling *settling);

Readiness settle_readiness(const Block *block);

/* Adds the fault of a row that is alone, or of a line cut short. */
void settle_lone_row(const Row *row, Finds *finds);

#endif
