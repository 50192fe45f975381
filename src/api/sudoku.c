/* The public functions. They take one puzzle, which would leave all lanes but one empty, so they
 * use the plain engine. */
#include "sudoku.h"

#include "solve/search.h"
#include "text/reader.h"

static sudoku_status search_text(const char *puzzle, uint64_t limit, Outcome *outcome) {
    outcome->solutions = 0;
    Reader *reader = reader_create();
    if (!reader)
        return SUDOKU_OUT_OF_MEMORY;
    Span text = {puzzle, puzzle + strlen(puzzle)};
    Board board;
    Board second;
    Reading reading;
    const ReadStatus first = reader_next_in_text(reader, &text, &board, &reading);
    const bool is_one_puzzle =
        first == READ_PUZZLE && reader_next_in_text(reader, &text, &second, &reading) == READ_END;
    reader_destroy(reader);
    if (!is_one_puzzle)
        return first == READ_ABANDONED ? SUDOKU_OUT_OF_MEMORY : SUDOKU_INVALID;

    search_solve(&board, limit, outcome);
    return outcome->solutions == 0   ? SUDOKU_UNSOLVABLE
           : outcome->solutions == 1 ? SUDOKU_UNIQUE
                                     : SUDOKU_MULTIPLE;
}

sudoku_status sudoku_solve(const char *puzzle, char solution[SUDOKU_SOLUTION_SIZE]) {
    Outcome outcome;
    const sudoku_status status = search_text(puzzle, LIMIT_PROOF, &outcome);
    const Cell size = outcome.solutions > 0 ? CELL_COUNT : 0;
    for (Cell cell = 0; cell < size; cell++)
        solution[cell] = (char)('0' + outcome.first.digits[cell]);
    solution[size] = '\0';
    return status;
}

sudoku_status sudoku_count(const char *puzzle, uint64_t limit, uint64_t *count) {
    const uint64_t most = limit == 0 ? LIMIT_NONE : limit;
    Outcome outcome;
    const sudoku_status status =
        search_text(puzzle, most < LIMIT_PROOF ? LIMIT_PROOF : most, &outcome);
    *count = outcome.solutions < most ? outcome.solutions : most;
    return status;
}
