/* What the processor can run. Kept out of avx2.c, which must not run before the answer is known. */
#include "solve/lanes/lanes.h"

#ifdef KERNEL_AVX2
/* The compiler's test also asks whether the operating system saves the wide registers. */
bool lanes_processor_has_avx2(void) {
    return __builtin_cpu_supports("avx2");
}
#endif
