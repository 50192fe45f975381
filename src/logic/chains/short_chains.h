/*
 * Whether short chains are enough to finish a puzzle. A rating can then end early.
 *
 * This takes every short chain at once, where a ladder takes the best and looks again, so the two
 * go different ways. But a chain never grows as marks are removed: it stays, or singles do its
 * work. So if this way reaches the solution, the ladder always has a step that is no harder than
 * these.
 */
#ifndef LOGIC_CHAINS_SHORT_CHAINS_H
#define LOGIC_CHAINS_SHORT_CHAINS_H

#include "logic/chains/trail.h"

typedef struct ShortChains {
    /* The marks that the last try left, and its `longest`; that is 0 if these links are new. */
    MarkSet stuck;
    size_t stuck_with;
    /* The marks that each excludes through so many strong links, by their parity; and those that
     * are excluded once it is false. */
    MarkSet excluded[2][PENCIL_MARK_COUNT], if_false[PENCIL_MARK_COUNT];
} ShortChains;

/* Whether the solution follows from a true claim by singles, intersections, pairs, X-wings and
 * simple chains of up to `longest` claims. `trail` and `memory` are to work in. */
bool short_chains_suffice(const Remaining *start, Claim fact, size_t longest, Trail *trail,
                          ShortChains *memory);

#endif
