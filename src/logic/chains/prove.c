#include "logic/chains/prove.h"

typedef struct BranchWriter {
    Branch *branch;
    size_t room;
    bool failed;
} BranchWriter;

/* A trail that is being written: a branch's own, or that of one case of an inner chain. */
typedef struct Scope {
    BranchWriter *writer;
    const Trail *trail;
    struct Scope *outer;
    uint8_t depth;
    Depth *memory;                 /* for its inner chains */
    uint16_t numbers[MOST_CLAIMS]; /* of the claims written, plus one */
} Scope;

static uint16_t write_claim(Scope *scope, Claim claim);

static Inference inference_of(const Scope *scope, Claim claim, Reason reason) {
    return (Inference){.mark = links_of(scope->trail->start->links, claim)->mark,
                       .is_true = claim_is_true(claim),
                       .reason = reason,
                       .depth = scope->depth};
}

static uint16_t append(Scope *scope, Claim claim, const Inference *inference) {
    Branch *branch = scope->writer->branch;
    if (branch->count == scope->writer->room) {
        scope->writer->failed = true;
        return 0;
    }
    branch->inferences[branch->count++] = *inference;
    scope->numbers[claim] = (uint16_t)branch->count;
    return (uint16_t)(branch->count - 1);
}

/* A forcing chain is followed again among the very marks where it was found. A simple chain or a
 * cycle was found in another way, and is followed with just those marks gone that it needs. */
static void find_remaining(const Trail *trail, const InnerChain *chain, Remaining *remaining) {
    const Links *links = trail->start->links;
    *remaining = chain->technique < NISHIO ? links->all : *trail->start;
    if (chain->technique < NISHIO)
        FOR_EACH_MARK (mark, &chain->needed, links->blocks)
            links_cross_out(remaining, mark);
    else
        for (size_t i = 0; i < chain->crossed_out; i++)
            links_cross_out(remaining, claim_mark(trail->order[false][i]));
}

static const Trail *follow_again(const Scope *scope, const Remaining *remaining,
                                 Technique technique, Claim supposed) {
    Depth *memory = scope->memory;
    trails_clear(&memory->trails, remaining->links);
    Trail *trail = trails_take(&memory->trails, supposed);
    if (technique == NESTED_CHAIN) {
        implications_start(&memory->implications, remaining->links);
        nesting_follow(&(Nesting){technique, remaining, &memory->implications, .depth = memory + 1},
                       trail, supposed);
        scope->writer->failed |= trail->inner_chains.failed;
    } else {
        follow_all(trail, remaining, follow_means(technique < NISHIO ? MIXED_CHAIN : technique),
                   supposed);
    }
    return trail;
}

/* Writes one case of an inner chain, and adds its end or ends to the conclusion's premises. */
// NOLINTNEXTLINE(misc-no-recursion): no claim is entered twice
static void write_case(Scope *scope, const Remaining *remaining, const InnerChain *chain,
                       Claim supposed, Inference *conclusion) {
    Scope inner = {scope->writer,
                   follow_again(scope, remaining, chain->technique, supposed),
                   scope,
                   (uint8_t)(scope->depth + 1),
                   scope->memory + 1,
                   {0}};
    if (scope->writer->failed)
        return;
    (void)write_claim(&inner, supposed);
    const Claim end =
        chain->kind == PROOF_CONTRADICTION ? inner.trail->contradiction : chain->conclusion;
    assert(end != NO_CLAIM);
    if (chain->kind == PROOF_CONTRADICTION)
        conclusion->premises[conclusion->premise_count++] =
            write_claim(&inner, claim_opposite(end));
    conclusion->premises[conclusion->premise_count++] = write_claim(&inner, end);
}

/* All that it needs of the outer trail is written first, so that its own claims stand together. */
// NOLINTNEXTLINE(misc-no-recursion)
static uint16_t write_inner_chain(Scope *scope, const InnerChain *chain) {
    const Links *links = scope->trail->start->links;
    FOR_EACH_MARK (mark, &chain->needed, links->blocks)
        (void)write_claim(scope, claim_that(mark, false));
    Remaining remaining;
    find_remaining(scope->trail, chain, &remaining);
    Inference conclusion = inference_of(scope, chain->conclusion, REASON_INNER_CHAIN);
    conclusion.kind = (uint8_t)chain->kind;
    if (chain->kind == PROOF_CONTRADICTION || chain->kind == PROOF_BOTH_WAYS) {
        write_case(scope, &remaining, chain, chain->supposed, &conclusion);
        if (chain->kind == PROOF_BOTH_WAYS)
            write_case(scope, &remaining, chain, claim_opposite(chain->supposed), &conclusion);
        return append(scope, chain->conclusion, &conclusion);
    }
    const Constraint constraint = chain->constraint;
    FOR_EACH_MEMBER (mark, links, constraint, remaining.in[constraint])
        write_case(scope, &remaining, chain, claim_that(mark, true), &conclusion);
    FOR_EACH_MEMBER (mark, links, constraint,
                     links->all.in[constraint] & (Places)~remaining.in[constraint])
        conclusion.premises[conclusion.premise_count++] =
            write_claim(scope, claim_that(mark, false));
    if (chain->kind == PROOF_EVERY_PLACE)
        conclusion.pattern.bases = units_only(constraint_unit(constraint));
    return append(scope, chain->conclusion, &conclusion);
}

/* A cycle's victim is refuted by a chain that goes round the cycle. An inner chain that shows a
 * mark to be true leaves the others of its cell to a weak link. */
// NOLINTNEXTLINE(misc-no-recursion)
static uint16_t write_by_inner_chain(Scope *scope, Claim claim) {
    InnerChain chain = *trail_inner_chain(scope->trail, claim);
    if (chain.kind == PROOF_CYCLE) {
        chain.kind = PROOF_CONTRADICTION;
        chain.supposed = claim_opposite(claim);
        chain.conclusion = claim;
    }
    if (chain.conclusion == claim)
        return write_inner_chain(scope, &chain);
    Inference inference = inference_of(scope, claim, REASON_WEAK_LINK);
    const uint16_t written = scope->numbers[chain.conclusion];
    inference.premises[inference.premise_count++] =
        written ? (uint16_t)(written - 1) : write_inner_chain(scope, &chain);
    return append(scope, claim, &inference);
}

/* Each claim comes after those that it rests on. */
// NOLINTNEXTLINE(misc-no-recursion)
static uint16_t write_claim(Scope *scope, Claim claim) {
    while (scope->outer && !marks_have(&scope->trail->start->marks, claim_mark(claim)))
        scope = scope->outer;
    if (scope->numbers[claim] != 0 || scope->writer->failed)
        return (uint16_t)(scope->numbers[claim] - 1);
    const Trail *trail = scope->trail;
    const Cause cause = trail->causes[claim];
    if (cause.reason == REASON_INNER_CHAIN)
        return write_by_inner_chain(scope, claim);
    Claim premises[MOST_PREMISES + 1];
    Inference inference = inference_of(scope, claim, cause.reason);
    inference.premise_count =
        (uint8_t)trail_premises(trail, &trail->start->links->all, claim, premises);
    /* No need to go by way of the cell's other marks if an inner chain shows this very one. */
    for (unsigned i = 0; cause.reason == REASON_LAST_MARK && i < inference.premise_count; i++)
        if (marks_have(&trail->start->marks, claim_mark(premises[i])) &&
            trail->causes[premises[i]].reason == REASON_INNER_CHAIN &&
            trail_inner_chain(trail, premises[i])->conclusion == claim)
            return write_inner_chain(scope, trail_inner_chain(trail, premises[i]));
    for (unsigned i = 0; i < inference.premise_count; i++)
        inference.premises[i] = write_claim(scope, premises[i]);
    if (cause.reason == REASON_PATTERN)
        inference.pattern = coverings_describe(trail->patterns[cause.source]);
    return append(scope, claim, &inference);
}

bool prove_argument(Proof *proof, const Argument *argument, Depth *depths) {
    const bool is_one_branch = argument->kind == PROOF_CONTRADICTION;
    proof->unit = argument->kind == PROOF_EVERY_PLACE ? constraint_unit(argument->constraint) : 0;
    proof->branch_count = is_one_branch ? 1 : argument->count;
    size_t used = 0;
    for (size_t i = 0; i < proof->branch_count; i++) {
        proof->branches[i] = (Branch){proof->inferences + used, 0};
        BranchWriter writer = {&proof->branches[i], MOST_INFERENCES - used, false};
        Scope scope = {&writer, argument->trails[i], NULL, 0, depths, {0}};
        (void)write_claim(&scope, scope.trail->supposed);
        (void)write_claim(&scope, argument->ends[i]);
        if (is_one_branch && argument->count == 2)
            (void)write_claim(&scope, argument->ends[1]);
        if (writer.failed)
            return false;
        used += proof->branches[i].count;
    }
    return true;
}
