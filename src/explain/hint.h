/* Help for a player: the steps from where they stand, or else their wrong entries. */
#ifndef EXPLAIN_HINT_H
#define EXPLAIN_HINT_H

#include "logic/path.h"
#include "solve/outcome.h"
#include "write/record.h"

typedef struct Hint {
    Path path;            /* the caller sets all but its position */
    const Board *attempt; /* the player's entries and marks, or NULL */
    CellSet wrong;        /* if there are any, there are no steps */
    Buffer text;          /* of the present step; for the caller to free */
} Hint;

/* Finds the wrong entries, or the position to start from. The outcome has one solution. */
void hint_start(Hint *hint, const Outcome *outcome);

/* Its steps have the fields of facts.h. */
Parts hint_parts(Hint *hint);

#endif
