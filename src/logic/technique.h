/* The ways in which people solve, and what each is worth on the scale of Sudoku Explainer 1.2.1. */
#ifndef LOGIC_TECHNIQUE_H
#define LOGIC_TECHNIQUE_H

#include <stdint.h>

/* In tenths. */
typedef unsigned Rating;

/* The value of a guess: no technique here applies, so the scale's figure is 9.5 or more. */
enum { RATING_BEYOND = 200, LEAST_RATING_BEYOND = 95 };

typedef enum Technique {
    LAST_OPEN_CELL,
    HIDDEN_SINGLE,
    DIRECT_POINTING,
    DIRECT_CLAIMING,
    DIRECT_HIDDEN_PAIR,
    NAKED_SINGLE,
    DIRECT_HIDDEN_TRIPLE,
    POINTING,
    CLAIMING,
    NAKED_PAIR,
    X_WING,
    HIDDEN_PAIR,
    NAKED_TRIPLE,
    SWORDFISH,
    HIDDEN_TRIPLE,
    XY_WING,
    XYZ_WING,
    UNIQUE_RECTANGLE,
    UNIQUE_LOOP,
    NAKED_QUAD,
    JELLYFISH,
    HIDDEN_QUAD,
    BUG,
    ALIGNED_PAIR,
    X_CYCLE,
    Y_CYCLE,
    SKYSCRAPER,
    TWO_STRING_KITE,
    TURBOT_FISH,
    X_CHAIN,
    MIXED_CYCLE,
    XY_CHAIN,
    MIXED_CHAIN,
    ALIGNED_TRIPLE,
    NISHIO,
    MULTIPLE_CHAINS,
    DYNAMIC_CHAIN,
    DYNAMIC_CHAIN_PLUS,
    GUESS,
    TECHNIQUE_COUNT,
} Technique;

typedef struct TechniqueFacts {
    const char *name;  /* for programs and options */
    const char *title; /* for prose */
    /* The range of its values. A chain is worth more the longer it is, up to what the grid has room
     * for. */
    Rating lowest, highest;
    unsigned size; /* how many digits, cells or lines its pattern has, if that is fixed */
} TechniqueFacts;

extern const TechniqueFacts techniques[TECHNIQUE_COUNT];

#endif
