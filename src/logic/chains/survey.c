#include "logic/chains/survey.h"

/* Finds some of the marks that dynamic chains remove. Only true suppositions are needed: what
 * follows from a mark's being false also follows from each other mark of its cell. Each trail's
 * false marks are noted as implications, in the spare memory of the next depth, to see where the
 * marks of a constraint agree. */
static bool find_by_dynamic_chains(const Remaining *remaining, Depth *depth, MarkSet *found) {
    const Links *links = remaining->links;
    Implications *agreements = &depth[1].implications;
    trails_clear(&depth->trails, links);
    Trail *trail = trails_take(&depth->trails, 0);
    *found = (MarkSet){{0}};
    FOR_EACH_MARK (mark, &remaining->marks, links->blocks) {
        if (remaining->truths[mark] == KNOWN_TRUE)
            continue;
        follow_all(trail, remaining, follow_means(DYNAMIC_CHAIN), claim_that(mark, true));
        marks_copy(&agreements->excluded[mark], &trail->reached[false], links->blocks);
        if (trail->contradiction != NO_CLAIM)
            marks_add(found, mark);
    }
    return marks_keep(found, &remaining->marks, links->blocks) ||
           implications_find_agreed(agreements, remaining, found);
}

/* Each kind of inner chain includes those before it, which are quicker to find. */
static bool find_removed(const Nesting *nesting, const Remaining *remaining, MarkSet *found) {
    const Implications *implications = &nesting->depth->implications;
    return implications_find_refuted(implications, remaining, found) ||
           (nesting->technique >= NESTED_MULTIPLE_CHAINS &&
            implications_find_agreed(implications, remaining, found)) ||
           (nesting->technique >= NESTED_DYNAMIC_CHAIN &&
            find_by_dynamic_chains(remaining, nesting->depth, found));
}

/* False on a contradiction. */
static bool deny_all(Follower *follower, const MarkSet *marks) {
    FOR_EACH_MARK (mark, marks, follower->remaining.links->blocks) {
        if (follower->remaining.truths[mark] == KNOWN_TRUE)
            return false;
        follow_deny(follower, mark, (Cause){0, REASON_SUPPOSED, 1});
    }
    return follow_on(follower);
}

static bool follow_to_the_end(const Nesting *nesting, Trail *trail, Claim supposed,
                              MarkSet *excluded) {
    Follower follower;
    follow_start(&follower, trail, nesting->start, follow_means(nesting->technique), supposed);
    if (!deny_all(&follower, excluded))
        return false;
    Implications *implications = &nesting->depth->implications;
    implications_copy(implications, nesting->implications, &follower.remaining);
    while (!cancel_is_wanted(&nesting->cancel)) {
        implications_renew(implications, &follower.remaining);
        MarkSet found;
        if (!find_removed(nesting, &follower.remaining, &found)) {
            *excluded = trail->reached[false];
            return true;
        }
        if (!deny_all(&follower, &found))
            return false;
    }
    return false;
}

static void add_marks(const Links *links, const Board *board, MarkSet *marks) {
    for (MarkNumber mark = 0; mark < links->mark_count; mark++) {
        const MarkLinks *of = &links->of[mark];
        marks->words[mark / MARKS_PER_WORD] |=
            (uint64_t)((board->cells[of->mark.cell] & of->places[IN_CELL]) != 0)
            << mark % MARKS_PER_WORD;
    }
}

static bool has_all(const Board *board, const Board *marks) {
    Candidates missing = NO_CANDIDATES;
    for (Cell cell = 0; cell < CELL_COUNT; cell++)
        missing |= candidates_without(marks->cells[cell], board->cells[cell]);
    return missing == NO_CANDIDATES;
}

void survey_supposition(const Nesting *nesting, Trail *trail, Claim supposed, const Board *gone,
                        const Surveyed *simpler, Surveyed *surveyed, MarkSet *excluded) {
    const Links *links = nesting->start->links;
    /* Doubly nested chains are too rare to be worth a survey. */
    surveyed->is_contradictory |=
        nesting->technique == DOUBLY_NESTED_CHAIN || (simpler && simpler->is_contradictory);
    if (surveyed->is_contradictory)
        return;
    *excluded = (MarkSet){{0}};
    add_marks(links, &surveyed->excluded, excluded);
    if (surveyed->is_done && has_all(&surveyed->excluded, gone))
        return;
    if (simpler)
        add_marks(links, &simpler->excluded, excluded);
    surveyed->is_done = true;
    surveyed->is_contradictory = !follow_to_the_end(nesting, trail, supposed, excluded);
    FOR_EACH_MARK (mark, excluded, links->blocks)
        surveyed->excluded.cells[links->of[mark].mark.cell] |= links->of[mark].places[IN_CELL];
}
