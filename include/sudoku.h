/*
 * Solves 9x9 sudoku. Link with libsudoku.a. Any number of threads may call these at once.
 *
 * A puzzle is a string that holds one puzzle, in any form that the sudoku command reads: 81
 * characters, nine rows, a boxed grid, pencil marks.
 */
#ifndef SUDOKU_H
#define SUDOKU_H

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define SUDOKU_VERSION "1.0.0"

/* 81 digits and a NUL. */
#define SUDOKU_SOLUTION_SIZE 82

typedef enum sudoku_status {
    SUDOKU_UNIQUE = 0,
    SUDOKU_MULTIPLE = 1,
    SUDOKU_UNSOLVABLE = 2,
    SUDOKU_INVALID = 3, /* the string is not exactly one well-formed puzzle */
    SUDOKU_OUT_OF_MEMORY = 4
} sudoku_status;

/* Writes a solution if there is one, and otherwise an empty string. */
sudoku_status sudoku_solve(const char *puzzle, char solution[SUDOKU_SOLUTION_SIZE]);

/* Counts solutions up to `limit`, or all of them if it is 0. The status is right whatever the
 * limit. */
sudoku_status sudoku_count(const char *puzzle, uint64_t limit, uint64_t *count);

#ifdef __cplusplus
}
#endif

#endif
