/* One board as a few vectors of neighbouring cells. */
#ifndef SOLVE_LANES_BOARDS_H
#define SOLVE_LANES_BOARDS_H

#include "solve/lanes/vector.h"

/* Eighty cells fill whole vectors of any width, which leaves the last cell over. */
enum { LAST_CELL = CELL_COUNT - 1, WHOLE_VECTORS = LAST_CELL / LANE_COUNT };

typedef union PaddedBoard {
    Board board;
    Vector vectors[WHOLE_VECTORS + 1];
} PaddedBoard;

static void read_board(const char text[CELL_COUNT], Board *board) {
    UNROLL
    for (size_t first = 0; first < LAST_CELL; first += LANE_COUNT) {
        const Vector cells = vector_read(text + first);
        memcpy(&board->cells[first], &cells, sizeof cells);
    }
    board->cells[LAST_CELL] = candidates_written(text[LAST_CELL]);
}

/* Vector by vector: a struct assignment would be copied in halves. */
INLINE void copy_board(PaddedBoard *to, const Board *from) {
    UNROLL
    for (size_t i = 0; i < WHOLE_VECTORS; i++) {
        Vector cells;
        memcpy(&cells, &from->cells[i * LANE_COUNT], sizeof cells);
        to->vectors[i] = cells;
    }
    to->board.cells[LAST_CELL] = from->cells[LAST_CELL];
}

/* Each bit of the number of a set's only member says which half of the digits it is in. */
INLINE Vector digits_of(Vector singles) {
    return 1 + vector_where(vector_of(1), singles & 0xAA) +
           vector_where(vector_of(2), singles & 0xCC) + vector_where(vector_of(4), singles & 0xF0) +
           vector_where(vector_of(8), singles & 0x100);
}

INLINE void read_solution(const PaddedBoard *solved, Grid *solution) {
    UNROLL
    for (size_t i = 0; i < WHOLE_VECTORS; i++)
        vector_to_bytes(digits_of(solved->vectors[i]), &solution->digits[i * LANE_COUNT]);
    solution->digits[LAST_CELL] = (Digit)(__builtin_ctz(solved->board.cells[LAST_CELL]) + 1);
}

#endif
