#include "logic/chains/trail.h"

typedef struct Follower {
    Trail *trail;
    const Links *links;
    Means means;
    Position position; /* less the marks that are crossed out */
} Follower;

/* A claim that is reached twice keeps its first cause. False on a contradiction. */
static inline bool reach(Trail *trail, Claim claim, Cause cause) {
    if (claims_have(&trail->reached, claim))
        return true;
    trail->causes[claim] = cause;
    if (claims_have(&trail->reached, claim_opposite(claim))) {
        trail->contradiction = claim;
        return false;
    }
    claims_add(&trail->reached, claim);
    trail->order[claim_is_true(claim)][trail->count[claim_is_true(claim)]++] = claim;
    return true;
}

static Cause caused_by(const Trail *trail, Claim source, Reason reason) {
    const uint8_t depth = trail->causes[source].depth;
    return (Cause){source, reason, (uint8_t)(depth + (depth < UINT8_MAX))};
}

static bool follow_true(Follower *follower, Claim claim) {
    const MarkLinks *of = links_of(follower->links, claim);
    const Cause cause = caused_by(follower->trail, claim, REASON_WEAK_LINK);
    for (unsigned i = follower->means.other_digits ? 0 : of->weak_in_cell; i < of->weak_count; i++)
        if (!reach(follower->trail, of->weak[i], cause))
            return false;
    return true;
}

static bool follow_false(Follower *follower, Claim claim) {
    const MarkLinks *of = links_of(follower->links, claim);
    Link found[MOST_STRONG_LINKS];
    const Link *strong = of->strong;
    unsigned count = of->strong_count;
    if (follower->means.crossing_out) {
        count = links_find_strong(follower->links, &follower->position, of->mark, found);
        strong = found;
        position_eliminate(&follower->position, of->mark.cell, of->mark.digit);
    }
    for (const Link *link = strong; link < strong + count; link++)
        if ((follower->means.other_digits || link->reason != REASON_LAST_MARK) &&
            !reach(follower->trail, link->claim, caused_by(follower->trail, claim, link->reason)))
            return false;
    return true;
}

/* All that the true marks rule out is crossed out by now, so no pattern can remove a true mark. */
static bool reach_eliminations(void *context, const Step *step) {
    const Follower *follower = context;
    Trail *trail = follower->trail;
    const size_t count_before = trail->count[false];
    const Cause cause = {(uint16_t)trail->pattern_count, REASON_PATTERN, 2};
    for (const Mark *mark = step->eliminations; mark < step->eliminations + step->elimination_count;
         mark++)
        (void)reach(trail, links_denial(follower->links, mark->cell, mark->digit), cause);
    if (trail->count[false] > count_before)
        trail->patterns[trail->pattern_count++] = step->pattern;
    return false;
}

/* Takes all that the first of these has to give: pointing with claiming, hidden pairs, naked pairs,
 * X-wings. False if none has anything. */
static bool follow_patterns(Follower *follower) {
    static const Technique order[] = {POINTING, CLAIMING, HIDDEN_PAIR, NAKED_PAIR, X_WING};
    static Finder *const finders[] = {intersections_find, intersections_find, sets_find_hidden,
                                      sets_find_naked, fish_find};
    Step step;
    Query query = {.position = &follower->position,
                   .skips = follower->means.skips,
                   .visitor = {.visit = reach_eliminations, .context = follower},
                   .step = &step};
    const size_t count_before = follower->trail->pattern_count;
    for (size_t i = 0; i < sizeof order / sizeof *order; i++) {
        query.technique = order[i];
        (void)finders[i](&query);
        if (order[i] != POINTING && follower->trail->pattern_count > count_before)
            return true;
    }
    return false;
}

/* True claims go first, so that marks are crossed out in the order in which they fell. */
void trail_follow(Trail *trail, const Links *links, Means means, Claim supposed) {
    assert(supposed < links->claim_count);
    Follower follower = {trail, links, means, *links->position};
    trail->reached = (ClaimSet){{0}};
    trail->count[false] = trail->count[true] = trail->pattern_count = 0;
    trail->contradiction = NO_CLAIM;
    size_t next_false = 0;
    size_t next_true = 0;
    for (bool goes_on = reach(trail, supposed, (Cause){0, REASON_SUPPOSED, 1}); goes_on;) {
        if (next_true < trail->count[true])
            goes_on = follow_true(&follower, trail->order[true][next_true++]);
        else if (next_false < trail->count[false])
            goes_on = follow_false(&follower, trail->order[false][next_false++]);
        else
            goes_on = means.patterns && follow_patterns(&follower);
    }
}

static unsigned list_denials(const Links *links, Cell cell, Candidates digits, Claim *denials) {
    unsigned count = 0;
    FOR_EACH_DIGIT (digit, links->position->marks.cells[cell] & digits)
        denials[count++] = links_denial(links, cell, digit);
    return count;
}

/* A pattern needs some marks to be false: a naked pair, the other digits of its two cells; the
 * rest, their digits in the other cells of their bases. */
static unsigned list_pattern_premises(const Links *links, const Pattern *pattern, Claim *premises) {
    const bool is_naked = pattern->technique == NAKED_PAIR;
    const CellSet cells =
        is_naked ? pattern->cells : cells_without(cells_in_units(pattern->bases), pattern->cells);
    const Candidates digits = is_naked ? (Candidates)~pattern->digits : pattern->digits;
    unsigned count = 0;
    FOR_EACH_IN (cell, cells)
        count += list_denials(links, cell, digits, premises + count);
    return count;
}

unsigned trail_premises(const Trail *trail, const Links *links, Claim claim,
                        Claim premises[MOST_PREMISES]) {
    const Cause cause = trail->causes[claim];
    const Mark mark = links_of(links, claim)->mark;
    if (cause.reason == REASON_SUPPOSED)
        return 0;
    if (cause.reason == REASON_WEAK_LINK) {
        premises[0] = cause.source;
        return 1;
    }
    if (cause.reason == REASON_PATTERN)
        return list_pattern_premises(links, &trail->patterns[cause.source], premises);
    if (cause.reason == REASON_LAST_MARK)
        return list_denials(links, mark.cell, (Candidates)~candidates_of(mark.digit), premises);

    const Unit unit = cause.reason;
    unsigned count = 0;
    Places others = position_places(links->position, unit, mark.digit) &
                    (Places)~units_place(mark.cell, units_kind(unit));
    for (; others != 0; others &= (Places)(others - 1))
        premises[count++] = links_denial(links, units_first_cell(unit, others), mark.digit);
    return count;
}

size_t trail_size(const Trail *trail, const Links *links, Claim claim, size_t most) {
    ClaimSet seen = {{0}};
    Claim found[MOST_CLAIMS];
    size_t count = 0;
    found[count++] = claim;
    for (size_t next = 0; next < count && count <= most; next++) {
        Claim premises[MOST_PREMISES];
        const unsigned premise_count = trail_premises(trail, links, found[next], premises);
        for (unsigned i = 0; i < premise_count; i++)
            if (!claims_have(&seen, premises[i])) {
                claims_add(&seen, premises[i]);
                found[count++] = premises[i];
            }
    }
    return count;
}
