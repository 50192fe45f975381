/* Help for a player: the steps from where they stand, or else their wrong entries. */
#ifndef EXPLAIN_HINT_H
#define EXPLAIN_HINT_H

#include "explain/game.h"
#include "explain/reveal.h"
#include "logic/path.h"

typedef struct HintRequest {
    PathRequest steps;
    Reveal reveal;
    bool as_released; /* text is drawn as by version 1.0 */
} HintRequest;

typedef struct Hint {
    const HintRequest *request;
    const Game *game;
    CellSet wrong;  /* if there are any, there are no steps */
    Position start; /* where the player stands */
    Path path;
    Buffer text;       /* of the present step */
    unsigned pictures; /* how many have been handed out */
    bool is_at_end;    /* the last of those was not of a step */
} Hint;

/* Finds the wrong entries, or chooses the steps. The solution is the puzzle's only one. */
void hint_start(Hint *hint, const HintRequest *request, const Game *game, const Grid *solution,
                Workspace *workspace);

/* Whether the present step is a single that a whole explanation tells in a run with others. */
bool hint_is_in_singles(const Hint *hint);

/* Frees it. If memory was short, `out` has failed. */
void hint_finish(Hint *hint, Buffer *out);

#endif
