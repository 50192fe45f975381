/* A chain as a search hands it over, before it is written out as a proof or taken into a trail. */
#ifndef LOGIC_CHAINS_ARGUMENT_H
#define LOGIC_CHAINS_ARGUMENT_H

#include "logic/chains/trail.h"

typedef struct Argument {
    Technique technique;
    ProofKind kind;
    size_t length;
    uint32_t order;        /* among equals, the lowest is taken to have been found first */
    Constraint constraint; /* of its cases, or of the link that closes a cycle */
    Claim conclusion;      /* NO_CLAIM for a cycle, which has victims instead */
    const MarkSet *victims;
    /* Each branch is an end and all that it depends on. A forcing chain's contradiction has two
     * ends on one trail. */
    size_t count;
    const Trail *trails[SIDE];
    Claim ends[SIDE];
} Argument;

typedef struct Listener {
    /* The longest such chain that is still wanted. The answer may change only when one is taken. */
    size_t (*longest)(void *context, Technique technique, ProofKind kind, Claim conclusion);
    /* The argument lasts only for the call. Returns true to stop the search. */
    bool (*take)(void *context, const Argument *argument);
    void *context;
} Listener;

#endif
