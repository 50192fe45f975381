/* All that follows from supposing one claim, with the cause of each. */
#ifndef LOGIC_CHAINS_TRAIL_H
#define LOGIC_CHAINS_TRAIL_H

#include "logic/chains/links.h"
#include "logic/finder.h"

typedef struct Cause {
    uint16_t source; /* the claim that came just before, or the number of a pattern */
    Reason reason;
    uint8_t depth; /* it depends on at least this many claims, itself included */
} Cause;

enum { CLAIMS_PER_WORD = 64, CLAIM_WORDS = MOST_CLAIMS / CLAIMS_PER_WORD + 1 };

typedef struct ClaimSet {
    uint64_t words[CLAIM_WORDS];
} ClaimSet;

static inline bool claims_have(const ClaimSet *set, Claim claim) {
    return set->words[claim / CLAIMS_PER_WORD] >> claim % CLAIMS_PER_WORD & 1;
}

static inline void claims_add(ClaimSet *set, Claim claim) {
    set->words[claim / CLAIMS_PER_WORD] |= UINT64_C(1) << claim % CLAIMS_PER_WORD;
}

/* The arrays belong to the caller. With n marks, they need 2n causes, 2n claims and n patterns. */
typedef struct Trail {
    ClaimSet reached;
    Cause *causes;   /* by claim */
    Claim *order[2]; /* the false claims and the true ones, as they were reached */
    size_t count[2];
    Pattern *patterns;
    size_t pattern_count;
    /* A claim whose opposite had been reached, or NO_CLAIM. It has a cause, but is not reached. */
    Claim contradiction;
} Trail;

/* How much a trail may use. */
typedef struct Means {
    bool other_digits; /* links within a cell */
    bool crossing_out; /* false marks stay out of the grid, so that new strong links appear */
    bool patterns;     /* intersections, pairs and X-wings, when links run out */
    Skips skips;       /* among those patterns */
} Means;

/* Follows a supposition until nothing more follows, or to a contradiction. */
void trail_follow(Trail *trail, const Links *links, Means means, Claim supposed);

/* The most that one claim rests on: two digits in seven cells, or one in two lines of seven. */
enum { MOST_PREMISES = 14 };

/* Lists the claims that this one follows from, and returns how many there are. */
unsigned trail_premises(const Trail *trail, const Links *links, Claim claim,
                        Claim premises[MOST_PREMISES]);

/* How many claims this one depends on, itself included. Gives up somewhere above `most`. */
size_t trail_size(const Trail *trail, const Links *links, Claim claim, size_t most);

#endif
