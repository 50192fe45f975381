/* The lines that `sudoku convert` prints: 81 cells, or 729 pencil marks. */
#ifndef BENCH_LINE_H
#define BENCH_LINE_H

#include <string.h>

#include "board/board.h"

enum { LONGEST_LINE = 1024 };

/* Returns how many characters the puzzle has, or 0 if the line starts with none. */
static inline size_t line_read(const char *line, Board *board) {
    const size_t size = strspn(line, ".123456789");
    if (size == CELL_COUNT)
        board_read(line, board);
    if (size != PENCIL_MARK_COUNT)
        return size == CELL_COUNT ? size : 0;
    *board = (Board){{NO_CANDIDATES}};
    for (size_t i = 0; i < size; i++)
        board->cells[i / SIDE] |= (Candidates)((line[i] != '.') << i % SIDE);
    return size;
}

#endif
