#include "logic/chains/ranking.h"

/* A tenth for each of 4, 6, 8, 12, 16, 24 ... that the claims between the two ends exceed. */
Rating ranking_length_bonus(size_t length) {
    Rating bonus = 0;
    for (size_t bound = 4; length > bound + 2; bonus++)
        bound = bonus % 2 == 0 ? bound * 3 / 2 : bound * 4 / 3;
    return bonus;
}

/* Among chains of one value and length. Simple chains go by their links: on one digit, through
 * cells of two marks, or mixed. Forcing chains go by the kind of their proof. */
static unsigned order_of_kind(Technique technique, ProofKind kind) {
    static const unsigned of_kind[PROOF_KIND_COUNT] = {[PROOF_BOTH_WAYS] = 0,
                                                       [PROOF_EVERY_MARK] = 1,
                                                       [PROOF_EVERY_PLACE] = 2,
                                                       [PROOF_CONTRADICTION] = 3};
    if (technique >= NISHIO && technique < GUESS)
        return of_kind[kind];
    if (technique == MIXED_CYCLE || technique == XY_CHAIN || technique == MIXED_CHAIN)
        return 2;
    return technique == Y_CYCLE;
}

/* The lowest value wins, and then the fewest claims. Sudoku Explainer adds up values in binary
 * fractions, where four of an X-chain's come out a hair below their decimal figures, and so beat
 * other chains of the same value. */
uint64_t ranking_of_chain(Technique technique, ProofKind kind, size_t length, Rating rating) {
    const bool is_low =
        technique == X_CHAIN && (rating == 67 || rating == 69 || rating == 72 || rating == 74);
    return (2 * (uint64_t)rating - is_low) << 32 | length << 8 | order_of_kind(technique, kind);
}
