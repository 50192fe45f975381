/*
 * A block is the rows that stand together in the input. It is held until something ends it, since
 * only its whole length shows whether a row is missing or extra. This file decides where blocks
 * end; split.h turns an ended block into puzzles and faults.
 */
#ifndef READ_BLOCK_H
#define READ_BLOCK_H

#include "read/held_rows.h"

void block_restart(Block *block, Finds *finds);

void block_add_row(Block *block, const Row *row);
void block_add_empty_line(Block *block);
void block_add_border(Block *block);

/* A comment or a new name: it may part two grids, or stand within one. */
void block_add_gap(Block *block);

void block_end(Block *block, Neighbour after);

Readiness block_readiness(const Block *block);

#endif
