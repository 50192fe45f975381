/*
 * New puzzles. An attempt fills a grid, digs it, and is kept if the result is what was asked for.
 * Attempts are numbered, and each depends on the request and its own number alone, so it does not
 * matter which thread makes which, or how many at a time.
 */
#ifndef GENERATE_GENERATE_H
#define GENERATE_GENERATE_H

#include "generate/dig.h"
#include "logic/ladders/rating.h"

/* No puzzle has one solution with fewer, and a full grid is no puzzle. */
enum { FEWEST_CLUES = 17, MOST_CLUES = CELL_COUNT - 1 };

#define ANY_TECHNIQUE TECHNIQUE_COUNT

typedef struct Request {
    uint64_t seed;
    Symmetry symmetry;
    unsigned fewest_clues, most_clues;
    Rating lowest, highest;
    Technique technique; /* of the hardest step */
} Request;

/* For any minimal puzzle. */
Request generate_any(uint64_t seed);

void generate_ask_level(Request *request, Level level);

/* Whether the puzzles must be rated to know if they meet it. */
bool generate_rates(const Request *request);

/* Makes up to MOST_DIGS attempts, from number `first` on, and leaves them in the digger. */
void generate_attempts(Digger *digger, Solver *solver, const Request *request, uint64_t first,
                       size_t count);

/* `ladder` may be NULL unless the request needs rating. */
bool generate_meets(const Dig *attempt, const Request *request, Ladder *ladder);

/* How many attempts to make next, when some have been made and more puzzles are wanted. */
size_t generate_next_count(uint64_t attempts_made, uint64_t wanted_in_all);

#endif
