#include "api/parse.h"
#include "logic/ladders/rating.h"

_Static_assert(SUDOKU_BEYOND == RATING_BEYOND, "ratings are handed out as they are");

sudoku_status sudoku_rate(const char *puzzle, sudoku_rating *rating) {
    Board board;
    Outcome outcome;
    const sudoku_status status = parse_and_prove(puzzle, &board, &outcome);
    if (status != SUDOKU_UNIQUE)
        return status;
    Workspace *workspace = workspace_create();
    if (!workspace)
        return SUDOKU_OUT_OF_MEMORY;
    const Difficulty difficulty =
        rating_of_puzzle(workspace, &board, &outcome.first, RATING_BEYOND);
    workspace_destroy(workspace);
    *rating = (sudoku_rating){
        .er = (int)difficulty.hardest,
        .ep = (int)difficulty.to_first_digit,
        .ed = (int)difficulty.first,
        .level = (sudoku_level)(SUDOKU_EASY + (int)rating_level(difficulty.hardest)),
        .technique = rating_technique_name(&difficulty),
    };
    return SUDOKU_UNIQUE;
}
