// Exponentials and logarithms, and all that is made of them. The leading terms of each series are
// worked in two doubles, so that a power still has bits to spare after its logarithm is multiplied.
#include "base/maths/doubles.h"
#include "base/maths/wide.h"

#include <perch/math.h>

static const PerchWide ONE = {1, 0};
static const PerchWide THIRD = {0x1.5555555555555p-2, 0x1.5555555555555p-56};
static const PerchWide FIFTH = {0x1.999999999999ap-3, -0x1.999999999999ap-57};
static const PerchWide LN_2 = {0x1.62e42fefa39efp-1, 0x1.abc9e3b39803fp-56};
static const PerchWide LN_10 = {0x1.26bb1bbb55516p1, -0x1.f48ad494ea3e9p-53};
// Below this size, x^2 is lost beside x. Below the next, x^3 is.
static const double TINIEST = 0x1p-54;
static const double TINY = 0x1p-27;
// Above this, 1 is lost beside e^x.
static const double LARGE = 40;

// The number (1 + excess) * 2^power.
typedef struct Scaled {
    PerchWide excess;
    int power;
} Scaled;

// e^x, for a size of up to 1400.
static Scaled scaled_exponential(PerchWide x) {
    int power = (int)(x.head * (1 / LN_2.head) + (x.head < 0 ? -0.5 : 0.5));
    PerchWide rest = perch_wide_subtract(x, perch_wide_multiply(LN_2, perch_wide(power)));
    double later = 0;
    for (int term = 15; term > 2; term--) {
        later = (1 + later) * (rest.head * (1.0 / term));
    }
    PerchWide half_square = perch_wide_scale(perch_wide_multiply(rest, rest), 0.5);
    half_square = perch_wide_join(half_square.head, half_square.tail + half_square.head * later);
    return (Scaled){perch_wide_add(rest, half_square), power};
}

// e^(x * factor), for any x and a finite factor that is not 0.
static double exponential(double x, PerchWide factor) {
    double rough = x * factor.head;
    if (!(fabs(rough) < 800)) {
        return perch_is_nan(rough) ? NAN : rough > 0 ? INFINITY : 0;
    }
    Scaled result = scaled_exponential(perch_wide_multiply(perch_wide(x), factor));
    return perch_times_two_to(perch_wide_add(ONE, result.excess).head, result.power);
}

// e^x - 1, for a size of up to twice LARGE.
static PerchWide exponential_less_one(double x) {
    Scaled result = scaled_exponential(perch_wide(x));
    double factor = perch_times_two_to(1, result.power);
    return perch_wide_add(perch_wide_sum(factor, -1), perch_wide_scale(result.excess, factor));
}

// Of a finite number above 0, which is m * 2^power with m near 1. With s = (m - 1) / (m + 1), the
// logarithm of m is 2 * (s + s^3 / 3 + s^5 / 5 + ...).
static PerchWide logarithm(PerchWide x) {
    int power = perch_exponent_of(x.head);
    power += perch_times_two_to(x.head, -power) > 1.4142;
    PerchWide m = {perch_times_two_to(x.head, -power), perch_times_two_to(x.tail, -power)};
    PerchWide s = perch_wide_divide(perch_wide_subtract(m, ONE), perch_wide_add(m, ONE));
    PerchWide square = perch_wide_multiply(s, s);
    double later = 0;
    for (int term = 27; term > 5; term -= 2) {
        later = (later + 1.0 / term) * square.head;
    }
    PerchWide sum = perch_wide_add(FIFTH, perch_wide(later));
    sum = perch_wide_add(THIRD, perch_wide_multiply(sum, square));
    sum = perch_wide_add(ONE, perch_wide_multiply(sum, square));
    return perch_wide_add(perch_wide_multiply(LN_2, perch_wide(power)),
                          perch_wide_scale(perch_wide_multiply(sum, s), 2));
}

// Of any number, to the base whose natural logarithm is given.
static double logarithm_to(PerchWide x, PerchWide of_base) {
    if (x.head > 0 && x.head < INFINITY) {
        return perch_wide_divide(logarithm(x), of_base).head;
    }
    return x.head == 0 ? -INFINITY : x.head > 0 ? INFINITY : NAN;
}

double perch_double_exp(double x) {
    return exponential(x, ONE);
}

double perch_double_exp2(double x) {
    return exponential(x, LN_2);
}

double perch_double_exp10(double x) {
    return exponential(x, LN_10);
}

double perch_double_expm1(double x) {
    if (!(fabs(x) < 2 * LARGE)) {
        return x < 0 ? -1 : exponential(x, ONE);
    }
    return fabs(x) < TINIEST ? x : exponential_less_one(x).head;
}

double perch_double_log(double x) {
    return logarithm_to(perch_wide(x), ONE);
}

double perch_double_log2(double x) {
    return logarithm_to(perch_wide(x), LN_2);
}

double perch_double_log10(double x) {
    return logarithm_to(perch_wide(x), LN_10);
}

double perch_double_log1p(double x) {
    return fabs(x) < TINIEST ? x : logarithm_to(perch_wide_sum(1, x), ONE);
}

static bool is_whole(double value) {
    return fabs(value) >= 0x1p52 || value == (double)(int64_t)value;
}

double perch_double_pow(double x, double y) {
    if (y == 0 || x == 1) {
        return 1;
    }
    if (perch_is_nan(x) || perch_is_nan(y) || (x < 0 && perch_is_finite(x) && !is_whole(y))) {
        return NAN;
    }
    if (y == 2) {
        return x * x;
    }
    double sign = perch_has_minus(x) && is_whole(y) && !is_whole(y / 2) ? -1 : 1;
    if (x == 0 || perch_is_infinite(x)) {
        return (x == 0) == (y < 0) ? sign * INFINITY : sign * 0;
    }
    return x == -1 ? sign : sign * exponential(y, logarithm(perch_wide(fabs(x))));
}

double perch_double_cbrt(double x) {
    if (x == 0 || !perch_is_finite(x)) {
        return perch_is_nan(x) ? NAN : x;
    }
    return copysign(exponential(1, perch_wide_multiply(logarithm(perch_wide(fabs(x))), THIRD)), x);
}

// (e^size + sign * e^-size) / 2.
static double hyperbolic(double size, double sign) {
    if (size > LARGE) {
        return size > 800 ? INFINITY : exponential(1, perch_wide_subtract(perch_wide(size), LN_2));
    }
    PerchWide rising = perch_wide_add(exponential_less_one(size), ONE);
    return perch_wide_add(rising, perch_wide_divide(perch_wide(sign), rising)).head / 2;
}

double perch_double_sinh(double x) {
    if (perch_is_nan(x)) {
        return NAN;
    }
    return fabs(x) < TINY ? x : copysign(hyperbolic(fabs(x), -1), x);
}

double perch_double_cosh(double x) {
    return perch_is_nan(x) ? NAN : hyperbolic(fabs(x), 1);
}

double perch_double_tanh(double x) {
    if (!(fabs(x) < LARGE)) {
        return perch_is_nan(x) ? NAN : copysign(1, x);
    }
    if (fabs(x) < TINY) {
        return x;
    }
    PerchWide over = exponential_less_one(2 * fabs(x));
    return copysign(perch_wide_divide(over, perch_wide_add(over, perch_wide(2))).head, x);
}

// The logarithm of size + sqrt(size^2 + sign).
static double inverse_hyperbolic(double size, double sign) {
    if (size > 0x1p30) {
        return perch_is_infinite(size) ? size
                                       : perch_wide_add(logarithm(perch_wide(size)), LN_2).head;
    }
    PerchWide square = perch_wide_add(perch_wide_product(size, size), perch_wide(sign));
    return logarithm(perch_wide_add(perch_wide(size), perch_wide_sqrt(square))).head;
}

double perch_double_asinh(double x) {
    if (perch_is_nan(x)) {
        return NAN;
    }
    return fabs(x) < TINY ? x : copysign(inverse_hyperbolic(fabs(x), 1), x);
}

double perch_double_acosh(double x) {
    return x >= 1 ? inverse_hyperbolic(x, -1) : NAN;
}

double perch_double_atanh(double x) {
    if (!(fabs(x) < 1)) {
        return fabs(x) == 1 ? x * INFINITY : NAN;
    }
    if (fabs(x) < TINY) {
        return x;
    }
    PerchWide ratio = perch_wide_divide(perch_wide_sum(1, fabs(x)), perch_wide_sum(1, -fabs(x)));
    return copysign(logarithm(ratio).head / 2, x);
}

float perch_pow(float base, float exponent) {
    return (float)perch_double_pow(base, exponent);
}

float perch_exp(float exponent) {
    return (float)perch_double_exp(exponent);
}

float perch_log(float value) {
    return (float)perch_double_log(value);
}

float perch_log2(float value) {
    return (float)perch_double_log2(value);
}

float perch_log10(float value) {
    return (float)perch_double_log10(value);
}
