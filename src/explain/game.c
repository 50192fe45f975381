#include "explain/game.h"

#include "board/names.h"

#define LINE_START ":0000:x:"

static Candidates left_in(const Game *game, Cell cell) {
    return game->puzzle.cells[cell] & game->marks.cells[cell];
}

Game game_start(const Board *puzzle, const Board *attempt) {
    Game game = {*puzzle, attempt ? *attempt : *puzzle, {{0}}};
    for (Cell cell = 0; cell < CELL_COUNT; cell++)
        if (candidates_are_single(left_in(&game, cell)))
            cells_add(&game.filled, cell);
    return game;
}

void game_reopen_singles(Game *game, bool givens_too) {
    const CellSet entries = cells_without(game->filled, cells_given(&game->puzzle));
    FOR_EACH_IN (cell, givens_too ? game->filled : entries) {
        /* An entry in a grid of plain digits stands, whatever marks the puzzle prints around it. */
        const bool is_written = candidates_are_single(game->marks.cells[cell]);
        FOR_EACH_IN (peer, cells_peers(cell))
            if ((is_written ? game->marks.cells[peer] : left_in(game, peer)) != ALL_CANDIDATES &&
                left_in(game, peer) & left_in(game, cell))
                game->filled = cells_without(game->filled, cells_only(cell));
    }
}

CellSet game_wrong_cells(const Game *game, const Grid *solution) {
    CellSet wrong = {{0}};
    for (Cell cell = 0; cell < CELL_COUNT; cell++)
        if (!(game->marks.cells[cell] & candidates_of(solution->digits[cell])))
            cells_add(&wrong, cell);
    return wrong;
}

static void write_mistake(Buffer *out, const Game *game, CellSet wrong, Cell cell) {
    const Candidates *givens = game->puzzle.cells;
    const Candidates entry = game->marks.cells[cell];
    if (!candidates_are_single(entry)) {
        buffer_format(out, "%s is wrong: its digit is not among the marks %s.\n",
                      names_cell(cell).text, names_marks(entry).text);
        return;
    }
    buffer_format(out, "%s is wrong: it cannot be %d", names_cell(cell).text,
                  candidates_digit(entry));
    Cell twin = NO_CELL;
    FOR_EACH_IN (peer, cells_peers(cell))
        if (givens[peer] == entry || (game->marks.cells[peer] == entry && !cells_have(wrong, peer)))
            twin = peer;
    if (candidates_are_single(givens[cell]))
        buffer_format(out, ", as the puzzle gives %d there", candidates_digit(givens[cell]));
    else if (twin != NO_CELL)
        buffer_format(out, ", as it sees %s=%d", names_cell(twin).text, candidates_digit(entry));
    buffer_add(out, ".\n");
}

void game_write_mistakes(Buffer *out, const Game *game, CellSet wrong) {
    FOR_EACH_IN (cell, wrong)
        write_mistake(out, game, wrong, cell);
}

void game_digits(const Game *game, Grid *digits) {
    board_to_grid(&game->marks, digits);
    FOR_EACH_IN (cell, cells_given(&game->puzzle))
        if (digits->digits[cell] == NO_DIGIT)
            digits->digits[cell] = candidates_digit(game->puzzle.cells[cell]);
}

/* As if no candidate had been struck. */
static void fill_position(const Game *game, Position *position) {
    Board digits;
    for (Cell cell = 0; cell < CELL_COUNT; cell++)
        digits.cells[cell] = cells_have(game->filled, cell) ? left_in(game, cell) : ALL_CANDIDATES;
    position_resume(position, &game->puzzle, &digits);
}

void game_position(const Game *game, Position *position) {
    fill_position(game, position);
    for (Cell cell = 0; cell < CELL_COUNT; cell++)
        FOR_EACH_DIGIT (digit, candidates_without(ALL_CANDIDATES, left_in(game, cell)))
            position_eliminate(position, cell, digit);
}

void game_enter(Game *game, Cell cell, Digit digit) {
    game->marks.cells[cell] = candidates_of(digit);
    cells_add(&game->filled, cell);
}

void game_take_step(Game *game, const Step *step) {
    for (const Mark *mark = step->eliminations; mark < step->eliminations + step->elimination_count;
         mark++)
        game->marks.cells[mark->cell] &= (Candidates)~candidates_of(mark->digit);
    if (step_places(step))
        game_enter(game, step->placement.cell, step->placement.digit);
}

bool game_play_until(Game *game, const PathRequest *request, Workspace *workspace,
                     const Grid *solution, Rating ceiling) {
    Game played = *game;
    Position position;
    game_position(game, &position);
    while (position.open_count > 0 && !cancel_is_wanted(&request->cancel)) {
        const Step *step =
            ladder_next_step(&request->ladder, workspace, &position, solution, ceiling);
        if (!step)
            break;
        if (step_technique(step) == request->technique) {
            *game = played;
            return true;
        }
        game_take_step(&played, step);
        step_apply(step, &position);
    }
    return false;
}

void game_write_line(Buffer *out, const Game *game) {
    Position unstruck;
    fill_position(game, &unstruck);
    buffer_add(out, LINE_START);
    for (Cell cell = 0; cell < CELL_COUNT; cell++)
        if (cells_have(game->filled, cell))
            buffer_format(out, "%s%d", candidates_are_single(game->puzzle.cells[cell]) ? "" : "+",
                          unstruck.placed.digits[cell]);
        else
            buffer_add_char(out, '.');
    buffer_add_char(out, ':');
    const char *joint = "";
    for (Cell cell = 0; cell < CELL_COUNT; cell++)
        FOR_EACH_DIGIT (digit,
                        candidates_without(unstruck.marks.cells[cell], left_in(game, cell))) {
            buffer_format(out, "%s%d%u%u", joint, digit, cell / SIDE + 1, cell % SIDE + 1);
            joint = " ";
        }
    buffer_add(out, "::\n");
}

bool game_is_saved_in(const Game *game, Span text) {
    text = span_trim(text);
    if (!span_starts_with(text, LINE_START))
        return false;
    text.at += strlen(LINE_START);
    for (Cell cell = 0; cell < CELL_COUNT; cell++, text.at++) {
        if (span_size(text) < 2)
            return false;
        const Digit given = candidates_digit(game->puzzle.cells[cell]);
        if (*text.at == '+' && given == NO_DIGIT)
            text.at++;
        else if (*text.at != '0' + given && *text.at != '.')
            return false;
    }
    while (text.at < text.end && *text.at != '\0' && strchr(":123456789 \r\n", *text.at))
        text.at++;
    return text.at == text.end;
}
