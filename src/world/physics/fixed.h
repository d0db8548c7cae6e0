// Lengths in 65536ths of a pixel. Sums and comparisons of them are exact, so collision needs no
// tolerances: a box either overlaps a wall or it does not.
#pragma once

#include <perch/math.h>

#include <math.h>
#include <stdint.h>

typedef int64_t PerchFixed;

enum { PERCH_FIXED_BITS = 16, PERCH_FIXED_ONE = 1 << PERCH_FIXED_BITS };

// Nothing moves farther from the origin than 2^33 pixels, so sums of lengths never overflow.
#define PERCH_FIXED_FARTHEST (INT64_C(1) << 49)

_Static_assert(INT64_C(-3) >> 1 == -2, "a shift must round down, as in GCC and clang");

// A box by its edges.
typedef struct PerchAabb {
    PerchFixed left, top, right, bottom;
} PerchAabb;

// The nearest, halves going away from 0. NaN counts as 0.
static inline PerchFixed perch_fixed(double pixels) {
    if (!(fabs(pixels) <= 0x1p31)) {
        pixels = pixels > 0 ? 0x1p31 : pixels < 0 ? -0x1p31 : 0;
    }
    return (PerchFixed)(pixels * PERCH_FIXED_ONE + copysign(0.5, pixels));
}

static inline double perch_fixed_exact(PerchFixed length) {
    return (double)length * (1.0 / PERCH_FIXED_ONE);
}

static inline float perch_fixed_float(PerchFixed length) {
    return (float)length * (1.0f / PERCH_FIXED_ONE);
}

static inline PerchFixed perch_fixed_min(PerchFixed a, PerchFixed b) {
    return a < b ? a : b;
}

static inline PerchFixed perch_fixed_max(PerchFixed a, PerchFixed b) {
    return a > b ? a : b;
}

static inline PerchFixed perch_fixed_size(PerchFixed length) {
    return length < 0 ? -length : length;
}

// `length` kept within `most` of 0.
static inline PerchFixed perch_fixed_within(PerchFixed length, PerchFixed most) {
    return perch_fixed_min(perch_fixed_max(length, -most), most);
}

// A number for the stretch of 2^shift lengths that holds a length. Neighbours differ by 1.
static inline uint64_t perch_fixed_stretch(PerchFixed length, int shift) {
    return (uint64_t)(length + (INT64_C(1) << 60)) >> shift;
}

// The whole pixel that holds a length.
static inline int64_t perch_fixed_floor(PerchFixed length) {
    return length >> PERCH_FIXED_BITS;
}

static inline PerchAabb perch_aabb_of(PerchBox box) {
    PerchFixed left = perch_fixed(box.x);
    PerchFixed top = perch_fixed(box.y);
    return (PerchAabb){left, top, left + perch_fixed(perch_max(box.width, 0)),
                       top + perch_fixed(perch_max(box.height, 0))};
}

static inline PerchBox perch_aabb_box(PerchAabb aabb) {
    return (PerchBox){perch_fixed_float(aabb.left), perch_fixed_float(aabb.top),
                      perch_fixed_float(aabb.right - aabb.left),
                      perch_fixed_float(aabb.bottom - aabb.top)};
}

static inline PerchAabb perch_aabb_moved(PerchAabb aabb, PerchFixed x, PerchFixed y) {
    return (PerchAabb){aabb.left + x, aabb.top + y, aabb.right + x, aabb.bottom + y};
}

static inline PerchAabb perch_aabb_grown(PerchAabb aabb, PerchFixed x, PerchFixed y) {
    return (PerchAabb){aabb.left - x, aabb.top - y, aabb.right + x, aabb.bottom + y};
}

// The box around all that it covers on a move.
static inline PerchAabb perch_aabb_swept(PerchAabb aabb, PerchFixed x, PerchFixed y) {
    return (PerchAabb){aabb.left + perch_fixed_min(x, 0), aabb.top + perch_fixed_min(y, 0),
                       aabb.right + perch_fixed_max(x, 0), aabb.bottom + perch_fixed_max(y, 0)};
}

static inline PerchAabb perch_aabb_join(PerchAabb a, PerchAabb b) {
    return (PerchAabb){perch_fixed_min(a.left, b.left), perch_fixed_min(a.top, b.top),
                       perch_fixed_max(a.right, b.right), perch_fixed_max(a.bottom, b.bottom)};
}

// What two boxes that overlap have in common.
static inline PerchAabb perch_aabb_meet(PerchAabb a, PerchAabb b) {
    return (PerchAabb){perch_fixed_max(a.left, b.left), perch_fixed_max(a.top, b.top),
                       perch_fixed_min(a.right, b.right), perch_fixed_min(a.bottom, b.bottom)};
}

static inline bool perch_aabb_holds(PerchAabb outer, PerchAabb inner) {
    return ((inner.left - outer.left) | (inner.top - outer.top) | (outer.right - inner.right) |
            (outer.bottom - inner.bottom)) >= 0;
}

static inline bool perch_aabbs_share_columns(PerchAabb a, PerchAabb b) {
    return (a.left < b.right) & (b.left < a.right);
}

static inline bool perch_aabbs_share_rows(PerchAabb a, PerchAabb b) {
    return (a.top < b.bottom) & (b.top < a.bottom);
}

// Boxes that merely touch do not overlap.
static inline bool perch_aabbs_overlap(PerchAabb a, PerchAabb b) {
    return (int)perch_aabbs_share_columns(a, b) & (int)perch_aabbs_share_rows(a, b);
}
