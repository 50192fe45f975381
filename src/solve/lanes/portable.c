/* The lanes for whatever vectors every processor of the architecture has. */
#include "solve/lanes/lanes.h"

#ifdef KERNEL_PORTABLE
#include "solve/lanes/engine.h"

const LanesEngine lanes_portable = {sizeof(Lanes), solve_batch, count_one};
#endif
