/*
 * Solves, rates and generates 9x9 sudoku. `pkg-config --cflags --libs sudoku` gives the flags.
 *
 * A puzzle is a string that holds one puzzle, in any form that the sudoku command reads: 81
 * characters, nine rows, a boxed grid, pencil marks.
 *
 * No function prints, exits or keeps anything between calls, and any number of threads may call
 * them at once. No pointer may be NULL unless that is said. Any function that takes a puzzle may
 * return SUDOKU_INVALID, and any function at all SUDOKU_OUT_OF_MEMORY.
 */
#ifndef SUDOKU_H
#define SUDOKU_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define SUDOKU_VERSION "1.1.0"

/* 81 characters and a NUL. */
#define SUDOKU_SOLUTION_SIZE 82

/* Enough for a puzzle in any format, and for any message. */
#define SUDOKU_TEXT_SIZE 2048

typedef enum sudoku_status {
    SUDOKU_OK = 0,
    SUDOKU_UNIQUE = 0, /* the puzzle has exactly one solution */
    SUDOKU_MULTIPLE = 1,
    SUDOKU_UNSOLVABLE = 2,
    SUDOKU_INVALID =
        3, /* the string is not exactly one well-formed puzzle, or no such option exists */
    SUDOKU_OUT_OF_MEMORY = 4
} sudoku_status;

/* Reading and writing */

/* Writes the puzzle to `out` as 81 characters with dots for blanks, or 729 for pencil marks, and
 * returns SUDOKU_OK. Otherwise `out` says what is wrong, as in "line 4: row has 8 cells, 9 needed".
 * Whether the puzzle can be solved is not looked at. */
sudoku_status sudoku_read(const char *puzzle, char out[SUDOKU_TEXT_SIZE]);

typedef enum sudoku_layout {
    SUDOKU_LINE = 0,      /* 81 characters, or 729 */
    SUDOKU_ROWS = 1,      /* nine lines */
    SUDOKU_GRID = 2,      /* in a box of ASCII lines */
    SUDOKU_CANDIDATES = 3 /* a box of the marks that the givens leave */
} sudoku_layout;

/* Writes a puzzle or a solution to `out` in whole lines, and returns SUDOKU_OK. Otherwise `out` is
 * an empty string. */
sudoku_status sudoku_format(const char *puzzle, sudoku_layout layout, char out[SUDOKU_TEXT_SIZE]);

/* Solving */

/* Writes a solution if there is one, and otherwise an empty string. Which of several solutions is
 * not promised. */
sudoku_status sudoku_solve(const char *puzzle, char solution[SUDOKU_SOLUTION_SIZE]);

/* Sets solutions[i] and statuses[i] as sudoku_solve would for puzzles[i], but solves many puzzles
 * at once in the processor's vector lanes, and may pick another of several solutions. Returns the
 * highest of the statuses. */
sudoku_status sudoku_solve_many(const char *const *puzzles, size_t count,
                                char (*solutions)[SUDOKU_SOLUTION_SIZE], sudoku_status *statuses);

/* Counts solutions up to `limit`, or all of them if it is 0. The status is right whatever the
 * limit. */
sudoku_status sudoku_count(const char *puzzle, uint64_t limit, uint64_t *count);

/* Rating */

typedef enum sudoku_level {
    SUDOKU_ANY_LEVEL = 0,
    SUDOKU_EASY = 1,
    SUDOKU_MEDIUM = 2,
    SUDOKU_HARD = 3,
    SUDOKU_EXPERT = 4,
    SUDOKU_EXTREME = 5
} sudoku_level;

/* In place of a figure: 9.5 or more, and beyond the techniques that this library knows. It is
 * larger than any figure. */
#define SUDOKU_BEYOND 200

/* Figures on the scale of Sudoku Explainer 1.2.1, in tenths: 71 is 7.1. */
typedef struct sudoku_rating {
    int er; /* the hardest step */
    int ep; /* the hardest up to the first digit placed */
    int ed; /* the first step */
    sudoku_level level;
    const char *technique; /* of the hardest step, such as "x-wing"; never to be freed */
} sudoku_rating;

/* Sets `rating` if the status is SUDOKU_UNIQUE, and otherwise leaves it alone. */
sudoku_status sudoku_rate(const char *puzzle, sudoku_rating *rating);

/* Generating */

typedef enum sudoku_symmetry {
    SUDOKU_NO_SYMMETRY = 0,
    SUDOKU_ROTATE_180 = 1,
    SUDOKU_ROTATE_90 = 2,
    SUDOKU_MIRROR = 3,  /* left to right */
    SUDOKU_FLIP = 4,    /* top to bottom */
    SUDOKU_DIAGONAL = 5 /* about the line from the top left to the bottom right */
} sudoku_symmetry;

/* Writes `count` puzzles of 81 characters, and returns SUDOKU_OK. Each has one solution, and no
 * clue or symmetric group of clues to spare. They are those that `sudoku generate` makes from the
 * seed. */
sudoku_status sudoku_generate(uint64_t seed, sudoku_level level, sudoku_symmetry symmetry,
                              size_t count, char (*puzzles)[SUDOKU_SOLUTION_SIZE]);

#ifdef __cplusplus
}
#endif

#endif
