#include "logic/workspace.h"

#include <stdlib.h>

#include "logic/chains/chains.h"
#include "logic/patterns/pattern_memory.h"

struct Workspace {
    Step step, kept;
    Chains chains;
    PatternMemory patterns;
    Proof kept_proof;
};

/* Most of this memory is for the worst case, and is never touched. */
Workspace *workspace_create(void) {
    return malloc(sizeof(Workspace));
}

void workspace_destroy(Workspace *workspace) {
    free(workspace);
}

Query workspace_query(Workspace *workspace, const Position *position, const Grid *solution,
                      Skips skips, Visitor visitor) {
    return (Query){TECHNIQUE_COUNT, position,         solution,           skips,
                   visitor,         &workspace->step, &workspace->chains, &workspace->patterns};
}

const Step *workspace_keep(Workspace *workspace, const Step *step) {
    workspace->kept = *step;
    if (step_family(step) == FAMILY_CHAIN) {
        proof_copy(&workspace->kept_proof, step->chain.proof);
        workspace->kept.chain.proof = &workspace->kept_proof;
    }
    return &workspace->kept;
}
