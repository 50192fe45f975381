/*
 * The vector engine runs the plain engine's algorithm on a different board in each 16-bit lane of
 * a vector. It is written once, and compiled once for each instruction set:
 *
 *   vector.h   the vector type and its operations, from avx2.h or portable.h
 *   sweep.h    propagation, for all lanes at once
 *   guess.h    where a stalled lane guesses
 *   stacks.h   save and restore, one lane at a time
 *   engine.h   the loops that keep the lanes busy
 */
#ifndef SOLVE_LANES_LANES_H
#define SOLVE_LANES_LANES_H

#include "solve/kernel.h"

extern const LanesEngine lanes_portable;
extern const LanesEngine lanes_avx2;

bool lanes_processor_has_avx2(void);

#endif
