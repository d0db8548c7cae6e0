// Polygons, nine-slice panels and flashes.
#include "easel.h"

#include <math.h>

#define POINTS(...) (PerchVec2[]){__VA_ARGS__}, COUNT(((PerchVec2[]){__VA_ARGS__}))

TEST(a_polygon_covers_the_pixels_whose_centres_it_winds_round) {
    wipe(canvas);
    perch_draw_polygon(
        canvas, POINTS({0, 0}, {5, 0}, {5, 3}, {4, 3}, {4, 1}, {1, 1}, {1, 3}, {0, 3}), WHITE);
    assert_ink(canvas, "#####|#...#|#...#");
    wipe(canvas);
    perch_draw_triangle(canvas, (PerchVec2){0, 0}, (PerchVec2){0, 3.1f}, (PerchVec2){3.1f, 3.1f},
                        WHITE);
    assert_ink(canvas, "...|#..|##.");
    wipe(canvas);
    perch_draw_polygon(canvas, POINTS({32, 2}, {50, 58}, {2, 22}, {62, 22}, {14, 58}), WHITE);
    assert_int_equal(pixel_at(canvas, 32, 32), PERCH_PIXEL_WHITE); // A star has no hole.
}

TEST(triangles_that_share_edges_paint_what_their_polygon_does_once) {
    PerchRandom random = perch_random_start(5, 0);
    const PerchColor half = {255, 255, 255, 128};
    for (int round = 0; round < 200; round++) {
        PerchVec2 hub = {perch_random_float(&random, 0, 64), 30.5f};
        PerchVec2 rim[7];
        wipe(canvas);
        wipe(other);
        for (int i = 0; i < 7; i++) {
            float reach = (float)perch_random_int(&random, 5, 90);
            rim[i] = (PerchVec2){hub.x + reach * perch_cos((float)i * 0.8976f),
                                 hub.y + reach * perch_sin((float)i * 0.8976f)};
        }
        for (int i = 0; i < 7; i++) {
            perch_draw_triangle(canvas, hub, rim[i], rim[(i + 1) % 7], half);
        }
        perch_draw_polygon(other, rim, 7, half);
        assert_true(ink_count(other) > 0);
        assert_same_image(canvas->image, other->image);
    }
}

TEST(a_polygon_goes_through_the_camera_and_survives_any_points) {
    wipe(canvas);
    perch_draw_polygon(canvas, NULL, 0, WHITE);
    perch_draw_polygon(canvas, POINTS({1, 1}, {9, 9}), WHITE);
    perch_draw_polygon(canvas, POINTS({0, 0}, {NAN, 9}, {9, INFINITY}), WHITE);
    assert_int_equal(ink_count(canvas), 0);
    perch_canvas_set_camera(canvas, (PerchCamera){{10, 10}, 2});
    perch_draw_polygon(canvas, POINTS({11, 11}, {1e30f, 11}, {1e30f, 13}, {11, 13}), WHITE);
    assert_rect(ink_bounds(canvas), 2, 2, 62, 4);
}

TEST(a_nine_slice_keeps_its_corners_at_any_size) {
    PerchImage *image = numbered_image(9, 8);
    PerchRect source = {1, 0, 8, 8};
    wipe(canvas);
    perch_draw_nine_slice(canvas, image, source, 3, (PerchBox){2.2f, 1, 40, 21}, NULL);
    assert_rect(ink_bounds(canvas), 2, 1, 40, 21);
    assert_int_equal(ink_count(canvas), 40 * 21);
    assert_int_equal(pixel_at(canvas, 4, 3), numbered_pixel(3, 2));
    assert_int_equal(pixel_at(canvas, 5, 4), numbered_pixel(4, 3));
    assert_int_equal(pixel_at(canvas, 39, 19), numbered_pixel(6, 5));
    assert_int_equal(pixel_at(canvas, 38, 1), numbered_pixel(5, 0));
    wipe(canvas);
    perch_draw_nine_slice(canvas, image, source, 3, (PerchBox){0, 0, 3, 4},
                          &(PerchStyle){.flip_x = true});
    assert_ink(canvas, "###|###|###|###");
    assert_int_equal(pixel_at(canvas, 0, 3), numbered_pixel(8, 7));
    assert_int_equal(pixel_at(canvas, 2, 0), numbered_pixel(1, 0));
    perch_image_free(image);
}

TEST(a_flash_keeps_a_sprites_shape_however_it_is_drawn) {
    PerchRandom random = perch_random_start(2, 0);
    PerchImage *image = any_image(&random, 12, 12, PERCH_COVER_TRANSLUCENT);
    for (int way = 0; way < 8; way++) {
        PerchStyle style = {.flip_x = way & 1,
                            .degrees = way & 2 ? 30 : 0,
                            .tint = PERCH_RGB(0x2080c0),
                            .transparency = 0.25f};
        PerchBox box = {20, 20, way & 4 ? 20 : 12, 12};
        wipe(canvas);
        wipe(other);
        perch_draw_sprite(other, image, perch_image_rect(image), box, &style);
        style.flash = PERCH_RGB(0xff0000);
        perch_draw_sprite(canvas, image, perch_image_rect(image), box, &style);
        for (int i = 0; i < 64 * 64; i++) {
            assert_int_equal(canvas->image->pixels[i],
                             (other->image->pixels[i] >> 24) * 0x01000001u);
        }
    }
    perch_image_free(image);
    image = perch_image_from_colors(&PERCH_RGB(0x0000ff), 1, 1);
    perch_draw_sprite(canvas, image, perch_image_rect(image), (PerchBox){0, 0, 1, 1},
                      &(PerchStyle){.flash = {255, 0, 0, 51}});
    assert_int_equal(pixel_at(canvas, 0, 0), 0xffcc0033);
    perch_image_free(image);
}

RUN_DRAWING_TESTS(64, 64, CASE(a_polygon_covers_the_pixels_whose_centres_it_winds_round),
                  CASE(triangles_that_share_edges_paint_what_their_polygon_does_once),
                  CASE(a_polygon_goes_through_the_camera_and_survives_any_points),
                  CASE(a_nine_slice_keeps_its_corners_at_any_size),
                  CASE(a_flash_keeps_a_sprites_shape_however_it_is_drawn))
