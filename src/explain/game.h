/* A puzzle with what a player has written on it, and the one line in which that is saved. */
#ifndef EXPLAIN_GAME_H
#define EXPLAIN_GAME_H

#include "base/buffer.h"
#include "base/span.h"
#include "logic/path.h"

typedef struct Game {
    Board puzzle;
    /* What the player leaves in each cell: an entry, some candidates, or all nine for a blank. A
     * digit that is written in a peer need not be struck here. */
    Board marks;
    CellSet filled; /* the givens and the entries */
} Game;

/* Every cell that is left with one candidate counts as filled. `attempt` may be NULL. */
Game game_start(const Board *puzzle, const Board *attempt);

/* In a grid of pencil marks, a lone 7 whose peer still shows a 7 has not been written in, or the
 * player would have rubbed the other out. It is a naked single, yet to be placed. */
void game_reopen_singles(Game *game, bool givens_too);

/* The cells in which the player has shut out the solution. */
CellSet game_wrong_cells(const Game *game, const Grid *solution);

/* For each of those cells a line that says why, if the rules alone show it, but never what the
 * right digit is. */
void game_write_mistakes(Buffer *out, const Game *game, CellSet wrong);

/* The givens and the entries, be they right or wrong. */
void game_digits(const Game *game, Grid *digits);

/* Of a game with no wrong cell. */
void game_position(const Game *game, Position *position);

void game_enter(Game *game, Cell cell, Digit digit);
void game_take_step(Game *game, const Step *step);

/* Plays on until the request's technique is the next step on its ladder. False, with the game as it
 * was, if it never is, or not before a step that is worth more than `ceiling`. */
bool game_play_until(Game *game, const PathRequest *request, Workspace *workspace,
                     const Grid *solution, Rating ceiling);

/* HoDoKu's library line, with its line end. `+` stands before an entry, and a struck candidate is
 * its digit, row and column:   :0000:x:5+3..7....6 [and 71 more cells]:213 418:: */
void game_write_line(Buffer *out, const Game *game);

/* Whether the text is only such a line, with the same givens. */
bool game_is_saved_in(const Game *game, Span text);

#endif
