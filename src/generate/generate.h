/*
 * New puzzles. A trial fills a grid, digs it, and is kept if the result is what was asked for;
 * for a pattern or very few clues, it is a walk instead.
 * Trials are numbered, and each depends on the request and its own number alone, so it does not
 * matter which thread makes which, or how many at a time.
 */
#ifndef GENERATE_GENERATE_H
#define GENERATE_GENERATE_H

#include "generate/walk.h"

/* Up to MOST_DIGS trials in a row. */
typedef struct Trials {
    uint64_t first;
    size_t count;
} Trials;

/* The trials to make after `made` others, when `wanted` puzzles are asked for in all. */
Trials generate_next_trials(const Request *request, uint64_t made, uint64_t wanted);

/* Makes the trials, which are then the digger's digs, and lists the first `most` of them that meet
 * the request. Returns how many it has listed. */
size_t generate_puzzles(const Generator *generator, Trials trials, uint64_t most,
                        size_t kept[MOST_DIGS]);

#endif
