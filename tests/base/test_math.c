#include "support/check.h"

#include <perch/math.h>
#include <perch/random.h>

#include <float.h>
#include <math.h>

enum { LIMIT = 1 << 29 };

static void assert_within_an_ulp(float actual, double exact) {
    float size = fabsf((float)exact);
    assert_near(actual, exact, nextafterf(size, INFINITY) - size);
}

static void check_angle(float radians) {
    assert_within_an_ulp(perch_sin(radians), sin((double)radians));
    assert_within_an_ulp(perch_cos(radians), cos((double)radians));
}

// Spread evenly over the orders of magnitude from 2^-30 to 2^`most_power`.
static float any_size(PerchRandom *random, int most_power) {
    float digits = perch_random_float(random, -1, 1);
    return ldexpf(digits, perch_random_int(random, -30, most_power));
}

TEST(sine_and_cosine_are_within_an_ulp_up_to_a_million_radians) {
    PerchRandom random = perch_random_start(1, 0);
    for (int i = 0; i < 100000; i++) {
        check_angle(any_size(&random, 20));
    }
}

TEST(sine_and_cosine_stay_accurate_beside_their_zeros) {
    for (int quarters = -100000; quarters <= 100000; quarters++) {
        check_angle((float)(quarters * M_PI_2));
    }
}

TEST(angles_without_meaning_count_as_zero) {
    const float angles[] = {NAN, INFINITY, -INFINITY, FLT_MAX, -1e20f};
    for (int i = 0; i < COUNT(angles); i++) {
        assert_near(perch_sin(angles[i]), 0, 0);
        assert_near(perch_cos(angles[i]), 1, 0);
    }
}

TEST(atan2_is_within_an_ulp_in_every_quadrant) {
    PerchRandom random = perch_random_start(2, 0);
    for (int i = 0; i < 100000; i++) {
        float y = any_size(&random, 30);
        float x = i % 2 ? any_size(&random, 30) : y * perch_random_float(&random, -3, 3);
        assert_within_an_ulp(perch_atan2(y, x), atan2((double)y, x));
    }
}

TEST(atan2_knows_the_axes_and_never_gives_nan) {
    assert_near(perch_atan2(0, 0), 0, 0);
    assert_near(perch_atan2(0, -2), PERCH_PI, 0);
    assert_near(perch_atan2(-2, 0), -PERCH_PI / 2, 0);
    assert_near(perch_atan2(INFINITY, INFINITY), PERCH_PI / 4, 0);
    assert_near(perch_atan2(NAN, NAN), 0, 0);
}

static void check_rounding(float value) {
    assert_near(perch_floor(value), floorf(value), 0);
    assert_near(perch_ceil(value), ceilf(value), 0);
    assert_near(perch_round(value), floor(value + 0.5), 0);
}

TEST(floor_ceil_and_round_agree_with_libm) {
    PerchRandom random = perch_random_start(3, 0);
    for (int i = 0; i < 100000; i++) {
        check_rounding(any_size(&random, 29));
    }
}

TEST(rounding_is_right_on_either_side_of_each_half) {
    for (int halves = -20; halves <= 20; halves++) {
        float value = (float)halves / 2;
        check_rounding(value);
        check_rounding(nextafterf(value, INFINITY));
        check_rounding(nextafterf(value, -INFINITY));
    }
}

TEST(rounding_nan_and_huge_floats_stays_within_the_limit) {
    int (*const roundings[])(float) = {perch_floor, perch_ceil, perch_round};
    const float huge[] = {6e8f, 3e9f, FLT_MAX, INFINITY};
    for (int kind = 0; kind < COUNT(roundings); kind++) {
        for (int i = 0; i < COUNT(huge); i++) {
            assert_int_equal(roundings[kind](huge[i]), LIMIT);
            assert_int_equal(roundings[kind](-huge[i]), -LIMIT);
        }
        assert_near(roundings[kind](NAN), 0, LIMIT);
    }
}

TEST(clamp_keeps_within_its_range_and_turns_nan_to_the_low_end) {
    assert_near(perch_clamp(1, 2, 5), 2, 0);
    assert_near(perch_clamp(3, 2, 5), 3, 0);
    assert_near(perch_clamp(9, 2, 5), 5, 0);
    assert_near(perch_clamp(NAN, 2, 5), 2, 0);
}

TEST(vectors_add_scale_blend_and_have_a_length) {
    PerchVec2 a = {1, 2};
    PerchVec2 b = {7, 10};
    assert_near(perch_vec2_length(perch_vec2_subtract(b, a)), 10, 0);
    PerchVec2 sum = perch_vec2_add(perch_vec2_scale(a, 3), perch_vec2_lerp(a, b, 0.25f));
    assert_near(sum.x, 5.5, 0);
    assert_near(sum.y, 10, 0);
}

TEST(boxes_own_their_top_and_left_edges_only) {
    PerchBox box = perch_box_around((PerchVec2){2, 3}, 4, 6);
    assert_true(perch_box_contains(box, (PerchVec2){0, 0}));
    assert_false(perch_box_contains(box, (PerchVec2){4, 0}));
    assert_false(perch_box_contains(box, (PerchVec2){0, 6}));
    assert_false(perch_box_overlaps(box, (PerchBox){4, 0, 1, 1}));
    assert_false(perch_box_overlaps(box, (PerchBox){0, -1, 1, 1}));
    assert_true(perch_box_overlaps(box, (PerchBox){3.9f, 5.9f, 1, 1}));
}

static float whole(PerchRandom *random, int low, int high) {
    return (float)perch_random_int(random, low, high);
}

static PerchBox any_box(PerchRandom *random) {
    PerchBox box;
    box.x = whole(random, -6, 6);
    box.y = whole(random, -6, 6);
    box.width = whole(random, 1, 6);
    box.height = whole(random, 1, 6);
    return box;
}

// Small whole numbers make touching and standing still common, and no overlap briefer than a step.
TEST(a_sweep_finds_what_tiny_steps_find) {
    enum { STEPS = 512 };
    PerchRandom random = perch_random_start(4, 0);
    int hits = 0;
    for (int i = 0; i < 5000; i++) {
        PerchBox box = any_box(&random);
        PerchBox obstacle = any_box(&random);
        PerchVec2 move;
        move.x = whole(&random, -12, 12);
        move.y = whole(&random, -12, 12);
        PerchSweep expected = {0};
        for (int step = 0; step <= STEPS; step++) {
            float time = (float)step / STEPS;
            PerchBox at = {box.x + move.x * time, box.y + move.y * time, box.width, box.height};
            if (perch_box_overlaps(at, obstacle)) {
                expected = (PerchSweep){true, expected.hit ? expected.enter : time, time};
            }
        }
        PerchSweep sweep = perch_box_sweep(box, move, obstacle);
        assert_int_equal(sweep.hit, expected.hit);
        assert_near(sweep.enter, expected.enter, 1.0 / STEPS);
        assert_near(sweep.leave, expected.leave, 1.0 / STEPS);
        hits += sweep.hit;
    }
    assert_in_range(hits, 1000, 4000);
}

TEST(a_fast_box_does_not_tunnel_through_a_thin_wall) {
    PerchBox wall = {5000, 0, 0.1f, 1};
    assert_true(perch_box_sweep((PerchBox){0, 0, 1, 1}, (PerchVec2){1e6f, 0}, wall).hit);
}

RUN_TESTS(CASE(sine_and_cosine_are_within_an_ulp_up_to_a_million_radians),
          CASE(sine_and_cosine_stay_accurate_beside_their_zeros),
          CASE(angles_without_meaning_count_as_zero),
          CASE(atan2_is_within_an_ulp_in_every_quadrant),
          CASE(atan2_knows_the_axes_and_never_gives_nan),
          CASE(floor_ceil_and_round_agree_with_libm),
          CASE(rounding_is_right_on_either_side_of_each_half),
          CASE(rounding_nan_and_huge_floats_stays_within_the_limit),
          CASE(clamp_keeps_within_its_range_and_turns_nan_to_the_low_end),
          CASE(vectors_add_scale_blend_and_have_a_length),
          CASE(boxes_own_their_top_and_left_edges_only), CASE(a_sweep_finds_what_tiny_steps_find),
          CASE(a_fast_box_does_not_tunnel_through_a_thin_wall))
