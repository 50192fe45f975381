/* What the reader has found and not yet handed out: puzzles and faults, in input order. */
#ifndef READ_RESULTS_H
#define READ_RESULTS_H

#include "base/buffer.h"
#include "read/reading.h"
#include "read/symbols.h"

typedef struct Find {
    Reading reading;
    Board board;
} Find;

/* One step of the reader adds no more than a find for each row held, and one for the new line. */
enum {
    MOST_ROWS_HELD = 1024,
    MOST_WITHHELD = 32,
    FINDS_CAPACITY = MOST_WITHHELD + MOST_ROWS_HELD + 8
};

typedef struct Finds {
    size_t next, count;
    uint64_t total;     /* in this input, handed out or not */
    uint64_t last_line; /* of the latest find */
    /* Something has been found that a README or a table of figures would not have. Until then,
     * faults are withheld. */
    bool convincing;
    bool are_answers; /* see reader_expect_answers; a restart keeps it */
    Find queue[FINDS_CAPACITY];
} Finds;

void finds_restart(Finds *finds, bool meant_as_puzzles);

/* The oldest find, valid until the next is added, or NULL. */
const Find *finds_take(Finds *finds);

/* A full grid after another find on the same line is its solution, and is left out. */
void finds_add_puzzle(Finds *finds, uint64_t line, const Board *board, bool pencil_marks);

/* The same for 81 cells on one line, unless they are what a spreadsheet left of a puzzle. */
void finds_add_cells(Finds *finds, uint64_t line, const Board *board, Blanks blanks);

void finds_add_fault(Finds *finds, uint64_t line, const char *format, ...) PRINTF_LIKE(3);

/* The fault of a line that has `count` cells, too many for a row. */
void finds_add_wrong_length(Finds *finds, uint64_t line, size_t count, bool may_have_lost_zeros);

/* The fault of a character that stands where a cell should. */
void finds_add_foreign(Finds *finds, uint64_t line, char symbol, size_t column);

/* A spreadsheet keeps this many digits of a number, and zeros in place of the rest. */
enum { SPREADSHEET_DIGITS = 15 };

#define ADVICE_SPREADSHEET "keep that column as text"
#define HINT_LOST_ZEROS " (did a spreadsheet drop its leading zeros?)"

#endif
