/* A full grid at random. No engine is used, since each would find a different one. */
#ifndef GENERATE_FILL_H
#define GENERATE_FILL_H

#include "base/random.h"
#include "board/board.h"

void fill_grid(Random *random, Grid *grid);

#endif
