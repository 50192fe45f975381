/* Follows a supposition, and writes its trail. */
#ifndef LOGIC_CHAINS_FOLLOW_H
#define LOGIC_CHAINS_FOLLOW_H

#include "logic/chains/trail.h"

/* How much a trail may use. */
typedef struct Means {
    bool other_digits; /* links within a cell */
    bool crossing_out; /* false marks stay out of the grid, so that new strong links appear */
    bool patterns;     /* intersections, pairs and X-wings, when links run out */
} Means;

/* Those of a technique's chains, apart from their inner chains. */
Means follow_means(Technique technique);

typedef struct Follower {
    Trail *trail;
    Means means;
    size_t next[2]; /* in the trail's orders, the first claims that are not yet followed */
    Remaining remaining;
    /* Only a constraint that has lost marks can give a new pattern, so those are listed. `tried`
     * says how far along the list each kind of pattern has been looked for. */
    size_t narrowed_count, tried[COVERING_KINDS];
    Narrowed narrowed[2 * CONSTRAINT_COUNT + 1];
} Follower;

void follow_start(Follower *follower, Trail *trail, const Remaining *start, Means means,
                  Claim supposed);

/* Goes on until nothing more follows, or to a contradiction, for which it returns false. */
bool follow_on(Follower *follower);

/* Gives follow_on a mark that is false by other means. It must not be known to be true. */
void follow_deny(Follower *follower, MarkNumber mark, Cause cause);

/* A whole trail at once. */
void follow_all(Trail *trail, const Remaining *start, Means means, Claim supposed);

#endif
