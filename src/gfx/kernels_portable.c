// Plain loops without branches, so that compilers vectorise them for SSE2, NEON and WebAssembly.
#include "gfx/kernels.h"

#include <string.h>

static void blit_opaque(PerchPixel *target, ptrdiff_t target_stride, const PerchPixel *source,
                        ptrdiff_t source_stride, int width, int height) {
    for (int y = 0; y < height; y++) {
        memcpy(target + y * target_stride, source + y * source_stride,
               (size_t)width * sizeof *target);
    }
}

static void key_row(PerchPixel *restrict target, const PerchPixel *restrict source, int count) {
    for (int i = 0; i < count; i++) {
        PerchPixel kept = (source[i] >> 31) - 1; // All ones where the source is transparent.
        target[i] = source[i] | (target[i] & kept);
    }
}

static void blit_keyed(PerchPixel *target, ptrdiff_t target_stride, const PerchPixel *source,
                       ptrdiff_t source_stride, int width, int height) {
    for (int y = 0; y < height; y++) {
        key_row(target + y * target_stride, source + y * source_stride, width);
    }
}

static void blend_row(PerchPixel *restrict target, const PerchPixel *restrict source, int count) {
    for (int i = 0; i < count; i++) {
        target[i] = perch_pixel_over(source[i], target[i]);
    }
}

static void blit_translucent(PerchPixel *target, ptrdiff_t target_stride, const PerchPixel *source,
                             ptrdiff_t source_stride, int width, int height) {
    for (int y = 0; y < height; y++) {
        blend_row(target + y * target_stride, source + y * source_stride, width);
    }
}

static void fill(PerchPixel *row, int count, PerchPixel color) {
    for (int i = 0; i < count; i++) {
        row[i] = color;
    }
}

static void wash(PerchPixel *row, int count, PerchPixel color) {
    for (int i = 0; i < count; i++) {
        row[i] = perch_pixel_over(color, row[i]);
    }
}

static void tint(PerchPixel *out, const PerchPixel *source, int count, PerchPixel color) {
    for (int i = 0; i < count; i++) {
        out[i] = perch_pixel_multiply(source[i], color);
    }
}

static void mirror(PerchPixel *restrict out, const PerchPixel *restrict source, int count) {
    for (int i = 0; i < count; i++) {
        out[i] = source[count - 1 - i];
    }
}

static void gather(PerchPixel *out, const PerchPixel *source, const int32_t *offsets, int count) {
    for (int i = 0; i < count; i++) {
        out[i] = source[offsets[i]];
    }
}

static void sample(PerchPixel *out, const PerchPixel *source, int stride, const PerchWalk *walk,
                   int count) {
    PerchWalk at = *walk;
    for (int i = 0; i < count; i++) {
        out[i] = source[(at.y >> at.fraction_bits) * (uint32_t)stride + (at.x >> at.fraction_bits)];
        at.x += at.step_x;
        at.y += at.step_y;
    }
    fill(out + count, perch_lanes_padded(count) - count, 0);
}

const PerchKernels perch_kernels_portable = {
    .name = "portable",
    .blit = {blit_opaque, blit_keyed, blit_translucent},
    .fill = fill,
    .wash = wash,
    .tint = tint,
    .mirror = mirror,
    .gather = gather,
    .sample = sample,
};
