#include "solve/kernel.h"

static bool always(void) {
    return true;
}

static const Kernel kernels[] = {
    {"plain", NULL, always},
#ifdef KERNEL_PORTABLE
    {"portable", &lanes_portable, always},
#endif
#ifdef KERNEL_AVX2
    {"avx2", &lanes_avx2, lanes_processor_has_avx2},
#endif
};

enum { KERNEL_COUNT = sizeof kernels / sizeof kernels[0] };

const Kernel *kernel_at(size_t index) {
    return index < KERNEL_COUNT ? &kernels[index] : NULL;
}

BoardReader *kernel_board_reader(const Kernel *kernel) {
    return kernel->lanes ? kernel->lanes->read_board : board_read;
}

const Kernel *kernel_best(void) {
    const Kernel *kernel = &kernels[KERNEL_COUNT - 1];
    while (!kernel->is_supported())
        kernel--;
    return kernel;
}
