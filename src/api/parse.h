/* From the strings of the public functions to boards. */
#ifndef API_PARSE_H
#define API_PARSE_H

#include "read/reader.h"
#include "solve/outcome.h"
#include "sudoku.h"

/* A zeroed struct with `read_board` set is ready, and reads any number of strings. */
typedef struct Parser {
    BoardReader *read_board;
    Reader *reader;  /* made only when a string needs the whole grammar */
    Reading reading; /* of the last string; its fault is set unless that was SUDOKU_OK */
} Parser;

sudoku_status parse_next(Parser *parser, const char *puzzle, Board *board);
void parse_free(Parser *parser);

/* For a single string. `reading` may be NULL. */
sudoku_status parse_one(const char *puzzle, Board *board, Reading *reading);

/* Looks for two solutions. */
Outcome parse_prove(const Board *board);

/* Reads a single string and looks for two solutions. If it is no puzzle, the outcome has none. */
sudoku_status parse_and_prove(const char *puzzle, Board *board, Outcome *outcome);

/* Of a search for at least two. */
static inline sudoku_status parse_status_of(uint64_t solutions) {
    return solutions == 0 ? SUDOKU_UNSOLVABLE : solutions == 1 ? SUDOKU_UNIQUE : SUDOKU_MULTIPLE;
}

#endif
