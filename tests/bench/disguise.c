/* Copies lines of 81 cells from standard input to standard output, with rows, columns and digits
 * shuffled. Public collections are sorted and normalised in ways that flatter some solvers.
 *
 *   disguise [COPIES]    how many different copies of each puzzle */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "read/symbols.h"
#include "support/random.h"

int main(int argc, char **argv) {
    const unsigned long copies = argc > 1 ? strtoul(argv[1], NULL, 10) : 1;
    Random random = {1};
    char line[128];
    while (fgets(line, sizeof line, stdin) && strlen(line) > CELL_COUNT) {
        Grid grid;
        for (Cell cell = 0; cell < CELL_COUNT; cell++)
            grid.digits[cell] = candidates_digit(symbol_candidates(line[cell]));
        for (unsigned long copy = 0; copy < copies; copy++) {
            random_disguise(&random, &grid);
            for (Cell cell = 0; cell < CELL_COUNT; cell++)
                line[cell] = ".123456789"[grid.digits[cell]];
            if (fputs(line, stdout) == EOF)
                return 1;
        }
    }
    return !feof(stdin) || fflush(stdout) != 0;
}
