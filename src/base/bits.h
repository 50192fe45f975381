/* Counting the bits of a band's cells or of a set of units, in ISO C. */
#ifndef BASE_BITS_H
#define BASE_BITS_H

#include "board/board.h"

extern const uint8_t bits_by_run[32];

/* How many of the low 27 bits are set. */
static inline unsigned bits_count(uint32_t bits) {
    return candidates_count(bits & ALL_CANDIDATES) +
           candidates_count(bits >> SIDE & ALL_CANDIDATES) +
           candidates_count(bits >> 2 * SIDE & ALL_CANDIDATES);
}

/* The number of the lowest bit that is set. Multiplying by that bit shifts the constant, in which
 * every run of five bits is different (a de Bruijn sequence). */
static inline unsigned bits_first(uint32_t bits) {
    return bits_by_run[(uint32_t)((bits & -bits) * UINT32_C(0x077CB531)) >> 27];
}

#endif
