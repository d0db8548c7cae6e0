#include "pictures.h"
#include "support/pixels.h"

static const PerchPixel RED = 0xff0000ff;
static const PerchPixel GREEN = 0xff00ff00;
static const PerchPixel BLUE = 0xffff0000;

TEST(an_image_is_classified_by_its_least_solid_pixel_wherever_that_is) {
    static const struct {
        uint8_t alpha;
        PerchCover cover;
    } ALPHAS[] = {{255, PERCH_COVER_OPAQUE},
                  {0, PERCH_COVER_KEYED},
                  {1, PERCH_COVER_TRANSLUCENT},
                  {254, PERCH_COVER_TRANSLUCENT}};
    PerchColor colors[7 * 5];
    for (int i = 0; i < COUNT(ALPHAS) * COUNT(colors); i++) {
        memset(colors, 255, sizeof colors);
        colors[i % COUNT(colors)].alpha = ALPHAS[i / COUNT(colors)].alpha;
        PerchImage *image = perch_image_from_colors(colors, 7, 5);
        assert_int_equal(image->cover, ALPHAS[i / COUNT(colors)].cover);
        perch_image_free(image);
    }
}

TEST(colours_read_back_and_are_transparent_outside_the_image) {
    const PerchColor colors[] = {{1, 2, 3, 255}, {255, 0, 255, 51}};
    PerchImage *image = perch_image_from_colors(colors, 1, 2);
    PerchColor seen[] = {perch_image_color_at(image, 0, 0),  perch_image_color_at(image, 0, 1),
                         perch_image_color_at(image, 1, 0),  perch_image_color_at(image, 0, 2),
                         perch_image_color_at(image, -1, 1), perch_image_color_at(image, 0, -1)};
    PerchColor expected[COUNT(seen)] = {colors[0], colors[1]};
    assert_memory_equal(seen, expected, sizeof seen);
    perch_image_free(image);
}

TEST(frame_numbers_wrap_round_in_both_directions) {
    PerchImage strip = {.width = 30, .height = 4, .frames = 3};
    assert_rect(perch_image_frame(&strip, 1), 10, 0, 10, 4);
    assert_rect(perch_image_frame(&strip, 3), 0, 0, 10, 4);
    assert_rect(perch_image_frame(&strip, -1), 20, 0, 10, 4);
    strip.frame_rows = 2;
    assert_rect(perch_image_frame(&strip, 4), 10, 2, 10, 2);
    assert_rect(perch_image_frame(&strip, 6), 0, 0, 10, 2);
}

static void assert_fits_to(PerchImage source, PerchImage expected) {
    PerchImage *fitted = perch_image_fit(&source, expected.width, expected.height, expected.frames);
    assert_same_image(fitted, &expected);
    assert_int_equal(fitted->frames, expected.frames);
    assert_int_equal(fitted->cover, expected.cover);
    perch_image_free(fitted);
}

TEST(enlarged_art_stays_crisp) {
    assert_fits_to(
        (PerchImage){(PerchPixel[]){RED, 0}, 2, 1},
        (PerchImage){(PerchPixel[]){RED, RED, 0, 0, RED, RED, 0, 0}, 4, 2, 1, PERCH_COVER_KEYED});
}

TEST(shrunken_art_is_averaged) {
    assert_fits_to((PerchImage){(PerchPixel[]){RED, RED, BLUE, 0}, 2, 2},
                   (PerchImage){(PerchPixel[]){0xbf400080}, 1, 1, 1, PERCH_COVER_TRANSLUCENT});
}

TEST(a_picture_of_one_frame_fills_every_row_of_a_sheet) {
    PerchImage frame = {(PerchPixel[]){RED, BLUE}, 1, 2};
    PerchPixel rows[] = {RED, RED, RED, BLUE, BLUE, BLUE, RED, RED, RED, BLUE, BLUE, BLUE};
    PerchImage *sheet = perch_image_fit_sheet(&frame, 3, 4, 3, 2);
    assert_same_image(sheet, &(PerchImage){rows, 3, 4});
    PerchImage *doubled = perch_image_fit_sheet(sheet, 6, 8, 3, 2); // A sheet stays one.
    assert_true(*perch_image_at(doubled, 0, 1) == RED && *perch_image_at(doubled, 0, 2) == BLUE);
    perch_image_free(sheet);
    perch_image_free(doubled);
}

TEST(the_frames_of_a_strip_are_fitted_apart) {
    PerchPixel strip[] = {RED, RED, GREEN, GREEN, BLUE, BLUE};
    PerchPixel fitted[] = {RED, RED, RED, GREEN, GREEN, GREEN, BLUE, BLUE, BLUE};
    assert_fits_to((PerchImage){strip, 6, 1}, (PerchImage){fitted, 9, 1, 3});
    assert_fits_to((PerchImage){fitted, 9, 1}, (PerchImage){strip, 6, 1, 3});
}

TEST(a_single_picture_is_repeated_in_every_frame) {
    assert_fits_to(
        (PerchImage){(PerchPixel[]){RED, GREEN, BLUE, RED}, 4, 1},
        (PerchImage){(PerchPixel[]){RED, GREEN, BLUE, RED, RED, GREEN, BLUE, RED}, 8, 1, 2});
}

RUN_TESTS(CASE(an_image_is_classified_by_its_least_solid_pixel_wherever_that_is),
          CASE(colours_read_back_and_are_transparent_outside_the_image),
          CASE(frame_numbers_wrap_round_in_both_directions), CASE(enlarged_art_stays_crisp),
          CASE(shrunken_art_is_averaged), CASE(a_picture_of_one_frame_fills_every_row_of_a_sheet),
          CASE(the_frames_of_a_strip_are_fitted_apart),
          CASE(a_single_picture_is_repeated_in_every_frame))
