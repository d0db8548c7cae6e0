#include "pictures.h"

#include "gfx/letterbox.h"

#include <limits.h>

TEST(a_canvas_starts_transparent_and_must_have_a_sensible_size) {
    assert_null(perch_canvas_new(0, 5));
    assert_null(perch_canvas_new(5, -1));
    assert_null(perch_canvas_new(PERCH_MAX_IMAGE_SIDE + 1, 1));
    assert_null(perch_canvas_new(8193, 8192));
    perch_canvas_free(NULL);
    PerchCanvas *canvas = perch_canvas_new(3, 2);
    assert_rect(perch_image_rect(perch_canvas_image(canvas)), 0, 0, 3, 2);
    assert_int_equal(ink_count(canvas), 0);
    perch_canvas_free(canvas);
}

TEST(clear_replaces_the_clip_with_premultiplied_bytes) {
    PerchCanvas *canvas = perch_canvas_new(2, 1);
    perch_draw_clear(canvas, PERCH_RGB(0x010203));
    perch_canvas_set_clip(canvas, (PerchRect){1, 0, 1, 1});
    perch_draw_clear(canvas, (PerchColor){255, 100, 0, 51});
    const uint8_t expected[] = {1, 2, 3, 255, 51, 20, 0, 51};
    assert_memory_equal(perch_canvas_bytes(canvas), expected, sizeof expected);
    perch_canvas_free(canvas);
}

TEST(setting_a_clip_returns_the_one_before_cut_to_the_canvas) {
    PerchCanvas *canvas = perch_canvas_new(40, 30);
    assert_rect(perch_canvas_set_clip(canvas, (PerchRect){-5, 10, 20, INT_MAX}), 0, 0, 40, 30);
    assert_rect(perch_canvas_set_clip(canvas, (PerchRect){5, 5, -3, 2}), 0, 10, 15, 20);
    assert_rect(perch_canvas_set_clip(canvas, (PerchRect){0}), 5, 5, 0, 2);
    perch_canvas_free(canvas);
}

TEST(the_world_under_a_point_is_what_was_drawn_there) {
    PerchCanvas *canvas = perch_canvas_new(40, 30);
    perch_canvas_set_camera(canvas, (PerchCamera){{100.3f, -50.3f}, 4});
    PerchVec2 point = perch_camera_to_world(perch_canvas_camera(canvas), (PerchVec2){13, 7});
    assert_near(point.x, 103.5, 0);
    assert_near(point.y, -48.5, 0);
    perch_draw_box(canvas, (PerchBox){point.x, point.y, 1, 2}, WHITE);
    assert_rect(ink_bounds(canvas), 13, 7, 4, 8);

    perch_canvas_set_clip(canvas, ink_bounds(canvas));
    PerchBox visible = perch_canvas_visible(canvas);
    assert_near(visible.x, point.x, 0);
    assert_near(visible.y, point.y, 0);
    assert_near(visible.width, 1, 0);
    assert_near(visible.height, 2, 0);
    perch_canvas_free(canvas);
}

TEST(a_letterbox_is_centred_at_the_largest_whole_scale) {
    assert_rect(perch_letterbox(640, 360, 1920, 1080, false), 0, 0, 1920, 1080);
    assert_rect(perch_letterbox(640, 360, 1919, 1080, false), 319, 180, 1280, 720);
    assert_rect(perch_letterbox(288, 512, 1920, 1080, false), 672, 28, 576, 1024);
    for (int side = 1; side < 2000; side++) {
        assert_int_equal(perch_letterbox(side, 1, side * 3, 9, false).width, side * 3);
    }
}

TEST(a_letterbox_takes_any_scale_to_fill_or_to_fit_a_small_window) {
    assert_rect(perch_letterbox(640, 360, 1600, 1000, true), 0, 50, 1600, 900);
    assert_rect(perch_letterbox(640, 360, 400, 180, false), 40, 0, 320, 180);
    assert_rect(perch_letterbox(640, 360, 0, 0, false), 0, 0, 1, 1);
}

RUN_TESTS(CASE(a_canvas_starts_transparent_and_must_have_a_sensible_size),
          CASE(clear_replaces_the_clip_with_premultiplied_bytes),
          CASE(setting_a_clip_returns_the_one_before_cut_to_the_canvas),
          CASE(the_world_under_a_point_is_what_was_drawn_there),
          CASE(a_letterbox_is_centred_at_the_largest_whole_scale),
          CASE(a_letterbox_takes_any_scale_to_fill_or_to_fit_a_small_window))
