// Eight pixels at a time. Only these functions are built for AVX2, and they are chosen at run time,
// so one program serves every x86-64 processor.
#include "gfx/kernels.h"

#ifdef __x86_64__

#define LANES 8
#define TARGET __attribute__((target("avx2")))
#include "gfx/vectors.h"

#include <immintrin.h>

// Times 257, high half, is the same as the two shifts.
STEP Words divided(Words words) {
    return (Words)_mm256_mulhi_epu16((__m256i)(words + 128), _mm256_set1_epi16(257));
}

STEP Pixels reversed(Pixels pixels) {
    return (Pixels)_mm256_permutevar8x32_epi32((__m256i)pixels,
                                               _mm256_setr_epi32(7, 6, 5, 4, 3, 2, 1, 0));
}

STEP bool is_empty(Pixels mask) {
    return !_mm256_movemask_epi8((__m256i)mask);
}

#include "gfx/kernels_vector.h"

const PerchKernels *perch_kernels_avx2(void) {
    static const PerchKernels AVX2 = KERNELS("avx2");
    return __builtin_cpu_supports("avx2") ? &AVX2 : NULL;
}

#else

const PerchKernels *perch_kernels_avx2(void) {
    return NULL;
}

#endif
