/* How Sudoku Explainer weighs chains. Its ladder chooses a step by this, and a nested chain chooses
 * its inner ones. */
#ifndef LOGIC_CHAINS_RANKING_H
#define LOGIC_CHAINS_RANKING_H

#include "logic/step.h"

/* What a chain of this many claims is worth beyond its technique's base. */
Rating ranking_length_bonus(size_t length);

/* The lower, the better. It does not fall as a chain grows. */
uint64_t ranking_of_chain(Technique technique, ProofKind kind, size_t length, Rating rating);

#endif
