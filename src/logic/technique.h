/* The ways in which people solve. What each is worth, and when it is tried, is up to a ladder. */
#ifndef LOGIC_TECHNIQUE_H
#define LOGIC_TECHNIQUE_H

#include <stdbool.h>

/* The techniques of a family rest on one argument, so they share their data and their sentences. */
typedef enum Family {
    FAMILY_LAST_CELL,
    FAMILY_HIDDEN_SINGLE,
    FAMILY_NAKED_SINGLE,
    FAMILY_INTERSECTION,
    FAMILY_NAKED_SET,
    FAMILY_HIDDEN_SET,
    FAMILY_FISH,
    FAMILY_WING,
    FAMILY_UNIQUE_LOOP,
    FAMILY_BUG,
    FAMILY_ALIGNED,
    FAMILY_CHAIN,
    FAMILY_GUESS,
    FAMILY_ALTERNATING,
    FAMILY_FINNED_FISH,
    FAMILY_COLORING,
    FAMILY_SUE_DE_COQ,
    FAMILY_ALMOST_LOCKED,
} Family;

/* Every technique: its constant, name, title, family, finder and size. Lists of them for users come
 * in this order. The enum, the facts and the finders' declarations are all made from these rows.
 * A ladder may have a finder of its own for a technique, whose steps may be of another family. */
#define EACH_TECHNIQUE(ROW)                                                                        \
    ROW(LAST_OPEN_CELL, "last-cell", "Last cell", LAST_CELL, singles_find_last_cell, 0)            \
    ROW(HIDDEN_SINGLE, "hidden-single", "Hidden single", HIDDEN_SINGLE, singles_find_hidden, 0)    \
    ROW(DIRECT_POINTING, "direct-pointing", "Direct pointing", INTERSECTION, intersections_find,   \
        0)                                                                                         \
    ROW(DIRECT_CLAIMING, "direct-claiming", "Direct claiming", INTERSECTION, intersections_find,   \
        0)                                                                                         \
    ROW(DIRECT_HIDDEN_PAIR, "direct-hidden-pair", "Direct hidden pair", HIDDEN_SET,                \
        sets_find_direct, 2)                                                                       \
    ROW(NAKED_SINGLE, "naked-single", "Naked single", NAKED_SINGLE, singles_find_naked, 0)         \
    ROW(DIRECT_HIDDEN_TRIPLE, "direct-hidden-triple", "Direct hidden triple", HIDDEN_SET,          \
        sets_find_direct, 3)                                                                       \
    ROW(POINTING, "pointing", "Pointing", INTERSECTION, intersections_find, 0)                     \
    ROW(CLAIMING, "claiming", "Claiming", INTERSECTION, intersections_find, 0)                     \
    ROW(NAKED_PAIR, "naked-pair", "Naked pair", NAKED_SET, sets_find_naked, 2)                     \
    ROW(X_WING, "x-wing", "X-wing", FISH, fish_find, 2)                                            \
    ROW(HIDDEN_PAIR, "hidden-pair", "Hidden pair", HIDDEN_SET, sets_find_hidden, 2)                \
    ROW(NAKED_TRIPLE, "naked-triple", "Naked triple", NAKED_SET, sets_find_naked, 3)               \
    ROW(SWORDFISH, "swordfish", "Swordfish", FISH, fish_find, 3)                                   \
    ROW(HIDDEN_TRIPLE, "hidden-triple", "Hidden triple", HIDDEN_SET, sets_find_hidden, 3)          \
    ROW(XY_WING, "xy-wing", "XY-wing", WING, wings_find, 2)                                        \
    ROW(XYZ_WING, "xyz-wing", "XYZ-wing", WING, wings_find, 3)                                     \
    ROW(UNIQUE_RECTANGLE, "unique-rectangle", "Unique rectangle", UNIQUE_LOOP, unique_loops_find,  \
        0)                                                                                         \
    ROW(UNIQUE_LOOP, "unique-loop", "Unique loop", UNIQUE_LOOP, unique_loops_find, 0)              \
    ROW(NAKED_QUAD, "naked-quad", "Naked quad", NAKED_SET, sets_find_naked, 4)                     \
    ROW(JELLYFISH, "jellyfish", "Jellyfish", FISH, fish_find, 4)                                   \
    ROW(HIDDEN_QUAD, "hidden-quad", "Hidden quad", HIDDEN_SET, sets_find_hidden, 4)                \
    ROW(BUG, "bug", "Bivalue universal grave", BUG, bug_find, 0)                                   \
    ROW(ALIGNED_PAIR, "aligned-pair", "Aligned pair exclusion", ALIGNED, aligned_find, 2)          \
    ROW(X_CYCLE, "x-cycle", "X-cycle", CHAIN, cycles_find, 0)                                      \
    ROW(Y_CYCLE, "y-cycle", "Y-cycle", CHAIN, cycles_find, 0)                                      \
    ROW(SKYSCRAPER, "skyscraper", "Skyscraper", CHAIN, cycles_find, 0)                             \
    ROW(TWO_STRING_KITE, "two-string-kite", "Two-string kite", CHAIN, cycles_find, 0)              \
    ROW(TURBOT_FISH, "turbot-fish", "Turbot fish", CHAIN, cycles_find, 0)                          \
    ROW(X_CHAIN, "x-chain", "X-chain", CHAIN, cycles_find, 0)                                      \
    ROW(MIXED_CYCLE, "mixed-cycle", "Mixed cycle", CHAIN, cycles_find, 0)                          \
    ROW(XY_CHAIN, "xy-chain", "XY-chain", CHAIN, cycles_find, 0)                                   \
    ROW(MIXED_CHAIN, "mixed-chain", "Mixed chain", CHAIN, cycles_find, 0)                          \
    ROW(ALIGNED_TRIPLE, "aligned-triple", "Aligned triple exclusion", ALIGNED, aligned_find, 3)    \
    ROW(NISHIO, "nishio", "Nishio", CHAIN, forcing_find, 0)                                        \
    ROW(MULTIPLE_CHAINS, "multiple-chains", "Multiple forcing chains", CHAIN, forcing_find, 0)     \
    ROW(DYNAMIC_CHAIN, "dynamic-chain", "Dynamic forcing chain", CHAIN, forcing_find, 0)           \
    ROW(DYNAMIC_CHAIN_PLUS, "dynamic-chain-plus", "Dynamic forcing chain with patterns", CHAIN,    \
        forcing_find, 0)                                                                           \
    ROW(NESTED_CHAIN, "nested-chain", "Nested forcing chain", CHAIN, nested_find, 0)               \
    ROW(NESTED_MULTIPLE_CHAINS, "nested-multiple-chains", "Nested multiple forcing chains", CHAIN, \
        nested_find, 0)                                                                            \
    ROW(NESTED_DYNAMIC_CHAIN, "nested-dynamic-chain", "Nested dynamic forcing chain", CHAIN,       \
        nested_find, 0)                                                                            \
    ROW(DOUBLY_NESTED_CHAIN, "doubly-nested-chain", "Doubly nested forcing chain", CHAIN,          \
        nested_find, 0)                                                                            \
    ROW(GUESS, "guess", "Guess", GUESS, guess_find, 0)                                             \
    ROW(REMOTE_PAIR, "remote-pair", "Remote pair", ALTERNATING, alternating_find, 0)               \
    ROW(EMPTY_RECTANGLE, "empty-rectangle", "Empty rectangle", ALTERNATING, alternating_find, 0)   \
    ROW(W_WING, "w-wing", "W-wing", ALTERNATING, alternating_find, 0)                              \
    ROW(HIDDEN_RECTANGLE, "hidden-rectangle", "Hidden rectangle", UNIQUE_LOOP, rectangles_find, 0) \
    ROW(FINNED_X_WING, "finned-x-wing", "Finned X-wing", FINNED_FISH, finned_fish_find, 2)         \
    ROW(FINNED_SWORDFISH, "finned-swordfish", "Finned swordfish", FINNED_FISH, finned_fish_find,   \
        3)                                                                                         \
    ROW(FINNED_JELLYFISH, "finned-jellyfish", "Finned jellyfish", FINNED_FISH, finned_fish_find,   \
        4)                                                                                         \
    ROW(SUE_DE_COQ, "sue-de-coq", "Sue de Coq", SUE_DE_COQ, sue_de_coq_find, 0)                    \
    ROW(SIMPLE_COLORING, "simple-coloring", "Simple coloring", COLORING, coloring_find, 0)         \
    ROW(AIC, "aic", "Alternating inference chain", ALTERNATING, alternating_find, 0)               \
    ROW(GROUPED_AIC, "grouped-aic", "Grouped alternating inference chain", ALTERNATING,            \
        alternating_find, 0)                                                                       \
    ROW(ALS_XZ, "als-xz", "ALS-XZ", ALMOST_LOCKED, almost_locked_find, 0)                          \
    ROW(ALS_XY_WING, "als-xy-wing", "ALS-XY-wing", ALMOST_LOCKED, almost_locked_find, 0)

#define TECHNIQUE_CONSTANT(constant, name, title, family, finder, size) constant,
typedef enum Technique { EACH_TECHNIQUE(TECHNIQUE_CONSTANT) TECHNIQUE_COUNT } Technique;

typedef struct TechniqueFacts {
    const char *name;  /* for programs and options */
    const char *title; /* for prose */
    Family family;
    unsigned size; /* how many digits, cells or lines its pattern has, if that is fixed */
} TechniqueFacts;

extern const TechniqueFacts techniques[TECHNIQUE_COUNT];

bool technique_assumes_uniqueness(Technique technique);

static inline bool technique_is_nested(Technique technique) {
    return technique >= NESTED_CHAIN && technique <= DOUBLY_NESTED_CHAIN;
}

#endif
