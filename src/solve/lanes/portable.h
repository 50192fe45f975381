/* Eight lanes, with no intrinsics: SSE2 on x86-64, NEON on Arm. See vector.h for what the
 * operations mean. */
#ifndef SOLVE_LANES_PORTABLE_H
#define SOLVE_LANES_PORTABLE_H

enum { LANE_COUNT = 8 };
typedef uint16_t Vector __attribute__((vector_size(2 * LANE_COUNT)));
typedef uint64_t VectorHalves __attribute__((vector_size(2 * LANE_COUNT)));

INLINE Vector vector_where(Vector a, Vector b) {
    return a & ~(Vector)(b == 0);
}

INLINE Vector vector_zero_if_any(Vector a, Vector b) {
    return vector_where(a, b);
}

/* The product adds the four 16-bit fields of a word into its top field. */
INLINE unsigned vector_sum(Vector a) {
    const VectorHalves halves = (VectorHalves)a;
    return (unsigned)((halves[0] + halves[1]) * UINT64_C(0x0001000100010001) >> 48);
}

INLINE LaneSet vector_lanes(Vector mask) {
    return vector_sum(mask & (Vector){1, 2, 4, 8, 16, 32, 64, 128});
}

#endif
