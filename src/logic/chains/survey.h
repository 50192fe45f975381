/*
 * What a supposition with inner chains comes to in the end. That does not depend on the order in
 * which things follow, so it can be had from sets of bits, without searching for any inner chain.
 * Only the few trails that turn out to matter are then followed exactly, for their lengths.
 *
 * A survey may say that more follows than does, but never less.
 */
#ifndef LOGIC_CHAINS_SURVEY_H
#define LOGIC_CHAINS_SURVEY_H

#include "logic/chains/nesting.h"

/* A step only takes marks away, so what followed before it still follows. This is kept for the next
 * survey of the same supposition to start from. A zeroed struct knows nothing. */
typedef struct Surveyed {
    bool is_done, is_contradictory;
    Board excluded;
} Surveyed;

/* Brings `surveyed` up to date for a position that has lost the marks in `gone` since. `simpler` is
 * the survey with simpler inner chains, or NULL. Unless it is contradictory, `excluded` gets the
 * marks that end up false. The trail is memory to work in. */
void survey_supposition(const Nesting *nesting, Trail *trail, Claim supposed, const Board *gone,
                        const Surveyed *simpler, Surveyed *surveyed, MarkSet *excluded);

#endif
