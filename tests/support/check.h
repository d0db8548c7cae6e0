// cmocka, with the headers that it wants first, and a few more assertions.
#ifndef TESTS_CHECK_H
#define TESTS_CHECK_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include <string.h>

#define TEST(name) static void name(void **unused)
#define CASE(name) cmocka_unit_test(name)
#define COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))

// The whole of a test program's `main`.
#define RUN_TESTS(...)                                    \
    int main(void) {                                      \
        const struct CMUnitTest tests[] = {__VA_ARGS__};  \
        return cmocka_run_group_tests(tests, NULL, NULL); \
    }

#define assert_contains(text, part) check_contains(text, part, __FILE__, __LINE__)
// Unlike cmocka's assert_float_equal, this fails on NaN.
#define assert_near(actual, expected, tolerance) \
    check_near(actual, expected, tolerance, __FILE__, __LINE__)

void check_contains(const char *text, const char *part, const char *file, int line);
void check_near(double actual, double expected, double tolerance, const char *file, int line);

#endif
