// Perch's own forms of the C library's functions, against that library's long double ones.
#include "support/check.h"

#include "base/maths/doubles.h"

#include <perch/math.h>
#include <perch/random.h>

#include <float.h>
#include <math.h>

enum { ROUNDS = 4000 };

#define FUNCTION(name) \
    { #name, perch_double_##name, name##l }

static const struct {
    const char *name;
    double (*own)(double);
    long double (*real)(long double);
} UNARY[] = {
    FUNCTION(sin),   FUNCTION(cos),   FUNCTION(tan),  FUNCTION(asin),  FUNCTION(acos),
    FUNCTION(atan),  FUNCTION(sinh),  FUNCTION(cosh), FUNCTION(tanh),  FUNCTION(asinh),
    FUNCTION(acosh), FUNCTION(atanh), FUNCTION(exp),  FUNCTION(exp2),  FUNCTION(exp10),
    FUNCTION(expm1), FUNCTION(log),   FUNCTION(log2), FUNCTION(log10), FUNCTION(log1p),
    FUNCTION(cbrt),
};

static const struct {
    const char *name;
    double (*own)(double, double);
    long double (*real)(long double, long double);
} BINARY[] = {FUNCTION(atan2), FUNCTION(pow), FUNCTION(hypot)};

// Zeros and infinities must match with their signs, and a NaN must be the positive one.
static void check(const char *name, double x, double y, double own, long double real) {
    double nearest = (double)real;
    bool holds = own == nearest && !signbit(own) == !signbit(nearest);
    if (isnan(nearest)) {
        holds = isnan(own) && !signbit(own);
    } else if (!holds && real != 0 && isfinite(nearest)) {
        double ulp = fabs(nearest) < DBL_MIN ? DBL_TRUE_MIN : ldexp(1, ilogb(nearest) - 52);
        holds = fabsl(own - real) / ulp < (LDBL_MANT_DIG > 53 ? 0.9 : 2.5);
    }
    if (!holds) {
        fail_msg("%s(%a, %a) is %a, not %La", name, x, y, own, real);
    }
}

static void check_unary(double x) {
    for (int i = 0; i < COUNT(UNARY); i++) {
        check(UNARY[i].name, x, 0, UNARY[i].own(x), UNARY[i].real(x));
    }
}

static void check_binary(double x, double y) {
    for (int i = 0; i < COUNT(BINARY); i++) {
        check(BINARY[i].name, x, y, BINARY[i].own(x, y), BINARY[i].real(x, y));
    }
}

// Of either sign, with all 53 bits, and spread evenly over the powers of two that are given.
static double any(PerchRandom *random, int least, int most) {
    double digits = 1 + perch_random_int(random, 0, (1 << 26) - 1) * 0x1p-26;
    digits += perch_random_int(random, 0, (1 << 26) - 1) * 0x1p-52;
    digits *= perch_random_int(random, 0, 1) ? 1 : -1;
    return ldexp(digits, perch_random_int(random, least, most));
}

TEST(each_function_of_one_number_is_within_an_ulp) {
    PerchRandom random = perch_random_start(1, 0);
    for (int i = 0; i < ROUNDS; i++) {
        check_unary(any(&random, -3, 2));
        check_unary(any(&random, -60, 10));
        check_unary(any(&random, -1074, 1023));
        check_unary((i % 2 ? 1 : -1) + any(&random, -53, -1));
    }
}

TEST(trigonometry_stays_accurate_beside_its_zeros) {
    for (int quarters = 1; quarters < ROUNDS; quarters++) {
        check_unary(quarters * M_PI_2);
    }
    check_unary(ldexp(6381956970095103, 797)); // No double is nearer to a multiple of pi / 2.
}

TEST(each_function_of_two_numbers_is_within_an_ulp) {
    PerchRandom random = perch_random_start(2, 0);
    for (int i = 0; i < ROUNDS; i++) {
        double x = any(&random, -4, 4);
        check_binary(x, any(&random, -4, 4));
        check_binary(x, perch_random_int(&random, -300, 300));
        x = any(&random, -1074, 1023);
        check_binary(x, any(&random, -1074, 1023));
        check_binary(x, x * any(&random, -60, 0));
        // Powers whose logarithm is large magnify every error in it.
        x = 1 + any(&random, i % 2 ? -50 : -3, -2);
        check_binary(x, any(&random, 8, 9) / log(x));
    }
}

TEST(zeros_infinities_nan_and_the_ends_of_each_range_are_as_c_asks) {
    const double sizes[] = {0,          DBL_TRUE_MIN, DBL_MIN, 0.5,      1,      2,
                            3,          709.7,        710.4,   745.1,    1023.9, 1074,
                            0x1p52 + 1, 0x1p53,       DBL_MAX, INFINITY, NAN};
    for (int i = 0; i < 2 * COUNT(sizes); i++) {
        double x = i % 2 ? -sizes[i / 2] : sizes[i / 2];
        check_unary(x);
        for (int j = 0; j < COUNT(sizes); j++) {
            check_binary(x, sizes[j]);
            check_binary(x, -sizes[j]);
        }
    }
}

TEST(whole_powers_and_their_roots_are_exact) {
    for (int64_t base = 2; base < 2000; base++) {
        int exponent = 1;
        for (int64_t power = base; power < (1LL << 52); power *= base, exponent++) {
            assert_near(perch_double_pow((double)base, exponent), (double)power, 0);
            assert_near(perch_double_pow((double)-base, exponent),
                        (double)(exponent % 2 ? -power : power), 0);
        }
        double side = (double)base;
        assert_near(perch_double_pow(side * side, 0.5), side, 0);
        assert_near(perch_double_cbrt(-side * side * side), -side, 0);
        assert_near(perch_double_hypot(side * side - 1, 2 * side), side * side + 1, 0);
    }
}

TEST(powers_of_two_and_ten_and_their_logarithms_are_exact) {
    for (int exponent = -1074; exponent < 1024; exponent++) {
        assert_near(perch_double_exp2(exponent), ldexp(1, exponent), 0);
        assert_near(perch_double_pow(2, exponent), ldexp(1, exponent), 0);
        assert_near(perch_double_log2(ldexp(1, exponent)), exponent, 0);
    }
    double power = 1;
    for (int exponent = 0; exponent <= 22; exponent++, power *= 10) {
        assert_near(perch_double_exp10(exponent), power, 0);
        assert_near(perch_double_pow(10, exponent), power, 0);
        assert_near(perch_double_pow(10, -exponent), 1 / power, 0);
        assert_near(perch_double_log10(power), exponent, 0);
        assert_near(perch_double_log10(1 / power), -exponent, 0);
    }
}

TEST(the_public_functions_give_the_nearest_float) {
    assert_near(perch_tan(1), (float)tan(1), 0);
    assert_near(perch_asin(0.5f), (float)(M_PI / 6), 0);
    assert_near(perch_acos(0.5f), (float)(M_PI / 3), 0);
    assert_near(perch_pow(-2, 3), -8, 0);
    assert_near(perch_exp(1), (float)M_E, 0);
    assert_near(perch_log(2), (float)M_LN2, 0);
    assert_near(perch_log2(8), 3, 0);
    assert_near(perch_log10(1000), 3, 0);
}

TEST(the_public_trigonometry_never_gives_nan) {
    assert_near(perch_acos(1.0000001f), 0, 0);
    assert_near(perch_asin(-2), -PERCH_PI / 2, 0);
    assert_near(perch_tan(INFINITY), 0, 0);
    assert_near(perch_tan(NAN), 0, 0);
}

RUN_TESTS(CASE(each_function_of_one_number_is_within_an_ulp),
          CASE(trigonometry_stays_accurate_beside_its_zeros),
          CASE(each_function_of_two_numbers_is_within_an_ulp),
          CASE(zeros_infinities_nan_and_the_ends_of_each_range_are_as_c_asks),
          CASE(whole_powers_and_their_roots_are_exact),
          CASE(powers_of_two_and_ten_and_their_logarithms_are_exact),
          CASE(the_public_functions_give_the_nearest_float),
          CASE(the_public_trigonometry_never_gives_nan))
