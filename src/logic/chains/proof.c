#include "logic/chains/proof.h"

#include <string.h>

typedef struct BranchWriter {
    const Trail *trail;
    const Links *links;
    Branch *branch;
    ClaimSet written;
    uint16_t numbers[MOST_CLAIMS]; /* of the claims written */
} BranchWriter;

/* Each claim comes after those that it rests on. */
// NOLINTNEXTLINE(misc-no-recursion): no claim is entered twice
static uint16_t write_claim(BranchWriter *writer, Claim claim) {
    if (claims_have(&writer->written, claim))
        return writer->numbers[claim];
    const Cause cause = writer->trail->causes[claim];
    Claim premises[MOST_PREMISES];
    Inference inference = {
        .mark = links_of(writer->links, claim)->mark,
        .is_true = claim_is_true(claim),
        .reason = cause.reason,
        .premise_count = (uint8_t)trail_premises(writer->trail, writer->links, claim, premises),
    };
    for (unsigned i = 0; i < inference.premise_count; i++)
        inference.premises[i] = write_claim(writer, premises[i]);
    if (cause.reason == REASON_PATTERN)
        inference.pattern = writer->trail->patterns[cause.source];
    claims_add(&writer->written, claim);
    writer->numbers[claim] = (uint16_t)writer->branch->count;
    writer->branch->inferences[writer->branch->count++] = inference;
    return writer->numbers[claim];
}

void proof_start(Proof *proof, Unit unit) {
    proof->unit = unit;
    proof->branch_count = 0;
}

void proof_copy(Proof *copy, const Proof *proof) {
    copy->unit = proof->unit;
    copy->branch_count = proof->branch_count;
    Inference *next = copy->inferences;
    for (size_t i = 0; i < proof->branch_count; i++) {
        copy->branches[i] = (Branch){next, proof->branches[i].count};
        memcpy(next, proof->branches[i].inferences, proof->branches[i].count * sizeof *next);
        next += proof->branches[i].count;
    }
}

void proof_add_branch(Proof *proof, const Trail *trail, const Links *links,
                      const Claim *conclusions, size_t count) {
    assert(proof->branch_count < SIDE);
    Branch *branch = &proof->branches[proof->branch_count];
    *branch = (Branch){proof->inferences, 0};
    if (proof->branch_count > 0)
        branch->inferences = branch[-1].inferences + branch[-1].count;
    proof->branch_count++;
    BranchWriter writer = {.trail = trail, .links = links, .branch = branch};
    for (size_t i = 0; i < count; i++)
        (void)write_claim(&writer, conclusions[i]);
}

void proof_start_step(Step *step, Technique technique, Chain chain) {
    const Proof *proof = chain.proof;
    Pattern pattern = {0};
    for (const Branch *branch = proof->branches; branch < proof->branches + proof->branch_count;
         branch++)
        for (size_t i = 0; i < branch->count; i++) {
            cells_add(&pattern.cells, branch->inferences[i].mark.cell);
            pattern.digits |= candidates_of(branch->inferences[i].mark.digit);
        }
    step_start(step, technique, pattern);
    step->chain = chain;
}

void proof_conclude(const Links *links, Claim conclusion, Step *step) {
    const Mark mark = links_of(links, conclusion)->mark;
    if (claim_is_true(conclusion))
        step_place(step, mark.cell, mark.digit);
    else
        step_eliminate(step, links->position, mark.cell, candidates_of(mark.digit));
}
