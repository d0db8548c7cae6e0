#include "support/check.h"

#include "base/number.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>

static float from_bits(uint32_t bits) {
    float number;
    memcpy(&number, &bits, sizeof number);
    return number;
}

// Traces are read by strtof, by JSON parsers that go through a double, and by Perch itself.
static void check_reads_back(float number) {
    PerchNumberText printed = perch_number_text(number);
    float own;
    if (!perch_number_read_typed(perch_span_of(printed.text), &own) || own != number ||
        strtof(printed.text, NULL) != number || (float)strtod(printed.text, NULL) != number) {
        fail_msg("%a prints as %s", number, printed.text);
    }
}

TEST(two_million_floats_of_every_size_read_back_exactly) {
    for (uint64_t bits = 0; bits <= UINT32_MAX; bits += 2111) {
        float number = from_bits((uint32_t)bits);
        if (isfinite(number)) {
            check_reads_back(number);
        }
    }
}

TEST(floats_around_each_power_of_two_read_back_exactly) {
    for (uint32_t exponent = 1; exponent < 255; exponent++) {
        for (uint32_t offset = 0; offset < 7; offset++) {
            check_reads_back(from_bits((exponent << 23) + offset - 3));
        }
    }
    check_reads_back(FLT_MAX);
    check_reads_back(-FLT_TRUE_MIN);
}

TEST(a_decimal_that_readers_round_differently_is_never_printed) {
    // 7.038531e-26 is the first of these to strtof, and the second by way of a double.
    check_reads_back(from_bits(0x15ae43fd));
    check_reads_back(from_bits(0x15ae43fe));
}

TEST(numbers_print_as_people_write_them) {
    static const struct {
        float number;
        const char *text;
    } CASES[] = {
        {0, "0"},          {-0.0f, "0"},           {0.42f, "0.42"},      {-7.6f, "-7.6"},
        {1500, "1500"},    {16777215, "16777215"}, {1e9f, "1000000000"}, {0.001f, "0.001"},
        {1e-10f, "1e-10"}, {-2.5e20f, "-2.5e20"},  {INFINITY, "inf"},    {-INFINITY, "-inf"},
        {NAN, "nan"}};
    for (int i = 0; i < COUNT(CASES); i++) {
        assert_string_equal(perch_number_text(CASES[i].number).text, CASES[i].text);
    }
}

TEST(typed_forms_read_as_the_same_number) {
    static const char *const FORMS[] = {
        "0.42",  "+0.42", ".42",    "0,42",   ",42",      "0.42f",
        "0,42F", "42e-2", "4.2E-1", "00.420", "0.042e+1", "0.41999998688697814941406250000"};
    for (int i = 0; i < COUNT(FORMS); i++) {
        float number = 0;
        assert_true(perch_number_read_typed(perch_span_of(FORMS[i]), &number));
        assert_near(number, 0.42f, 0);
    }
}

TEST(what_is_not_wholly_one_finite_float_is_refused) {
    static const char *const TEXTS[] = {
        "",    "-",   ".",   "f",   "1.2.3", "1,234.5", "1 000", "1e",    "1e+",    "0x10",
        "nan", "inf", "--1", "5px", "1ff",   "4e38",    "-4e38", "1e999", "1e99999"};
    for (int i = 0; i < COUNT(TEXTS); i++) {
        float number;
        if (perch_number_read_typed(perch_span_of(TEXTS[i]), &number)) {
            fail_msg("\"%s\" was read as %g", TEXTS[i], number);
        }
    }
}

TEST(the_strict_reader_takes_no_comma_or_suffix) {
    double number;
    assert_true(perch_number_read(perch_span_of("-1.5e3"), &number));
    assert_near(number, -1500, 0);
    assert_false(perch_number_read(perch_span_of("1,5"), &number));
    assert_false(perch_number_read(perch_span_of("1.5f"), &number));
}

TEST(whole_numbers_reach_their_limit_and_never_wrap) {
    uint64_t number;
    assert_true(
        perch_number_read_whole(perch_span_of("18446744073709551615"), UINT64_MAX, &number));
    assert_true(number == UINT64_MAX);
    assert_false(
        perch_number_read_whole(perch_span_of("18446744073709551616"), UINT64_MAX, &number));
    assert_false(perch_number_read_whole(perch_span_of("6"), 5, &number));
    assert_false(perch_number_read_whole(perch_span_of("-1"), 5, &number));
    assert_false(perch_number_read_whole(perch_span_of(""), 5, &number));
}

TEST(switches_have_several_spellings) {
    static const char *const WORDS[] = {"False", "TRUE", "no", "Yes", "OFF", "on", "0", "1"};
    bool on;
    for (int i = 0; i < COUNT(WORDS); i++) {
        assert_true(perch_number_read_switch(perch_span_of(WORDS[i]), &on));
        assert_int_equal(on, i % 2);
    }
    assert_false(perch_number_read_switch(perch_span_of("2"), &on));
}

RUN_TESTS(CASE(two_million_floats_of_every_size_read_back_exactly),
          CASE(floats_around_each_power_of_two_read_back_exactly),
          CASE(a_decimal_that_readers_round_differently_is_never_printed),
          CASE(numbers_print_as_people_write_them), CASE(typed_forms_read_as_the_same_number),
          CASE(what_is_not_wholly_one_finite_float_is_refused),
          CASE(the_strict_reader_takes_no_comma_or_suffix),
          CASE(whole_numbers_reach_their_limit_and_never_wrap),
          CASE(switches_have_several_spellings))
