// A few pixels side by side, in the compiler's own vector types. Define LANES and TARGET first.
#pragma once

#include "gfx/kernels.h"

#define VECTOR(type) type __attribute__((vector_size(LANES * sizeof(PerchPixel))))
#define STEP TARGET PERCH_INLINED

typedef VECTOR(uint32_t) Pixels;
typedef VECTOR(int32_t) Signs;
typedef VECTOR(uint64_t) Pairs;
typedef VECTOR(uint16_t) Words; // Two of each pixel's channels.
typedef Pixels Unaligned __attribute__((aligned(1), may_alias));

STEP Pixels load(const void *pixels) {
    return *(const Unaligned *)pixels;
}

STEP void store(PerchPixel *place, Pixels pixels) {
    *(Unaligned *)place = pixels;
}

STEP Pixels repeat(uint32_t pixel) {
    return (Pixels){0} + pixel;
}
