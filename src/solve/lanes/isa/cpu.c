/* What the processor can run. Kept out of the kernels, which must not run before the answer is
 * known. */
#include "solve/lanes/lanes.h"

#ifdef KERNELS_X86
/* The compiler's test also asks whether the operating system saves the wide registers. */
bool lanes_processor_has_avx2(void) {
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
           __builtin_cpu_supports("bmi2");
}

/* The first processors with AVX-512 lack the last two, and slow their clocks for it. */
bool lanes_processor_has_avx512(void) {
    return lanes_processor_has_avx2() && __builtin_cpu_supports("avx512f") &&
           __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vl") &&
           __builtin_cpu_supports("avx512vbmi") && __builtin_cpu_supports("avx512bitalg");
}
#endif
