#include "base/maths/doubles.h"
#include "base/maths/series.h"
#include "base/maths/wide.h"

#include <perch/math.h>

static const PerchWide HALF_PI = {0x1.921fb54442d18p0, 0x1.1a62633145c07p-54};
// Below this size, x^3 is lost beside x.
static const double TINY = 0x1p-27;

// An angle as whole quarter turns, and the radians that are left: at most pi / 4 either way.
typedef struct Angle {
    unsigned quarters;
    PerchWide rest;
} Angle;

// 32 bits of 2 / pi, from the one that is worth 2^-first.
static uint32_t two_over_pi(int first) {
    static const uint32_t BITS[] = {
        0,          0,          0xa2f9836e, 0x4e441529, 0xfc2757d1, 0xf534ddc0, 0xdb629599,
        0x3c439041, 0xfe5163ab, 0xdebbc561, 0xb7246e3a, 0x424dd2e0, 0x06492eea, 0x09d1921c,
        0xfe1deb1c, 0xb129a73e, 0xe88235f5, 0x2ebb4484, 0xe99c7026, 0xb45f7e41, 0x3991d639,
        0x835339f4, 0x9c845f8b, 0xbdf9283b, 0x1ff897ff, 0xde05980f, 0xef2f118b, 0x5a0a6d1f,
        0x6d367ecf, 0x27cb09b7, 0x4f463f66, 0x9e5fea2d, 0x7527bac7, 0xebe5f17b, 0x3d0739f7,
        0x8a5292ea, 0x6bfb5fb1, 0x1f8d5d08, 0x56033046,
    };
    unsigned at = (unsigned)(first + 63);
    return (uint32_t)(((uint64_t)BITS[at / 32] << 32 | BITS[at / 32 + 1]) >> (32 - at % 32));
}

// Payne and Hanek's way, for any finite size: it is multiplied by 2 / pi in whole numbers, without
// the leading bits of that, which would only add whole turns.
static Angle reduce(double size) {
    enum { WORDS = 6, QUARTER = 1 << 30 };
    if (size <= HALF_PI.head / 2) {
        return (Angle){0, perch_wide(size)};
    }
    int power = perch_exponent_of(size) - 52;
    uint64_t digits = (uint64_t)(int64_t)perch_times_two_to(size, -power);
    uint32_t turn[WORDS]; // The share of a turn, with its largest word first.
    uint64_t carry = 0;
    for (int i = WORDS - 1; i >= 0; i--) {
        uint64_t word = two_over_pi(power - 1 + 32 * i);
        uint64_t low = (digits & UINT32_MAX) * word + (carry & UINT32_MAX);
        turn[i] = (uint32_t)low;
        carry = (digits >> 32) * word + (low >> 32) + (carry >> 32);
    }
    double unit = 1.0 / QUARTER;
    unsigned nearest = (unsigned)(turn[0] * unit + 0.5);
    PerchWide rest = perch_wide(turn[0] * unit - nearest);
    for (int i = 1; i < WORDS - 1; i++) {
        unit *= 0x1p-32;
        PerchWide sum = perch_wide_join(rest.head, turn[i] * unit);
        rest = (PerchWide){sum.head, sum.tail + rest.tail};
    }
    return (Angle){nearest, perch_wide_multiply(rest, HALF_PI)};
}

// The sine of an angle plus some quarter turns.
static PerchWide sine(Angle angle, unsigned quarter_turns) {
    unsigned quadrant = angle.quarters + quarter_turns;
    PerchWide x = angle.rest;
    double series =
        quadrant & 1 ? perch_sine_series(x.head, 2, 18) / 2 : perch_sine_series(x.head, 3, 19) / 6;
    PerchWide result = perch_wide_multiply(perch_wide_multiply(x, x), perch_wide(-series));
    result = perch_wide_add(perch_wide(1), result);
    if (!(quadrant & 1)) {
        result = perch_wide_multiply(result, x);
    }
    return perch_wide_scale(result, quadrant & 2 ? -1 : 1);
}

double perch_double_sin(double x) {
    if (!perch_is_finite(x)) {
        return NAN;
    }
    return fabs(x) < TINY ? x : sine(reduce(fabs(x)), x < 0 ? 2 : 0).head;
}

double perch_double_cos(double x) {
    return perch_is_finite(x) ? sine(reduce(fabs(x)), 1).head : NAN;
}

double perch_double_tan(double x) {
    if (!perch_is_finite(x)) {
        return NAN;
    }
    Angle angle = reduce(fabs(x));
    return fabs(x) < TINY ? x : perch_wide_divide(sine(angle, x < 0 ? 2 : 0), sine(angle, 1)).head;
}

// The arctangent of a ratio from 0 to 1.
static PerchWide arctangent(PerchWide over, PerchWide under) {
    // Above tan(pi / 8), measure from 45 degrees instead.
    bool folded = over.head > 0.4142 * under.head;
    PerchWide x =
        folded ? perch_wide_divide(perch_wide_subtract(over, under), perch_wide_add(over, under))
               : perch_wide_divide(over, under);
    double rest = x.head * x.head * (x.head + 3 * x.tail) * perch_arctangent_series(x.head, 3, 45);
    PerchWide angle = perch_wide_add(x, perch_wide(-rest));
    return folded ? perch_wide_add(perch_wide_scale(HALF_PI, 0.5), angle) : angle;
}

// The angle, from 0 to pi, of a vector whose length is near 1 and which does not point up.
static double angle_of(PerchWide down, PerchWide across, bool leftward) {
    PerchWide angle = down.head <= across.head
                          ? arctangent(down, across)
                          : perch_wide_subtract(HALF_PI, arctangent(across, down));
    return (leftward ? perch_wide_subtract(perch_wide_scale(HALF_PI, 2), angle) : angle).head;
}

double perch_double_atan2(double y, double x) {
    if (perch_is_nan(x) || perch_is_nan(y)) {
        return NAN;
    }
    double down = fabs(y);
    double across = y == 0 ? 1 : fabs(x);
    if (perch_is_infinite(x) || perch_is_infinite(y)) {
        down = perch_is_infinite(y) ? 1 : 0;
        across = perch_is_infinite(x) ? 1 : 0;
    }
    bool leftward = perch_has_minus(x);
    if (!leftward && down < across * 0x1p-60) {
        return copysign(down / across, y);
    }
    int power = perch_exponent_of(down > across ? down : across);
    return copysign(angle_of(perch_wide(perch_times_two_to(down, -power)),
                             perch_wide(perch_times_two_to(across, -power)), leftward),
                    y);
}

double perch_double_atan(double x) {
    return perch_double_atan2(x, 1);
}

// The other side of a right triangle whose longest is 1.
static PerchWide other_side(double side) {
    return perch_wide_sqrt(perch_wide_subtract(perch_wide(1), perch_wide_product(side, side)));
}

double perch_double_asin(double x) {
    if (!(fabs(x) <= 1)) {
        return NAN;
    }
    return fabs(x) < TINY ? x : copysign(angle_of(perch_wide(fabs(x)), other_side(x), false), x);
}

double perch_double_acos(double x) {
    return fabs(x) <= 1 ? angle_of(other_side(x), perch_wide(fabs(x)), x < 0) : NAN;
}

double perch_double_hypot(double x, double y) {
    if (!perch_is_finite(x) || !perch_is_finite(y)) {
        return perch_is_infinite(x) || perch_is_infinite(y) ? INFINITY : NAN;
    }
    if (x == 0 && y == 0) {
        return 0;
    }
    int power = perch_exponent_of(fabs(x) > fabs(y) ? x : y);
    x = perch_times_two_to(x, -power);
    y = perch_times_two_to(y, -power);
    PerchWide square = perch_wide_add(perch_wide_product(x, x), perch_wide_product(y, y));
    return perch_times_two_to(perch_wide_sqrt(square).head, power);
}

float perch_tan(float radians) {
    return fabsf(radians) < 1e15f ? (float)perch_double_tan(radians) : 0;
}

float perch_asin(float value) {
    return (float)perch_double_asin(perch_clamp(value, -1, 1));
}

float perch_acos(float value) {
    return (float)perch_double_acos(perch_clamp(value, -1, 1));
}
