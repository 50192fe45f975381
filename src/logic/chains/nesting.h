/*
 * Follows a supposition with inner chains. Whenever links and patterns run out, the marks that are
 * left are searched for chains as if they were a puzzle of their own, and the trail goes on with
 * all that those remove.
 *
 *   NESTED_CHAIN            simple chains and cycles
 *   NESTED_MULTIPLE_CHAINS  those, or else multiple chains
 *   NESTED_DYNAMIC_CHAIN    dynamic chains
 *   DOUBLY_NESTED_CHAIN     those, or else nested chains
 */
#ifndef LOGIC_CHAINS_NESTING_H
#define LOGIC_CHAINS_NESTING_H

#include <stdatomic.h>

#include "base/cancel.h"
#include "logic/chains/cycles.h"
#include "logic/chains/inner.h"

/* The memory for one depth of inner chains. A thread needs two in a row, zeroed at first. */
typedef struct Depth {
    Implications implications;
    Moves moves[MOST_CLAIMS];
    InnerRound round;
    Trails trails;
} Depth;

enum { MOST_DEPTHS = 2 };

typedef struct Nesting {
    Technique technique;
    const Remaining *start;
    const Implications *implications; /* there */
    bool skips_two_mark_cells;
    Depth *depth;
    Cancel cancel;
    /* May be NULL. A trail is cut short once all that it could still reach is longer than this. */
    const atomic_size_t *longest;
} Nesting;

/* A TrailFollow, whose context is a Nesting. If memory is short, the trail's inner chains have
 * failed. */
void nesting_follow(void *context, Trail *trail, Claim supposed);

#endif
