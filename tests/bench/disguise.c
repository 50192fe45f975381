/* Copies lines of 81 cells from standard input to standard output, with rows, columns and digits
 * shuffled. Public collections are sorted and normalised in ways that flatter some solvers. */
#include <stdio.h>

#include "support/random.h"
#include "text/symbols.h"

int main(void) {
    Random random = {1};
    char line[128];
    while (fgets(line, sizeof line, stdin) && strlen(line) > CELL_COUNT) {
        Grid grid;
        for (Cell cell = 0; cell < CELL_COUNT; cell++)
            grid.digits[cell] = candidates_digit(symbol_candidates(line[cell]));
        random_disguise(&random, &grid);
        for (Cell cell = 0; cell < CELL_COUNT; cell++)
            line[cell] = ".123456789"[grid.digits[cell]];
        if (fputs(line, stdout) == EOF)
            return 1;
    }
    return !feof(stdin) || fflush(stdout) != 0;
}
