// The compositor's inner loops. Every set gives the same bytes; they differ only in speed.
#pragma once

#include "gfx/image.h"

// For the rare way out of a function that must stay light enough to save no registers.
#ifdef __GNUC__
#define PERCH_OUT_OF_LINE __attribute__((noinline))
#else
#define PERCH_OUT_OF_LINE
#endif

// Lays a block of source pixels over a block of the target. Strides are in pixels and may be
// negative or zero. The blocks do not overlap.
typedef void PerchBlit(PerchPixel *target, ptrdiff_t target_stride, const PerchPixel *source,
                       ptrdiff_t source_stride, int width, int height);

// A straight walk across an image, in fixed-point pixels.
typedef struct PerchWalk {
    uint32_t x, y;
    uint32_t step_x, step_y; // Negative steps wrap round.
    int fraction_bits;       // From 16 to 31.
} PerchWalk;

// How many pixels the sampling kernels take at once.
enum { PERCH_LANES = 8 };

// `count` rounded up to whole vectors.
static inline int perch_lanes_padded(int count) {
    return (count + PERCH_LANES - 1) & -PERCH_LANES;
}

typedef struct PerchKernels {
    const char *name;
    PerchBlit *blit[PERCH_COVER_KINDS];
    // Replaces a row with `color`.
    void (*fill)(PerchPixel *row, int count, PerchPixel color);
    // Lays `color` over a row.
    void (*wash)(PerchPixel *row, int count, PerchPixel color);
    // out = source times tint. The two may be the same row.
    void (*tint)(PerchPixel *out, const PerchPixel *source, int count, PerchPixel tint);
    // out[i] = source[count - 1 - i].
    void (*mirror)(PerchPixel *out, const PerchPixel *source, int count);
    // out[i] = source[offsets[i]].
    void (*gather)(PerchPixel *out, const PerchPixel *source, const int32_t *offsets, int count);
    // The pixels along a walk, all of whose `count` points lie inside the image. Transparent
    // pixels follow, up to perch_lanes_padded(count).
    void (*sample)(PerchPixel *out, const PerchPixel *source, int stride, const PerchWalk *walk,
                   int count);
} PerchKernels;

extern const PerchKernels perch_kernels_portable;

// Each is NULL where the processor lacks it.
const PerchKernels *perch_kernels_avx2(void);
const PerchKernels *perch_kernels_avx512(void);
// The two kernels that those sets share.
void perch_avx2_gather(PerchPixel *out, const PerchPixel *source, const int32_t *offsets,
                       int count);
void perch_avx2_sample(PerchPixel *out, const PerchPixel *source, int stride, const PerchWalk *walk,
                       int count);

typedef struct PerchKernelSets {
    const PerchKernels *items[3];
    int count;
} PerchKernelSets;

// Those that this processor can run, from the portable set to the fastest.
PerchKernelSets perch_kernel_sets(void);
