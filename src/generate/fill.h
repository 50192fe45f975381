/* A full grid at random. No engine is used, since each would find a different one. */
#ifndef GENERATE_FILL_H
#define GENERATE_FILL_H

#include "board/board.h"
#include "generate/random.h"

void fill_grid(Random *random, Grid *grid);

#endif
