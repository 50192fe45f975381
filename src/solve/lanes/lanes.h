/*
 * The vector engine runs the plain engine's algorithm on a different board in each 16-bit lane of
 * a vector. It is written once, and compiled once for each instruction set:
 *
 *   vector.h     the vector type and its operations, from avx2.h or portable.h
 *   padded.h     one board, handled a vector at a time
 *   sweep.h      propagation, for all lanes at once
 *   round.h      boards into the lanes, three sweeps, and out again (with transpose.h)
 *   stacks.h     save and restore, one board at a time (with guess.h)
 *   batch.h      keeps the lanes busy with many puzzles
 *   explore.h    keeps them busy with the subtrees of one
 */
#ifndef SOLVE_LANES_LANES_H
#define SOLVE_LANES_LANES_H

#include "solve/kernel.h"

extern const LanesEngine lanes_portable;
extern const LanesEngine lanes_avx2;

bool lanes_processor_has_avx2(void);

#endif
