/*
 * Where things go on a page. Within the margins lies the block:
 *
 *     Easy                  Winter Sudoku     the head
 *     1 Easy   page 9     2 Easy   page 9     a caption
 *     +-------------+     +-------------+
 *     |             |     |             |     grids, in rows and columns
 *     +-------------+     +-------------+
 *                                       5     the foot
 */
#ifndef WRITE_BOOK_PAGE_H
#define WRITE_BOOK_PAGE_H

#include "write/diagram.h"

#define MILLIMETRES(count) (((count)*INCH * 10 + 127) / 254)

/* A press loses thinner lines, and printers ask for no smaller type. */
enum { THINNEST_LINE = 3 * POINT / 4, SMALLEST_TYPE = 7 * POINT };

/* The least sides of a cell: to write in with ease, to write in at all, and to read an answer. */
enum {
    ROOMY_CELL = MILLIMETRES(8),
    SMALLEST_CELL = MILLIMETRES(5),
    SMALLEST_ANSWER_CELL = MILLIMETRES(4),
};

enum { HEAD_HEIGHT = 26 * POINT, FOOT_HEIGHT = 17 * POINT, LARGEST_PAPER = 100 * INCH };

typedef struct Paper {
    Length width, height;
    Length gutter; /* more margin on the bound side */
} Paper;

typedef struct PageBlock {
    Length left, top, width, height;
} PageBlock;

/* Pages count from 1, and the odd ones are on the right. */
static inline bool page_is_right(uint64_t page) {
    return page % 2 == 1;
}

PageBlock page_block(const Paper *paper, uint64_t page);

/* How grids fill a page. All zero if they cannot. */
typedef struct Tiling {
    int columns, rows;
    Length cell;
} Tiling;

static inline unsigned page_capacity(Tiling tiling) {
    return (unsigned)(tiling.columns * tiling.rows);
}

/* Grids that go so many to a page. For 0: the most, out of 1, 2, 4 and 6, with roomy cells. */
Tiling page_tile_puzzles(const Paper *paper, unsigned per_page);

/* As many as stay legible. */
Tiling page_tile_answers(const Paper *paper);

/* Of a grid, counted from 0 in reading order. */
Frame page_frame(const PageBlock *block, Tiling tiling, unsigned slot);

/* The size of the type above a grid, and its baseline. */
Length page_caption_size(Length cell);
Length page_caption_baseline(const Frame *frame);

#endif
