/* The public functions that a game needs: marking, and steps. */
#include "api/call.h"
#include "api/parse.h"
#include "explain/hint.h"
#include "explain/sentences/sentences.h"
#include "solve/grade.h"
#include "write/draw.h"

/* A puzzle of pencil marks is saved as a position, whose struck candidates are part of it. */
static bool needs_its_strikes(const Reading *reading) {
    return reading->is_position && parse_prove(&reading->puzzle).solutions > 1 &&
           parse_prove(&reading->position).solutions == 1;
}

/* The puzzle, with what the player has done in its own string or in the attempt. A saved position's
 * entries are no givens here. */
static sudoku_status read_game(const char *puzzle, const char *attempt, Game *game) {
    Board board;
    Reading reading;
    sudoku_status status = parse_one(puzzle, &board, &reading);
    if (status != SUDOKU_OK)
        return status;
    const Board givens = reading.is_position ? reading.puzzle : board;
    const Board clues = needs_its_strikes(&reading) ? reading.position : givens;
    const bool has_pencil_marks = reading.pencil_marks;
    if (attempt && (status = parse_one(attempt, &board, &reading)) != SUDOKU_OK)
        return status;
    *game = game_start(&givens, &board);
    game->puzzle = clues;
    if (reading.is_position)
        game->marks = reading.position;
    else
        game_reopen_singles(game, has_pencil_marks);
    return SUDOKU_OK;
}

sudoku_status sudoku_mark(const char *puzzle, const char *attempt,
                          char marked[SUDOKU_SOLUTION_SIZE]) {
    Game game;
    const sudoku_status status = read_game(puzzle, attempt, &game);
    *marked = '\0';
    if (status != SUDOKU_OK)
        return status;
    const Outcome outcome = parse_prove(&game.puzzle);
    if (outcome.solutions == 0)
        return SUDOKU_UNSOLVABLE;
    const Grade grade = grade_attempt(&game.puzzle, &outcome, &game.marks);
    Grid digits;
    game_digits(&game, &digits);
    draw_digits_to_string(marked, &digits);
    FOR_EACH_IN (cell, grade.wrong)
        marked[cell] = 'x';
    return cells_any(grade.wrong) ? SUDOKU_WRONG
           : grade.is_complete    ? SUDOKU_OK
                                  : SUDOKU_INCOMPLETE;
}

/* False if the options do not go together. */
static bool choose_steps(Call *call, sudoku_extent extent, PathRequest *request) {
    const LadderKind kind = call_ladder(call, LADDER_PLAYER);
    const Technique technique = call->technique;
    const bool is_named = technique != EASIEST_TECHNIQUE;
    *request = (PathRequest){
        .ladder = ladders_get(kind, !call->options.no_uniqueness),
        .goal = extent == SUDOKU_ALTERNATIVES  ? PATH_EVERY_INSTANCE
                : is_named                     ? PATH_ONE_INSTANCE
                : extent == SUDOKU_TO_SOLUTION ? PATH_TO_SOLUTION
                                               : PATH_TO_DIGIT,
        .technique = technique,
        .prunes = kind == LADDER_PLAYER && extent != SUDOKU_NEXT_STEP,
        .cancel = call_cancel(call),
    };
    if (!is_named)
        return (unsigned)extent <= SUDOKU_ALTERNATIVES;
    return (extent == SUDOKU_NEXT_STEP || extent == SUDOKU_ALTERNATIVES) &&
           ladder_rung(&request->ladder, technique) &&
           !(call->options.no_uniqueness && technique_assumes_uniqueness(technique));
}

static void describe_step(Hint *hint, sudoku_step *described) {
    const Step *step = hint->path.step;
    Outline outline;
    outline_of(step, &hint->path.position, &outline);
    hint->text.size = 0;
    sentences_of_step(&hint->text, step, &hint->path.position);
    *described = (sudoku_step){.technique = techniques[step_technique(step)].name,
                               .text = buffer_string(&hint->text),
                               .rating = (int)step->rating,
                               .cell = step_places(step) ? step->placement.cell : -1,
                               .digit = step->placement.digit,
                               .units = outline.bases | outline.covers};
    for (Cell cell = 0; cell < CELL_COUNT; cell++)
        described->pattern[cell] = outline.marks.cells[cell] | outline.second_marks.cells[cell];
    for (size_t i = 0; i < step->elimination_count; i++)
        described->removed[step->eliminations[i].cell] |=
            candidates_of(step->eliminations[i].digit);
}

static sudoku_status hand_over_steps(Call *call, const Game *game, sudoku_extent extent,
                                     sudoku_step_handler *handler, void *context) {
    HintRequest request = {.reveal = REVEAL_STEP};
    if (!choose_steps(call, extent, &request.steps))
        return SUDOKU_INVALID;
    const Outcome outcome = parse_prove(&game->puzzle);
    if (outcome.solutions != 1)
        return parse_status_of(outcome.solutions);
    Hint hint;
    hint_start(&hint, &request, game, &outcome.first, call->workspace);
    while (!cells_any(hint.wrong) && path_advance(&hint.path) &&
           !workspace_has_given_up(call->workspace)) {
        sudoku_step step;
        describe_step(&hint, &step);
        if (hint.text.failed || handler(context, &step) != 0 || extent == SUDOKU_NEXT_STEP)
            break;
    }
    Buffer verdict = {0};
    hint_finish(&hint, &verdict);
    return verdict.failed ? SUDOKU_OUT_OF_MEMORY : cells_any(hint.wrong) ? SUDOKU_WRONG : SUDOKU_OK;
}

sudoku_status sudoku_steps(const char *puzzle, const char *attempt, const uint16_t *candidates,
                           sudoku_extent extent, const sudoku_options *options,
                           sudoku_step_handler *handler, void *context) {
    Game game;
    sudoku_status status = read_game(puzzle, attempt, &game);
    if (status != SUDOKU_OK)
        return status;
    for (Cell cell = 0; candidates && cell < CELL_COUNT; cell++) {
        if (candidates[cell] > ALL_CANDIDATES)
            return SUDOKU_INVALID;
        if (candidates[cell] != NO_CANDIDATES && !cells_have(game.filled, cell))
            game.marks.cells[cell] &= candidates[cell];
    }
    Call call;
    status = call_start(&call, options);
    return call_end(&call, status == SUDOKU_OK
                               ? hand_over_steps(&call, &game, extent, handler, context)
                               : status);
}
