/* Each conclusion of each set of cases is a chain. It is handed over if it is short enough. */
#include "logic/chains/forcing.h"

#include <stdatomic.h>

#include "logic/chains/follow.h"

typedef struct ForcingSearch {
    const Forcing *forcing;
    const Links *links;
    bool contradictions, agreements;
    /* The false and the true claims on trails without a contradiction. Their own trails are parts
     * of those, and so have none either. */
    MarkSet harmless[2];
    uint32_t found;
    bool stopped;
} ForcingSearch;

/* Suppositions of which one must hold. */
typedef struct Cases {
    ProofKind kind;
    Constraint constraint;
    size_t count;
    Claim claims[SIDE];
} Cases;

static const Trail *trail_from(const Forcing *forcing, Claim claim) {
    if (forcing->trails->is_followed[claim])
        return &forcing->trails->of[claim];
    Trail *trail = trails_take(forcing->trails, claim);
    if (forcing->follow)
        forcing->follow(forcing->context, trail, claim);
    else
        follow_all(trail, forcing->start, follow_means(forcing->technique), claim);
    return trail;
}

typedef struct SharedFollowing {
    const Forcing *forcing;
    atomic_size_t next;
} SharedFollowing;

static void follow_shares(void *context, unsigned worker) {
    (void)worker;
    SharedFollowing *shared = context;
    const Remaining *start = shared->forcing->start;
    const size_t end = 2 * start->links->mark_count;
    for (size_t first; (first = atomic_fetch_add(&shared->next, QUICK_CLAIMS_PER_SHARE)) < end;)
        for (Claim claim = (Claim)first; claim < first + QUICK_CLAIMS_PER_SHARE && claim < end;
             claim++)
            if (marks_have(&start->marks, claim_mark(claim)))
                (void)trail_from(shared->forcing, claim);
}

void forcing_follow_all(const Forcing *forcing, const Threads *threads) {
    threads_run(threads, follow_shares, &(SharedFollowing){forcing, 0});
}

static void offer(ForcingSearch *search, Argument *argument) {
    const Listener *listener = &search->forcing->listener;
    const size_t most = listener->longest(listener->context, argument->technique, argument->kind,
                                          argument->conclusion);
    argument->length = trail_measure(argument->trails, argument->ends, argument->count, most);
    argument->order = search->found++;
    if (argument->length <= most && !search->stopped)
        search->stopped = listener->take(listener->context, argument);
}

/* What agrees with the solution cannot be refuted. */
static bool may_be_refuted(const ForcingSearch *search, Claim claim) {
    const Forcing *forcing = search->forcing;
    if (forcing->may_exclude[true])
        return forcing->trails->is_followed[claim];
    if (marks_have(&search->harmless[claim_is_true(claim)], claim_mark(claim)))
        return false;
    const Mark mark = links_of(search->links, claim)->mark;
    return !forcing->solution ||
           (forcing->solution->digits[mark.cell] == mark.digit) != claim_is_true(claim);
}

/* The two ends are measured apart, so that a claim that both need counts twice. */
static void try_contradiction(ForcingSearch *search, Claim supposed) {
    const Trail *trail =
        may_be_refuted(search, supposed) ? trail_from(search->forcing, supposed) : NULL;
    for (unsigned is_true = 0; trail && trail->contradiction == NO_CLAIM && is_true < 2; is_true++)
        marks_add_all(&search->harmless[is_true], &trail->reached[is_true], search->links->blocks);
    if (trail && trail->contradiction != NO_CLAIM)
        offer(search,
              &(Argument){.technique = search->forcing->technique,
                          .kind = PROOF_CONTRADICTION,
                          .conclusion = claim_opposite(supposed),
                          .count = 2,
                          .trails = {trail, trail},
                          .ends = {claim_opposite(trail->contradiction), trail->contradiction}});
}

/* Cases that agree on a true mark also agree on all that it excludes. */
static bool may_agree(const ForcingSearch *search, const Cases *cases) {
    const Forcing *forcing = search->forcing;
    if (!forcing->may_exclude[true])
        return true;
    MarkSet by_all;
    marks_copy(&by_all, &forcing->start->marks, search->links->blocks);
    for (const Claim *claim = cases->claims; claim < cases->claims + cases->count; claim++)
        if (!marks_keep(&by_all, &forcing->may_exclude[claim_is_true(*claim)][claim_mark(*claim)],
                        search->links->blocks))
            return false;
    return true;
}

static void try_agreement(ForcingSearch *search, const Cases *cases) {
    assert(cases->count > 1);
    if (!may_agree(search, cases))
        return;
    const size_t blocks = search->links->blocks;
    Argument argument;
    MarkSet agreed[2];
    bool any[2] = {true, true};
    for (size_t i = 0; i < cases->count; i++) {
        argument.trails[i] = trail_from(search->forcing, cases->claims[i]);
        for (unsigned is_true = 0; is_true < 2; is_true++)
            if (i == 0)
                marks_copy(&agreed[is_true], &argument.trails[i]->reached[is_true], blocks);
            else
                any[is_true] =
                    marks_keep(&agreed[is_true], &argument.trails[i]->reached[is_true], blocks);
        if (!any[false] && !any[true])
            return;
    }
    argument.technique = search->forcing->technique;
    argument.kind = cases->kind;
    argument.constraint = cases->constraint;
    argument.count = cases->count;
    const Trail *first = argument.trails[0];
    for (unsigned is_true = 2; is_true-- > 0;)
        for (size_t i = 0; any[is_true] && i < first->count[is_true]; i++) {
            argument.conclusion = first->order[is_true][i];
            if (!marks_have(&agreed[is_true], claim_mark(argument.conclusion)))
                continue;
            for (size_t branch = 0; branch < cases->count; branch++)
                argument.ends[branch] = argument.conclusion;
            offer(search, &argument);
        }
}

static void try_constraint(ForcingSearch *search, Constraint constraint) {
    Cases cases = {
        constraint < CELL_COUNT ? PROOF_EVERY_MARK : PROOF_EVERY_PLACE, constraint, 0, {0}};
    FOR_EACH_MEMBER (mark, search->links, constraint, search->forcing->start->in[constraint])
        cases.claims[cases.count++] = claim_that(mark, true);
    if (cases.count > 1)
        try_agreement(search, &cases);
}

static void try_cell(ForcingSearch *search, Constraint cell) {
    const Places *remaining = search->forcing->start->in;
    FOR_EACH_MEMBER (mark, search->links, cell, remaining[cell]) {
        const Cases both = {
            PROOF_BOTH_WAYS, cell, 2, {claim_that(mark, true), claim_that(mark, false)}};
        if (search->contradictions) {
            try_contradiction(search, both.claims[0]);
            try_contradiction(search, both.claims[1]);
            /* With two marks, these two cases are those of the cell, which come below. */
            if (search->agreements && candidates_count(remaining[cell]) > 2)
                try_agreement(search, &both);
        }
        /* Each unit and digit is tried once, from its first place. */
        const MarkLinks *of = &search->links->of[mark];
        for (unsigned kind = IN_BOX; search->agreements && kind < CONSTRAINT_KINDS; kind++)
            if (candidates_lowest(remaining[of->constraints[kind]]) == of->places[kind])
                try_constraint(search, of->constraints[kind]);
    }
    if (search->agreements)
        try_constraint(search, cell);
}

bool forcing_search(const Forcing *forcing) {
    ForcingSearch search = {.forcing = forcing,
                            .links = forcing->start->links,
                            .contradictions = forcing->technique != MULTIPLE_CHAINS,
                            .agreements = forcing->technique != NISHIO};
    const unsigned fewest_marks =
        forcing->technique == MULTIPLE_CHAINS && forcing->skips_two_mark_cells ? 3 : 2;
    for (Constraint cell = 0; cell < CELL_COUNT && !search.stopped; cell++)
        if (candidates_count(forcing->start->in[cell]) >= fewest_marks)
            try_cell(&search, cell);
    return search.stopped;
}
