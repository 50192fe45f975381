#include "logic/ladders/player.h"

#define RUNG(technique, value, choice) \
    { technique, value, value, choice }

static const Rung rungs[] = {
    RUNG(LAST_OPEN_CELL, 10, TAKE_FIRST),
    RUNG(HIDDEN_SINGLE, 15, TAKE_FIRST),
    RUNG(NAKED_SINGLE, 23, TAKE_FIRST),
    RUNG(POINTING, 26, TAKE_FIRST),
    RUNG(CLAIMING, 28, TAKE_FIRST),
    RUNG(NAKED_PAIR, 30, TAKE_FIRST),
    RUNG(HIDDEN_PAIR, 32, TAKE_FIRST),
    RUNG(NAKED_TRIPLE, 34, TAKE_FIRST),
    RUNG(HIDDEN_TRIPLE, 35, TAKE_FIRST),
    RUNG(X_WING, 36, TAKE_FIRST),
    RUNG(NAKED_QUAD, 37, TAKE_FIRST),
    RUNG(HIDDEN_QUAD, 38, TAKE_FIRST),
    RUNG(SWORDFISH, 39, TAKE_FIRST),
    RUNG(JELLYFISH, 40, TAKE_FIRST),
    RUNG(XY_WING, 47, TAKE_FIRST),
    RUNG(XYZ_WING, 48, TAKE_FIRST),
    RUNG(UNIQUE_RECTANGLE, 50, TAKE_FIRST),
    RUNG(BUG, 52, TAKE_FIRST),
    RUNG(NISHIO, 80, TAKE_BEST),
    RUNG(MULTIPLE_CHAINS, 85, TAKE_BEST),
    RUNG(DYNAMIC_CHAIN, 90, TAKE_BEST),
    RUNG(DYNAMIC_CHAIN_PLUS, 94, TAKE_BEST),
    RUNG(GUESS, RATING_BEYOND, TAKE_FIRST),
};

static Rating value(const Rung *rung, const Step *step) {
    (void)step;
    return rung->lowest;
}

/* The shortest chain wins. */
static Rank rank(const Step *step) {
    return step->chain.length;
}

const Ladder player_ladder = {
    .rungs = rungs,
    .rung_count = sizeof rungs / sizeof *rungs,
    .value = value,
    .rank = rank,
};
