/* What the reader tells its caller, beside the board. */
#ifndef READ_READING_H
#define READ_READING_H

#include "board/board.h"

enum { FAULT_SIZE = 160 };

/* Where a puzzle was and how it was written, or what is wrong with it. */
typedef struct Reading {
    uint64_t line;
    bool pencil_marks;
    /* A game in progress. The board has its entries as givens; `puzzle` lacks them, and `position`
     * has them and lacks the candidates that were struck. */
    bool is_position;
    /* An attempt that stood beside another grid, which is in `puzzle`. If that is not the puzzle
     * being marked, either could be the attempt: say FAULT_TWO_ATTEMPTS. */
    bool is_beside_puzzle;
    char fault[FAULT_SIZE]; /* empty for a puzzle */
    Board puzzle, position;
} Reading;

#define FAULT_TWO_ATTEMPTS "two grids could be the attempt; choose one with --against-column"

/* Whether a pause in the input may end what the reader holds, and how long it should be. */
typedef enum Readiness {
    READY_NOTHING,
    READY_LIKELY,   /* whole grids, unless a row too many follows */
    READY_DOUBTFUL, /* a short line, or a grid with a row that could be a heading or spacing */
} Readiness;

#endif
