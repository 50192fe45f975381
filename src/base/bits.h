/* Counting and finding the bits of a word, in ISO C. */
#ifndef BASE_BITS_H
#define BASE_BITS_H

#include <stdint.h>

extern const uint8_t bits_by_run[32], bits_by_run_of_six[64];

/* Adds up neighbouring bits in twos, then fours, then bytes; the product sums the four bytes. */
static inline unsigned bits_count(uint32_t bits) {
    bits -= bits >> 1 & UINT32_C(0x55555555);
    bits = (bits & UINT32_C(0x33333333)) + (bits >> 2 & UINT32_C(0x33333333));
    return (uint32_t)(((bits + (bits >> 4)) & UINT32_C(0x0F0F0F0F)) * UINT32_C(0x01010101)) >> 24;
}

/* The number of the lowest bit that is set. Multiplying by that bit shifts the constant, in which
 * every run of five bits is different (a de Bruijn sequence). */
static inline unsigned bits_first(uint32_t bits) {
    return bits_by_run[(uint32_t)((bits & -bits) * UINT32_C(0x077CB531)) >> 27];
}

static inline unsigned bits_first_of_64(uint64_t bits) {
    return bits_by_run_of_six[(bits & -bits) * UINT64_C(0x03F79D71B4CB0A89) >> 58];
}

#endif
