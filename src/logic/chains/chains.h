/*
 * The memory that the finders of chains work in.
 *
 *   links.h     claims, and what follows from each at one remove
 *   cycles.c    cycles and simple chains: each claim follows from one other
 *   trail.h     everything that follows from a supposition
 *   forcing.c   forcing chains: trails that contradict themselves, or that agree
 *   proof.h     the chain that a step uses, as data
 */
#ifndef LOGIC_CHAINS_CHAINS_H
#define LOGIC_CHAINS_CHAINS_H

#include "logic/chains/proof.h"

/* One for each mark supposed true, and one to reuse for those supposed false. */
enum { MOST_TRAILS = PENCIL_MARK_COUNT + 1 };

/* The links from one claim that a search for cycles may take. */
typedef struct Moves {
    unsigned count;
    Link links[MOST_WEAK_LINKS];
} Moves;

struct Chains {
    Links links;
    Moves moves[MOST_CLAIMS];
    Proof proof;
    Trail trails[MOST_TRAILS];
    /* The trails' arrays, packed from the start for as many marks as the position has. */
    Cause causes[MOST_TRAILS * MOST_CLAIMS];
    Claim orders[MOST_TRAILS * MOST_CLAIMS];
    Pattern patterns[MOST_TRAILS * PENCIL_MARK_COUNT];
};

#endif
