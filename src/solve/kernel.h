/* A kernel is one build of an engine: `plain`, or the lanes for one instruction set. */
#ifndef SOLVE_KERNEL_H
#define SOLVE_KERNEL_H

#include <stddef.h>

#include "solve/outcome.h"

/* The lanes need the vector types of GCC or Clang. Any other compiler gets `plain` alone. */
#if defined(__GNUC__)
#define KERNEL_PORTABLE
#if defined(__x86_64__)
#define KERNEL_AVX2
#endif
#endif

enum { LANES_ALIGNMENT = 64 };

/* A workspace is zeroed memory of the given size, aligned to LANES_ALIGNMENT, for one thread. */
typedef struct LanesEngine {
    size_t workspace_size;
    BoardReader *read_board;
    /* Each lane takes a puzzle of its own. */
    void (*solve_batch)(void *workspace, const Board *puzzles, size_t count, uint64_t limit,
                        Outcome *outcomes);
    /* All lanes share one puzzle. Adds to the counts of `outcome` and leaves its grid alone. */
    void (*explore)(void *workspace, const Board *puzzle, uint64_t limit, const Watcher *watcher,
                    Outcome *outcome);
} LanesEngine;

typedef struct Kernel {
    const char *name;
    const LanesEngine *lanes; /* NULL for the plain engine */
    bool (*is_supported)(void);
} Kernel;

/* The kernels of this build, slowest first; NULL past the last. */
const Kernel *kernel_at(size_t index);

BoardReader *kernel_board_reader(const Kernel *kernel);

/* The fastest kernel that this processor can run. */
const Kernel *kernel_best(void);

#endif
