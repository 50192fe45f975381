/* Copies lines of puzzles from standard input to standard output, with rows, columns and digits
 * shuffled. Public collections are sorted and normalised in ways that flatter some solvers.
 *
 *   disguise [COPIES]    how many different copies of each puzzle */
#include <stdio.h>
#include <stdlib.h>

#include "bench/line.h"
#include "support/random.h"

/* The marks of each digit are a grid of their own, and all nine get the same disguise. */
static void disguise_marks(Random *random, const Board *board, char *line) {
    const Random start = *random;
    memset(line, '.', PENCIL_MARK_COUNT);
    for (Digit digit = 1; digit <= SIDE; digit++) {
        Grid grid;
        for (Cell cell = 0; cell < CELL_COUNT; cell++)
            grid.digits[cell] = board->cells[cell] & candidates_of(digit) ? digit : NO_DIGIT;
        *random = start;
        random_disguise(random, &grid);
        for (Cell cell = 0; cell < CELL_COUNT; cell++)
            if (grid.digits[cell] != NO_DIGIT)
                line[cell * SIDE + grid.digits[cell] - 1] = (char)('0' + grid.digits[cell]);
    }
}

static void disguise_givens(Random *random, const Board *board, char *line) {
    Grid grid;
    board_to_grid(board, &grid);
    random_disguise(random, &grid);
    for (Cell cell = 0; cell < CELL_COUNT; cell++)
        line[cell] = ".123456789"[grid.digits[cell]];
}

int main(int argc, char **argv) {
    const unsigned long copies = argc > 1 ? strtoul(argv[1], NULL, 10) : 1;
    Random random = {1};
    char line[LONGEST_LINE];
    Board board;
    for (size_t size; fgets(line, sizeof line, stdin) && (size = line_read(line, &board)) > 0;)
        for (unsigned long copy = 0; copy < copies; copy++) {
            (size == CELL_COUNT ? disguise_givens : disguise_marks)(&random, &board, line);
            if (fputs(line, stdout) == EOF)
                return 1;
        }
    return !feof(stdin) || fflush(stdout) != 0;
}
