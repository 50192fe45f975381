/* Solves a file of one puzzle a line by calling sudoku_solve for each, as an app would.
 *
 *   calls FILE */
#include <stdio.h>

#include "sudoku.h"

int main(int argc, char **argv) {
    FILE *file = argc == 2 ? fopen(argv[1], "r") : NULL;
    if (!file)
        return 2;
    char line[1024];
    char solution[SUDOKU_SOLUTION_SIZE];
    while (fgets(line, sizeof line, file))
        if (sudoku_solve(line, solution) == SUDOKU_INVALID || puts(solution) == EOF)
            return 2;
    return !feof(file) || fflush(stdout) != 0 ? 2 : 0;
}
