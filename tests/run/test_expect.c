// Expectations, and bringing them up to date.
#include "support/check.h"

#include "run/toy.h"

#include <stdio.h>

// Whether a condition holds when the observed `level` is as given.
static bool holds(const char *level, const char *condition) {
    char text[200];
    snprintf(text, sizeof text, "set level=%s\n1 expect level%s", level, condition);
    return toy_play(text)->missed == 0;
}

TEST(an_expectation_is_checked_after_the_step_of_its_tick) {
    assert_int_equal(toy_play("5 jump\n4 expect jumps=0\n5 expect jumps=1 tick=5")->missed, 0);
}

TEST(each_relation_holds_on_its_own_side) {
    static const char *const CASES[][2] = {{"=5", ".y."},    {"==5", ".y."},  {"!=5", "y.y"},
                                           {"<5", "y.."},    {"<=5", "yy."},  {">5", "..y"},
                                           {" >= 5", ".yy"}, {"!=6~1", "y.."}};
    static const char *const LEVELS[] = {"4", "5", "6"};
    for (int i = 0; i < COUNT(CASES); i++) {
        for (int level = 0; level < COUNT(LEVELS); level++) {
            assert_int_equal(holds(LEVELS[level], CASES[i][0]), CASES[i][1][level] == 'y');
        }
    }
}

TEST(numbers_compare_as_32_bit_floats) {
    assert_true(holds("0.1", "=0.10000000149"));
    assert_true(holds("16777216", "=16777217"));
    assert_false(holds("0.1", ">0.1"));
    assert_false(holds("0.1", "=0.10000001"));
}

TEST(a_value_on_either_bound_of_a_tolerance_passes) {
    for (int centre = -40; centre <= 40; centre++) {
        for (int tolerance = 1; tolerance <= 9; tolerance += 2) {
            char condition[40];
            char low[20];
            char high[20];
            snprintf(condition, sizeof condition, "=%de-1~%de-1", centre, tolerance);
            snprintf(low, sizeof low, "%de-1", centre - tolerance);
            snprintf(high, sizeof high, "%de-1", centre + tolerance);
            if (!holds(low, condition) || !holds(high, condition)) {
                fail_msg("%s or %s fails %s", low, high, condition);
            }
        }
    }
}

TEST(a_value_just_beyond_a_tolerance_fails) {
    assert_false(holds("210.60002", "=210.5~0.1"));
    assert_false(holds("210.39998", "=210.5 ~ 0.1"));
}

TEST(words_compare_with_or_without_quotes) {
    assert_int_equal(toy_play("1 expect mood=calm mood=\"calm\" mood='Calm' mood!=cal")->missed, 0);
    assert_int_equal(toy_play("1 expect mood=calmer mood!=calm")->missed, 2);
    assert_int_equal(toy_play("set mood=3\n1 expect mood=\"say \"\"hi\"\"\"")->missed, 0);
}

TEST(a_range_is_checked_at_each_of_its_ticks) {
    assert_int_equal(toy_play("1 +right\n1..9/2 expect x<5")->missed, 3);
}

TEST(a_miss_names_line_tick_value_expected_and_actual) {
    const Played *played = toy_play("1 +right\n7 expect jumps=0 x=2.5~0.1");
    assert_int_equal(played->last_miss.line, 2);
    assert_string_equal(played->last_miss.cause, "tick 7: expected x=2.5~0.1, actual x=7");
}

TEST(an_expectation_that_makes_no_sense_is_refused) {
    static const char *const CASES[][2] = {
        {"1 expect helth=1", "1: unknown observed value \"helth\"; the nearest is \"health\""},
        {"1 expect x=far", "1: x is a number"},
        {"1 expect mood<1", "1: mood is a word"},
        {"1 expect x<far", "needs a number"},
        {"1 expect x=1~-1", "a tolerance of 0 or more"},
        {"1 expect x<1~1", "~ must follow = or !="},
        {"1 expect x", "expected \"name=value\""},
        {"1 expect mood=\"calm", "expected \"name=value\""},
        {"1 expect", "expect needs something"},
    };
    for (int i = 0; i < COUNT(CASES); i++) {
        assert_contains(toy_refusal(CASES[i][0]), CASES[i][1]);
    }
}

TEST(an_update_changes_what_failed_and_keeps_comments_order_and_line_endings) {
    const Played *played = toy_play("\ufeff# top\r\n9   expect  x = 9 # kept\r\n\r\n"
                                    "  4 expect jumps<1 x=0~0.5 mood=sad  # why\r\n1 +right\n"
                                    "2 expect x>7");
    assert_string_equal(played->updated, "\ufeff# top\r\n9   expect  x = 9 # kept\r\n\r\n"
                                         "  4 expect jumps<1 x=4~0.5 mood=calm  # why\r\n1 +right\n"
                                         "2 expect x=2");
}

TEST(an_updated_replay_passes_whatever_the_values_are) {
    static const char *const TEXTS[] = {"set mood=4\n1 expect mood=calm x!=0 # why",
                                        "set mood=3\n1 expect mood=\"say \"\"hi\"\"\" x=1",
                                        "set level=1 divisor=0\n1 expect level=1~0.5"};
    static char updated[TOY_TEXT];
    for (int i = 0; i < COUNT(TEXTS); i++) {
        const Played *played = toy_play(TEXTS[i]);
        assert_true(played->missed > 0);
        memcpy(updated, played->updated, sizeof updated);
        assert_int_equal(toy_play(updated)->missed, 0);
    }
}

RUN_TESTS(CASE(an_expectation_is_checked_after_the_step_of_its_tick),
          CASE(each_relation_holds_on_its_own_side), CASE(numbers_compare_as_32_bit_floats),
          CASE(a_value_on_either_bound_of_a_tolerance_passes),
          CASE(a_value_just_beyond_a_tolerance_fails), CASE(words_compare_with_or_without_quotes),
          CASE(a_range_is_checked_at_each_of_its_ticks),
          CASE(a_miss_names_line_tick_value_expected_and_actual),
          CASE(an_expectation_that_makes_no_sense_is_refused),
          CASE(an_update_changes_what_failed_and_keeps_comments_order_and_line_endings),
          CASE(an_updated_replay_passes_whatever_the_values_are))
