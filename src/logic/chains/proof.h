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

typedef enum ProofKind {
    /* One branch, whose last inference is the opposite of an earlier one. */
    PROOF_CONTRADICTION,
    /* One branch, whose last inference would make its supposition true again. */
    PROOF_CYCLE,
    /* The suppositions leave no other case, and all branches end alike. They are: a mark and its
     * denial; the marks of a cell; the places of a digit in a unit. */
    PROOF_BOTH_WAYS,
    PROOF_EVERY_MARK,
    PROOF_EVERY_PLACE,
} ProofKind;

struct Proof {
    ProofKind kind;
    Unit unit; /* of PROOF_EVERY_PLACE */
    size_t branch_count;
    Branch branches[SIDE];
    Inference inferences[SIDE * MOST_CLAIMS];
};

void proof_start(Proof *proof, ProofKind kind);

/* Adds a branch with all that the trail needed to reach one conclusion, or two. */
void proof_add_branch(Proof *proof, const Trail *trail, const Links *links,
                      const Claim *conclusions, size_t count);

/* Starts a step that rests on the proof. Its pattern's cells are those that the proof names. */
void proof_start_step(const Proof *proof, Technique technique, Rating rating, Step *step);

/* Has the step place a true mark, or remove a false one. */
void proof_conclude(const Links *links, Claim conclusion, Step *step);

#endif
