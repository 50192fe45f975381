/* The part of a chain's reasoning that its step needs, written out so that it can be checked. */
#ifndef LOGIC_CHAINS_PROOF_H
#define LOGIC_CHAINS_PROOF_H

#include "logic/chains/trail.h"

typedef struct Inference {
    Mark mark;
    bool is_true;
    Reason reason;
    uint8_t premise_count;
    uint16_t premises[MOST_PREMISES]; /* earlier inferences of its branch, by their numbers there */
    Pattern pattern;                  /* if that is the reason */
} Inference;

/* A supposition, then what follows from it. */
typedef struct Branch {
    Inference *inferences;
    size_t count;
} Branch;

struct Proof {
    Unit unit; /* of PROOF_EVERY_PLACE */
    size_t branch_count;
    Branch branches[SIDE];
    Inference inferences[SIDE * MOST_CLAIMS];
};

void proof_start(Proof *proof, Unit unit);
void proof_copy(Proof *copy, const Proof *proof);

/* Adds a branch with all that the trail needed to reach one conclusion, or two. */
void proof_add_branch(Proof *proof, const Trail *trail, const Links *links,
                      const Claim *conclusions, size_t count);

/* Starts a step that rests on the chain's proof. Its pattern's cells are those that it names. */
void proof_start_step(Step *step, Technique technique, Chain chain);

/* Has the step place a true mark, or remove a false one. */
void proof_conclude(const Links *links, Claim conclusion, Step *step);

#endif
