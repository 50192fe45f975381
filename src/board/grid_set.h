/* A set of grids that holds each one whole, so that no two are ever taken for each other. It needs
 * 40 bytes for each, and a hash table of 4 to 8 more; 12 while that grows. */
#ifndef BOARD_GRID_SET_H
#define BOARD_GRID_SET_H

#include "base/buffer.h"
#include "board/board.h"

/* Each row as a number of nine decimal digits. */
typedef struct PackedGrid {
    uint32_t rows[SIDE];
} PackedGrid;

PackedGrid grid_set_pack(const Grid *grid);

/* A zeroed struct is empty. */
typedef struct GridSet {
    Buffer blocks;     /* pointers to blocks of entries, which never move */
    uint32_t *buckets; /* each has the number of its latest entry, from 1; or 0 */
    size_t bucket_count;
    uint32_t count;
    bool failed; /* memory has run short, and nothing more is added */
} GridSet;

void grid_set_free(GridSet *set);

/* False if the grid is there already, or the set has failed. */
bool grid_set_add(GridSet *set, const PackedGrid *grid);

#endif
