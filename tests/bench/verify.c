/* Reads lines of a puzzle, a tab, and what `sudoku` answered. Checks each solution against the
 * rules, and each verdict against the plain engine. */
#include <stdio.h>
#include <string.h>

#include "board/rules.h"
#include "read/symbols.h"
#include "solve/backtrack.h"

static bool is_right(const char *line) {
    Board puzzle;
    Grid solution;
    Outcome outcome;
    for (Cell cell = 0; cell < CELL_COUNT; cell++)
        puzzle.cells[cell] = symbol_candidates(line[cell]);
    backtrack_solve(&puzzle, LIMIT_PROOF, &outcome);
    const char *answer = line + CELL_COUNT + 1;
    if (outcome.solutions == 0)
        return strcmp(answer, "unsolvable\n") == 0;
    if (strspn(answer, "123456789") != CELL_COUNT)
        return false;
    for (Cell cell = 0; cell < CELL_COUNT; cell++)
        solution.digits[cell] = (Digit)(answer[cell] - '0');
    return rules_is_solution(&solution, &puzzle) &&
           strcmp(answer + CELL_COUNT, outcome.solutions == 1 ? "\n" : "\tmultiple\n") == 0;
}

int main(void) {
    char line[256];
    while (fgets(line, sizeof line, stdin))
        if (strcspn(line, "\t") != CELL_COUNT || !is_right(line)) {
            (void)fprintf(stderr, "wrong answer: %s", line);
            return 1;
        }
    return !feof(stdin);
}
