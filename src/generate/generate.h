/*
 * New puzzles. An attempt fills a grid, digs it, and is kept if the result is what was asked for.
 * Attempts are numbered, and each depends on the request and its own number alone, so it does not
 * matter which thread makes which, or how many at a time.
 */
#ifndef GENERATE_GENERATE_H
#define GENERATE_GENERATE_H

#include "generate/request.h"

/* Makes up to MOST_DIGS attempts, from number `first` on, and leaves them in the digger. */
void generate_attempts(Digger *digger, Solver *solver, const Request *request, uint64_t first,
                       size_t count);

/* How many attempts to make next, when some have been made and more puzzles are wanted. */
size_t generate_next_count(uint64_t attempts_made, uint64_t wanted_in_all);

#endif
