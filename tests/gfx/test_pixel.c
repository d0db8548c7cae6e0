#include "pictures.h"

#include <math.h>

static uint32_t channel(PerchPixel pixel, int index) {
    return pixel >> 8 * index & 0xff;
}

TEST(products_of_bytes_round_to_the_nearest) {
    for (uint32_t a = 0; a < 256; a++) {
        for (uint32_t b = 0; b < 256; b++) {
            uint32_t nearest = (uint32_t)lround(a * b / 255.0);
            assert_int_equal(perch_byte_multiply(a, b), nearest);
            assert_int_equal(perch_pixel_scale(a * 0x01010101u, b), nearest * 0x01010101u);
        }
    }
}

TEST(over_and_multiply_follow_their_formulas_in_each_channel) {
    PerchRandom random = perch_random_start(1, 0);
    for (int i = 0; i < 20000; i++) {
        PerchPixel a = any_pixel(&random, PERCH_COVER_TRANSLUCENT);
        PerchPixel b = any_pixel(&random, PERCH_COVER_TRANSLUCENT);
        for (int c = 0; c < 4; c++) {
            assert_near(channel(perch_pixel_over(a, b), c),
                        channel(a, c) + channel(b, c) * (1 - channel(a, 3) / 255.0), 0.5);
            assert_near(channel(perch_pixel_multiply(a, b), c),
                        channel(a, c) * channel(b, c) / 255.0, 0.5);
        }
    }
}

TEST(a_pixel_survives_being_turned_into_a_colour_and_back) {
    for (uint32_t alpha = 0; alpha < 256; alpha++) {
        for (uint32_t red = 0; red <= alpha; red++) {
            PerchPixel pixel = alpha << 24 | red / 2 << 16 | (alpha - red) << 8 | red;
            assert_int_equal(perch_pixel_of(perch_pixel_color(pixel)), pixel);
        }
    }
}

TEST(colours_blend_and_fade_within_their_ends) {
    PerchColor from = {0, 100, 255, 200};
    PerchColor to = PERCH_HEX(0x283c37);
    PerchColor seen[] = {perch_color_lerp(from, to, 0.25f), perch_color_lerp(from, to, 7),
                         perch_color_lerp(from, to, NAN), perch_color_fade(from, 0.5f),
                         perch_color_fade(from, -1)};
    PerchColor expected[] = {
        {10, 90, 205, 214}, {40, 60, 55, 255}, from, {0, 100, 255, 100}, {0, 100, 255, 0}};
    assert_memory_equal(seen, expected, sizeof expected);
}

TEST(black_that_has_faded_away_is_invisible_and_not_the_default_white) {
    assert_int_equal(perch_pixel_tint((PerchColor){0}, 0), PERCH_PIXEL_WHITE);
    assert_int_equal(perch_pixel_tint(perch_color_fade(PERCH_RGB(0x000000), 0), 0), 0);
}

RUN_TESTS(CASE(products_of_bytes_round_to_the_nearest),
          CASE(over_and_multiply_follow_their_formulas_in_each_channel),
          CASE(a_pixel_survives_being_turned_into_a_colour_and_back),
          CASE(colours_blend_and_fade_within_their_ends),
          CASE(black_that_has_faded_away_is_invisible_and_not_the_default_white))
