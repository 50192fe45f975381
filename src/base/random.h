/* Seeded random numbers, the same on every machine. */
#ifndef BASE_RANDOM_H
#define BASE_RANDOM_H

#include <stdint.h>

typedef struct Random {
    uint64_t state;
} Random;

/* Each bit changes about half of the result. */
uint64_t random_scramble(uint64_t bits);

/* One of many streams from a seed. Neighbouring seeds and streams have nothing in common. */
Random random_stream(uint64_t seed, uint64_t stream);

/* A linear congruential generator with Knuth's constants; only its high bits are good. */
static inline unsigned random_below(Random *random, unsigned bound) {
    random->state = random->state * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
    return (unsigned)((random->state >> 32) * bound >> 32);
}

/* The numbers below `count`, shuffled. */
void random_order(Random *random, unsigned *order, unsigned count);

#endif
