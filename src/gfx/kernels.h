// The compositor's inner loops. Every set gives the same bytes; they differ only in speed.
#pragma once

#include "base/hints.h"
#include "gfx/image.h"

// Lays a block of source pixels over a block of the target. Strides are in pixels and may be
// negative or zero. The blocks do not overlap.
typedef void PerchBlit(PerchPixel *target, ptrdiff_t target_stride, const PerchPixel *source,
                       ptrdiff_t source_stride, int width, int height);

// A source coordinate, in fixed point, as a function of a target pixel. Sums wrap round.
typedef struct PerchRamp {
    uint32_t start, per_column, per_row;
    uint32_t limit; // From here on it is outside the source.
} PerchRamp;

// Where each pixel of a block comes from.
typedef struct PerchMapping {
    const PerchPixel *source;
    uint32_t stride;
    PerchRamp u, v;
    int fraction_bits; // From 16 to 31.
    bool is_translucent;
} PerchMapping;

enum { PERCH_MOST_LANES = 8 }; // The most pixels that a kernel takes at once.

typedef struct PerchKernels {
    const char *name;
    PerchBlit *blit[PERCH_COVER_KINDS];
    PerchBlit *multiply;
    // The sum may go only `opacity` / 255 of the way to white.
    void (*add)(PerchPixel *target, ptrdiff_t target_stride, const PerchPixel *source,
                ptrdiff_t source_stride, int width, int height, uint32_t opacity);
    // Lays what a mapping finds over a block that is at least PERCH_MOST_LANES wide.
    void (*map)(PerchPixel *target, ptrdiff_t target_stride, const PerchMapping *mapping, int width,
                int height);
    // Replaces a row with `color`.
    void (*fill)(PerchPixel *row, int count, PerchPixel color);
    // Lays `color` over a row.
    void (*wash)(PerchPixel *row, int count, PerchPixel color);
    // out = source times tint. The two may be the same row.
    void (*tint)(PerchPixel *out, const PerchPixel *source, int count, PerchPixel tint);
    // Copies a block with its rows reversed. Those of `out` follow one another.
    void (*mirror)(PerchPixel *out, const PerchPixel *source, ptrdiff_t stride, int width,
                   int height);
    // out[i] = source[offsets[i]].
    void (*gather)(PerchPixel *out, const PerchPixel *source, const int32_t *offsets, int count);
} PerchKernels;

// Four pixels at a time, which SSE2, NEON and WebAssembly can all do.
extern const PerchKernels perch_kernels_portable;
// NULL where the processor lacks it.
const PerchKernels *perch_kernels_avx2(void);

typedef struct PerchKernelSets {
    const PerchKernels *items[2];
    int count;
} PerchKernelSets;

// Those that this processor can run, from the portable set to the fastest.
static inline PerchKernelSets perch_kernel_sets(void) {
    const PerchKernels *wide = perch_kernels_avx2();
    return (PerchKernelSets){{&perch_kernels_portable, wide}, wide ? 2 : 1};
}
