/* Subsets of nine things, each of which has a set of nine bits: cells and their digits, digits and
 * their places, lines and their crossings. Sets and fish ask the same of all three: do some n of
 * them span only n? The cells {1,2}, {2,3} and {1,3} span three digits, and are a naked triple. */
#ifndef LOGIC_TECHNIQUES_SUBSETS_H
#define LOGIC_TECHNIQUES_SUBSETS_H

#include "logic/position.h"

/* Those whose sets have from `fewest` to `most` members. */
static inline uint16_t subsets_eligible(const uint16_t sets[SIDE], unsigned fewest, unsigned most) {
    unsigned eligible = 0;
    for (unsigned i = 0; i < SIDE; i++)
        eligible |= (unsigned)(candidates_count(sets[i]) - fewest <= most - fewest) << i;
    return (uint16_t)eligible;
}

/* The next larger subset of `size` among the eligible, or zero. Start from zero. The subtraction
 * counts up in the eligible bits alone: for 1101, it gives 0001, 0100, 0101, 1000 ... */
static inline uint16_t subsets_next(uint16_t chosen, uint16_t eligible, unsigned size) {
    do
        chosen = (uint16_t)(chosen - eligible) & eligible;
    while (chosen != 0 && candidates_count(chosen) != size);
    return chosen;
}

static inline uint16_t subsets_span(const uint16_t sets[SIDE], uint16_t chosen) {
    uint16_t span = 0;
    for (; chosen != 0; chosen &= (uint16_t)(chosen - 1))
        span |= sets[bits_first(chosen)];
    return span;
}

/* Half of nine things can be chosen in this many ways. */
enum { MOST_SUBSETS = 126 };

/* Lists, in rising order, the subsets of `size` that span just `size` and have no set of under two
 * members. Returns how many there are. */
unsigned subsets_find_closed(const uint16_t sets[SIDE], unsigned size,
                             uint16_t closed[MOST_SUBSETS]);

static inline void subsets_list_marks(const Position *position, Unit unit, Candidates marks[SIDE]) {
    for (unsigned i = 0; i < SIDE; i++)
        marks[i] = position->marks.cells[units_cells[unit][i]];
}

// NOLINTBEGIN(bugprone-macro-parentheses): the argument names a variable
#define FOR_EACH_SUBSET(chosen, eligible, size) \
    for (uint16_t chosen = 0; (chosen = subsets_next(chosen, eligible, size)) != 0;)
// NOLINTEND(bugprone-macro-parentheses)

#endif
