// Vectors, boxes and arithmetic that give the same bits on every machine. y grows downward.
//
// A game may use <math.h> too. sqrt, floor, ceil, round, fabs and fmod are exact everywhere. These
// differ between C libraries, so a game gets Perch's own under their names, for float and double:
//
//     sin cos tan sincos asin acos atan atan2 sinh cosh tanh asinh acosh atanh
//     exp exp2 exp10 expm1 log log2 log10 log1p pow hypot cbrt
//
// Each is less than one unit of its last place from the truth, and exact where that can be held, as
// for pow(10, 2). None sets errno. The erf, gamma, Bessel and complex functions, and the long
// double forms of those above, are refused when the game is linked.
#ifndef PERCH_MATH_H
#define PERCH_MATH_H

#include <stdbool.h>

#if defined __FAST_MATH__ || defined __ASSOCIATIVE_MATH__ || defined __RECIPROCAL_MATH__ || \
    (defined __FINITE_MATH_ONLY__ && __FINITE_MATH_ONLY__)
#error "Remove -ffast-math, -Ofast and their like: with them, a replay differs between machines."
#endif

#define PERCH_PI 3.14159265358979323846f

typedef struct PerchVec2 {
    float x, y;
} PerchVec2;

// An axis-aligned box: its top left corner and its size.
typedef struct PerchBox {
    float x, y, width, height;
} PerchBox;

// A rectangle of whole pixels.
typedef struct PerchRect {
    int x, y, width, height;
} PerchRect;

// The part of a move, as shares from 0 to 1, during which two boxes overlap.
typedef struct PerchSweep {
    bool hit;
    float enter, leave;
} PerchSweep;

// The shapes of easing, from the gentlest. BACK and ELASTIC overshoot.
typedef enum PerchEase {
    PERCH_EASE_LINEAR,
    PERCH_EASE_SINE,
    PERCH_EASE_QUAD,
    PERCH_EASE_CUBIC,
    PERCH_EASE_EXPO,
    PERCH_EASE_BACK,
    PERCH_EASE_ELASTIC,
    PERCH_EASE_BOUNCE,
} PerchEase;

// Bends a share from 0 to 1, for perch_lerp, so that it begins slowly. It is clamped first.
float perch_ease_in(PerchEase ease, float share);
// The same, so that it ends slowly.
float perch_ease_out(PerchEase ease, float share);
// The same at both ends.
float perch_ease_in_out(PerchEase ease, float share);

// The sine of an angle in radians.
float perch_sin(float radians);
// The cosine of an angle in radians.
float perch_cos(float radians);
// The tangent of an angle in radians.
float perch_tan(float radians);
// The angle, from -pi / 2 to pi / 2, whose sine is `value`. That is first clamped to -1..1.
float perch_asin(float value);
// The angle, from 0 to pi, whose cosine is `value`. That is first clamped to -1..1.
float perch_acos(float value);
// The angle of the vector (x, y) in radians, from -pi to pi; 0 for the zero vector.
float perch_atan2(float y, float x);
// `base` to the power of `exponent`. NaN if `base` is negative and `exponent` is not whole.
float perch_pow(float base, float exponent);
// e to the power of `exponent`.
float perch_exp(float exponent);
// The natural logarithm. Like the next two, it is minus infinity for 0 and NaN below that.
float perch_log(float value);
// The logarithm to base 2.
float perch_log2(float value);
// The logarithm to base 10.
float perch_log10(float value);
// The length of a vector.
float perch_vec2_length(PerchVec2 vector);
// Whether, and when, `box` overlaps `obstacle` while it travels by `move`.
PerchSweep perch_box_sweep(PerchBox box, PerchVec2 move, PerchBox obstacle);

// The smaller of two numbers.
static inline float perch_min(float a, float b) {
    return a < b ? a : b;
}

// The larger of two numbers.
static inline float perch_max(float a, float b) {
    return a > b ? a : b;
}

// `value` kept within low..high. NaN becomes `low`.
static inline float perch_clamp(float value, float low, float high) {
    return perch_min(perch_max(value, low), high);
}

// The number `share` of the way from `from` to `to`.
static inline float perch_lerp(float from, float to, float share) {
    return from + (to - from) * share;
}

// The largest whole number not above `value`. Unlike a cast it is defined for every float: the
// result stays within 2^29 either way, so that two results can be added.
static inline int perch_floor(float value) {
    float safe = perch_clamp(value, -536870912.0f, 536870912.0f);
    int whole = (int)safe;
    return whole - ((float)whole > safe);
}

// The smallest whole number not below `value`, limited like perch_floor.
static inline int perch_ceil(float value) {
    return -perch_floor(-value);
}

// The nearest whole number, halves going up, limited like perch_floor.
static inline int perch_round(float value) {
    // Adding 0.5f would itself round, sending 0.49999997 to 1. In fixed point the sum is exact.
    long long fixed = (long long)(perch_clamp(value, -536870912.0f, 536870912.0f) * 0x1p24f);
    return (int)((fixed + (1LL << 53) + (1 << 23)) >> 24) - (1 << 29);
}

// a + b.
static inline PerchVec2 perch_vec2_add(PerchVec2 a, PerchVec2 b) {
    return (PerchVec2){a.x + b.x, a.y + b.y};
}

// a - b.
static inline PerchVec2 perch_vec2_subtract(PerchVec2 a, PerchVec2 b) {
    return (PerchVec2){a.x - b.x, a.y - b.y};
}

// `vector` times `factor`.
static inline PerchVec2 perch_vec2_scale(PerchVec2 vector, float factor) {
    return (PerchVec2){vector.x * factor, vector.y * factor};
}

// The vector of the given length that points the way of `vector`. The zero vector stays as it is.
static inline PerchVec2 perch_vec2_resize(PerchVec2 vector, float length) {
    float own = perch_vec2_length(vector);
    return own > 0 ? perch_vec2_scale(vector, length / own) : vector;
}

// The point `share` of the way from `from` to `to`.
static inline PerchVec2 perch_vec2_lerp(PerchVec2 from, PerchVec2 to, float share) {
    return (PerchVec2){perch_lerp(from.x, to.x, share), perch_lerp(from.y, to.y, share)};
}

// The box of the given size around `centre`.
static inline PerchBox perch_box_around(PerchVec2 centre, float width, float height) {
    return (PerchBox){centre.x - width / 2, centre.y - height / 2, width, height};
}

// The middle of a box.
static inline PerchVec2 perch_box_center(PerchBox box) {
    return (PerchVec2){box.x + box.width / 2, box.y + box.height / 2};
}

// Whether two boxes share some area. Boxes that merely touch do not.
static inline bool perch_box_overlaps(PerchBox a, PerchBox b) {
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height &&
           b.y < a.y + a.height;
}

// Whether `point` lies in `box`, counting its top and left edges only.
static inline bool perch_box_contains(PerchBox box, PerchVec2 point) {
    return point.x >= box.x && point.x < box.x + box.width && point.y >= box.y &&
           point.y < box.y + box.height;
}

#endif
