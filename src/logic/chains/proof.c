#include "logic/chains/proof.h"

#include <string.h>

const Inference *proof_inner_start(const Branch *branch, const Inference *conclusion) {
    assert(conclusion->reason == REASON_INNER_CHAIN);
    const Inference *start = conclusion;
    while (start > branch->inferences && start[-1].depth > conclusion->depth)
        start--;
    return start;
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
