// Double-double arithmetic: a number as the sum of two doubles, good for about 100 bits. It holds
// for sizes well within a double's range, and only because no multiply is fused with an add.
#pragma once

#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

// `head` is the double that is nearest to the number.
typedef struct PerchWide {
    double head, tail;
} PerchWide;

static inline PerchWide perch_wide(double value) {
    return (PerchWide){value, 0};
}

// a + b, with nothing lost.
static inline PerchWide perch_wide_sum(double a, double b) {
    double sum = a + b;
    double from_b = sum - a;
    return (PerchWide){sum, (a - (sum - from_b)) + (b - from_b)};
}

// The same, where `small` is known to be the smaller.
static inline PerchWide perch_wide_join(double large, double small) {
    double sum = large + small;
    return (PerchWide){sum, small - (sum - large)};
}

// Two halves of 26 bits, whose products are exact.
static inline PerchWide perch_wide_split(double value) {
    double spread = value * (0x1p27 + 1);
    double head = spread - (spread - value);
    return (PerchWide){head, value - head};
}

// a * b, with nothing lost.
static inline PerchWide perch_wide_product(double a, double b) {
    PerchWide x = perch_wide_split(a);
    PerchWide y = perch_wide_split(b);
    double product = a * b;
    double lost = x.head * y.head - product + x.head * y.tail + x.tail * y.head + x.tail * y.tail;
    return (PerchWide){product, lost};
}

// `factor` is a power of two, or the negative of one.
static inline PerchWide perch_wide_scale(PerchWide value, double factor) {
    return (PerchWide){value.head * factor, value.tail * factor};
}

static inline PerchWide perch_wide_add(PerchWide a, PerchWide b) {
    PerchWide sum = perch_wide_sum(a.head, b.head);
    return perch_wide_join(sum.head, sum.tail + a.tail + b.tail);
}

static inline PerchWide perch_wide_subtract(PerchWide a, PerchWide b) {
    return perch_wide_add(a, perch_wide_scale(b, -1));
}

static inline PerchWide perch_wide_multiply(PerchWide a, PerchWide b) {
    PerchWide product = perch_wide_product(a.head, b.head);
    return perch_wide_join(product.head, product.tail + (a.head * b.tail + a.tail * b.head));
}

static inline PerchWide perch_wide_divide(PerchWide a, PerchWide b) {
    double guess = a.head / b.head;
    PerchWide rest = perch_wide_subtract(a, perch_wide_multiply(b, perch_wide(guess)));
    return perch_wide_join(guess, rest.head / b.head);
}

static inline PerchWide perch_wide_sqrt(PerchWide value) {
    double guess = sqrt(value.head);
    PerchWide rest = perch_wide_subtract(value, perch_wide_product(guess, guess));
    return guess == 0 ? value : perch_wide_join(guess, rest.head / (2 * guess));
}

// MinGW's macros for these four warn of a conversion wherever they meet a double.
static inline bool perch_is_nan(double value) {
    return __builtin_isnan(value);
}

static inline bool perch_is_infinite(double value) {
    return fabs(value) == INFINITY;
}

static inline bool perch_is_finite(double value) {
    return fabs(value) < INFINITY;
}

static inline bool perch_has_minus(double value) {
    return copysign(1, value) < 0;
}

// The power of two at or below the size of `value`, which is finite and not 0.
static inline int perch_exponent_of(double value) {
    int boost = fabs(value) < 0x1p-1022 ? 54 : 0;
    double normal = boost ? value * 0x1p54 : value;
    uint64_t bits;
    memcpy(&bits, &normal, sizeof bits);
    return (int)(bits >> 52 & 0x7ff) - 1023 - boost;
}

// `value` times 2 to the `power`, which is within 2044 either way.
static inline double perch_times_two_to(double value, int power) {
    uint64_t bits[2] = {(uint64_t)(1023 + power / 2) << 52, (uint64_t)(1023 + power - power / 2)
                                                                << 52};
    double factors[2];
    memcpy(factors, bits, sizeof factors);
    return value * factors[0] * factors[1];
}
