#include "logic/chains/inner.h"

#include "base/random.h"
#include "logic/chains/ranking.h"

/* A simple chain has its value on Sudoku Explainer's ladder. Forcing chains meet only those of
 * their own technique, so any base does for them. */
static uint64_t rank_of(Technique technique, ProofKind kind, size_t length) {
    const Rating base = technique == X_CYCLE || technique == Y_CYCLE ? 65
                        : technique == X_CHAIN                       ? 66
                                                                     : 70;
    return ranking_of_chain(technique, kind, length, base + ranking_length_bonus(length));
}

/* A chain that shows a mark to be true removes the other marks of its cell, and no more. */
static void find_removed(const Remaining *remaining, Claim conclusion, MarkSet *removed) {
    const Links *links = remaining->links;
    *removed = (MarkSet){{0}};
    if (!claim_is_true(conclusion)) {
        marks_add(removed, claim_mark(conclusion));
        return;
    }
    marks_copy(removed, &links->members[links_of(links, conclusion)->mark.cell], links->blocks);
    marks_remove(removed, claim_mark(conclusion));
    (void)marks_keep(removed, &remaining->marks, links->blocks);
}

/* The longest that could be as good as the mark's best. Among simple chains, one of an easier kind
 * may be longer: a cycle of 26 claims on one digit is worth no more than a mixed chain of 6. */
static size_t longest_for(const InnerRound *round, MarkNumber mark, Technique technique,
                          ProofKind kind) {
    if (!marks_have(&round->removed, mark))
        return LONGEST_CHAIN;
    const InnerChoice *best = &round->best[mark];
    if (technique >= NISHIO)
        return best->chain.length;
    size_t length = 2;
    while (rank_of(technique, kind, length + 2) <= best->rank)
        length += 2;
    return length;
}

static size_t longest(void *context, Technique technique, ProofKind kind, Claim conclusion) {
    const InnerRound *round = context;
    const Remaining *remaining = &round->follower->remaining;
    if (!(kind == PROOF_CYCLE ? round->wants_cycles : round->wants_chains))
        return 0;
    if (kind == PROOF_CYCLE) {
        MarkNumber worst = NO_CLAIM;
        FOR_EACH_MARK (mark, &round->removed, remaining->links->blocks)
            if (worst == NO_CLAIM || round->best[mark].rank > round->best[worst].rank)
                worst = mark;
        return longest_for(round, worst, technique, kind);
    }
    if (!claim_is_true(conclusion))
        return longest_for(round, claim_mark(conclusion), technique, kind);
    const MarkLinks *of = links_of(remaining->links, conclusion);
    size_t most = 0;
    FOR_EACH_MEMBER (mark, remaining->links, of->mark.cell,
                     remaining->in[of->mark.cell] & (Places)~of->places[IN_CELL]) {
        const size_t length = longest_for(round, mark, technique, kind);
        most = length > most ? length : most;
    }
    return most;
}

/* The first, if two linked marks share several. */
static Constraint shared_constraint(const Links *links, Claim a, Claim b) {
    unsigned kind = 0;
    while (links_of(links, a)->constraints[kind] != links_of(links, b)->constraints[kind])
        kind++;
    return links_of(links, a)->constraints[kind];
}

/* A true claim is the last mark of a constraint, and so rests on whatever that has lost. Sudoku
 * Explainer counts those, and in a cycle treats the weak links in the same way. It does not count
 * what patterns and deeper chains rest on, though a proof needs that too. */
static void take_in_branch(InnerChain *chain, const Trail *trail, Claim end) {
    const Links *links = trail->start->links;
    Claim support[MOST_CLAIMS];
    const size_t count = trail_support(trail, end, LONGEST_CHAIN, support);
    uint64_t hash = 0;
    for (const Claim *claim = support; claim < support + count; claim++) {
        const Cause cause = trail->causes[*claim];
        hash += random_scramble(*claim);
        if (cause.reason <= REASON_LAST_MARK) {
            marks_add_all(&chain->counted,
                          &links->members[links_constraint(links, *claim, cause.reason)],
                          links->blocks);
        } else if (chain->kind == PROOF_CYCLE && cause.reason == REASON_WEAK_LINK) {
            marks_add_all(&chain->counted,
                          &links->members[shared_constraint(links, *claim, cause.source)],
                          links->blocks);
        } else if (cause.reason == REASON_PATTERN) {
            MarkSet premises;
            coverings_find_premises(&links->all, trail->patterns[cause.source], &premises);
            marks_add_all(&chain->needed, &premises, links->blocks);
        } else if (cause.reason == REASON_INNER_CHAIN) {
            marks_add_all(&chain->needed, &trail_inner_chain(trail, *claim)->needed, links->blocks);
        }
    }
    chain->identity += random_scramble(hash);
}

static InnerChain describe(const Follower *follower, const Argument *argument) {
    const Links *links = follower->remaining.links;
    InnerChain chain = {.technique = argument->technique,
                        .kind = argument->kind,
                        .constraint = argument->constraint,
                        .supposed = argument->trails[0]->supposed,
                        .conclusion = argument->conclusion,
                        .crossed_out = follower->trail->count[false],
                        .length = argument->length};
    for (size_t i = 0; i < argument->count; i++)
        take_in_branch(&chain, argument->trails[i], argument->ends[i]);
    if (argument->kind != PROOF_CONTRADICTION && argument->kind != PROOF_BOTH_WAYS)
        marks_add_all(&chain.counted, &links->members[argument->constraint], links->blocks);
    marks_add_all(&chain.needed, &chain.counted, links->blocks);
    marks_remove_all(&chain.needed, &follower->remaining.marks, links->blocks);
    (void)marks_keep(&chain.needed, &links->all.marks, links->blocks);
    (void)marks_keep(&chain.counted, &follower->trail->reached[false], links->blocks);
    return chain;
}

static bool is_before(const InnerChoice *choice, uint64_t rank, uint32_t order) {
    return choice->rank < rank || (choice->rank == rank && choice->order <= order);
}

static bool take(void *context, const Argument *argument) {
    InnerRound *round = context;
    const Remaining *remaining = &round->follower->remaining;
    const uint64_t rank = rank_of(argument->technique, argument->kind, argument->length);
    MarkSet removed;
    if (argument->kind != PROOF_CYCLE)
        find_removed(remaining, argument->conclusion, &removed);
    const InnerChoice *described = NULL;
    FOR_EACH_MARK (mark, argument->kind == PROOF_CYCLE ? argument->victims : &removed,
                   remaining->links->blocks) {
        InnerChoice *best = &round->best[mark];
        if (marks_have(&round->removed, mark) && is_before(best, rank, argument->order))
            continue;
        *best = described
                    ? *described
                    : (InnerChoice){rank, argument->order, describe(round->follower, argument)};
        described = best;
        marks_add(&round->removed, mark);
    }
    return false;
}

Listener inner_start_round(InnerRound *round, Follower *follower) {
    round->follower = follower;
    round->wants_chains = true;
    round->wants_cycles = false;
    round->removed = (MarkSet){{0}};
    return (Listener){longest, take, round};
}

bool inner_finish_round(InnerRound *round) {
    Follower *follower = round->follower;
    MarkNumber marks[PENCIL_MARK_COUNT];
    size_t count = 0;
    FOR_EACH_MARK (mark, &round->removed, follower->remaining.links->blocks) {
        size_t at = count++;
        for (; at > 0 && !is_before(&round->best[marks[at - 1]], round->best[mark].rank,
                                    round->best[mark].order);
             at--)
            marks[at] = marks[at - 1];
        marks[at] = mark;
    }
    Buffer *chains = &follower->trail->inner_chains;
    for (size_t i = 0; i < count; i++) {
        const Cause cause = {(uint16_t)(chains->size / sizeof(InnerChain)), REASON_INNER_CHAIN, 2};
        buffer_add_bytes(chains, &round->best[marks[i]].chain, sizeof(InnerChain));
        if (chains->failed)
            return false;
        follow_deny(follower, marks[i], cause);
    }
    return count > 0;
}
