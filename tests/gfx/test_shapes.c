#include "easel.h"

#include <math.h>

enum { SIDE = 64 };

// Half transparent, so that a pixel painted twice has another value.
static const PerchColor INK = {255, 255, 255, 128};
static const PerchPixel ONE_COAT = 0x80808080;

static PerchVec2 centre_of_pixel(int index) {
    int row = index / SIDE;
    return (PerchVec2){(float)(index % SIDE) + 0.5f, (float)row + 0.5f};
}

TEST(boxes_and_their_outlines_paint_the_pixels_inside_them_once) {
    PerchRandom random = perch_random_start(1, 0);
    for (int i = 0; i < 400; i++) {
        PerchBox box = any_box(&random, -10, 60, 30, 1);
        float border = (float)(i % 8);
        PerchBox hole = {0};
        wipe(canvas);
        if (border > 0) {
            hole = (PerchBox){box.x + border, box.y + border, box.width - 2 * border,
                              box.height - 2 * border};
            perch_draw_box_outline(canvas, box, border, INK);
        } else {
            perch_draw_box(canvas, box, INK);
        }
        for (int at = 0; at < SIDE * SIDE; at++) {
            PerchVec2 point = centre_of_pixel(at);
            bool inside = perch_box_contains(box, point) && !perch_box_contains(hole, point);
            assert_int_equal(canvas->image->pixels[at], inside ? ONE_COAT : 0);
        }
    }
}

TEST(circles_and_their_outlines_paint_the_pixels_inside_them_once) {
    PerchRandom random = perch_random_start(2, 0);
    for (int i = 0; i < 400; i++) {
        PerchBox shape = any_box(&random, -10, 70, 30, 0.01f);
        PerchVec2 centre = {shape.x, shape.y};
        float outer = shape.width;
        float inner = i % 2 ? outer - shape.height : -1;
        wipe(canvas);
        if (i % 2) {
            perch_draw_circle_outline(canvas, centre, outer, shape.height, INK);
        } else {
            perch_draw_circle(canvas, centre, outer, INK);
        }
        for (int at = 0; at < SIDE * SIDE; at++) {
            PerchVec2 point = centre_of_pixel(at);
            float distance = hypotf(point.x - centre.x, point.y - centre.y);
            if (fabsf(distance - outer) > 1e-3f && fabsf(distance - inner) > 1e-3f) {
                assert_int_equal(canvas->image->pixels[at],
                                 distance < outer && distance > inner ? ONE_COAT : 0);
            }
        }
    }
}

// Every painted pixel has one coat, and lies within `reach` of the line through the two pixels.
static void assert_ink_along(PerchVec2 from, PerchVec2 to, float reach) {
    PerchVec2 along = perch_vec2_subtract(to, from);
    for (int at = 0; at < SIDE * SIDE; at++) {
        if (canvas->image->pixels[at]) {
            PerchVec2 out = perch_vec2_subtract(centre_of_pixel(at), from);
            assert_int_equal(canvas->image->pixels[at], ONE_COAT);
            assert_near(out.x * along.y, out.y * along.x, reach * hypotf(along.x, along.y));
        }
    }
}

static PerchVec2 any_inner_pixel(PerchRandom *random) {
    int row = perch_random_int(random, 8, SIDE - 9);
    return centre_of_pixel(row * SIDE + perch_random_int(random, 8, SIDE - 9));
}

TEST(a_thin_line_joins_its_ends_with_one_pixel_a_step_in_either_direction) {
    PerchRandom random = perch_random_start(3, 0);
    for (int i = 0; i < 500; i++) {
        PerchVec2 from = any_inner_pixel(&random);
        PerchVec2 to = i ? any_inner_pixel(&random) : from;
        int steps = (int)fmaxf(fabsf(to.x - from.x), fabsf(to.y - from.y));
        wipe(canvas);
        perch_draw_line(canvas, from, to, 1, INK);
        assert_ink_along(from, to, 0.5f);
        assert_int_equal(pixel_at(canvas, (int)from.x, (int)from.y), ONE_COAT);
        assert_int_equal(pixel_at(canvas, (int)to.x, (int)to.y), ONE_COAT);
        assert_int_equal(ink_count(canvas), steps + 1);
        perch_draw_line(canvas, to, from, 1, INK);
        assert_int_equal(ink_count(canvas), steps + 1);
    }
}

TEST(a_thick_line_is_as_thick_at_any_slope) {
    PerchRandom random = perch_random_start(4, 0);
    for (int i = 0; i < 500; i++) {
        PerchVec2 from = any_inner_pixel(&random);
        PerchVec2 to = any_inner_pixel(&random);
        float length = hypotf(to.x - from.x, to.y - from.y);
        wipe(canvas);
        perch_draw_line(canvas, from, to, 7, INK);
        assert_ink_along(from, to, 4.5f);
        assert_near(ink_count(canvas), 7 * (length + 1.2), 0.5 * length + 3);
    }
}

TEST(the_camera_enlarges_radii_and_thicknesses) {
    wipe(canvas);
    perch_canvas_set_camera(canvas, (PerchCamera){{10, 10}, 2});
    perch_draw_box_outline(canvas, (PerchBox){10, 10, 3, 3}, 1, INK);
    perch_draw_circle(canvas, (PerchVec2){14.5f, 11}, 1, INK);
    perch_draw_line(canvas, (PerchVec2){14, 12.5f}, (PerchVec2){15, 12.5f}, 1, INK);
    assert_ink(canvas, "######..##.|"
                       "######.####|"
                       "##..##.####|"
                       "##..##..##.|"
                       "######..###|"
                       "######..###");
}

TEST(a_hairline_outline_is_still_one_pixel_thick) {
    wipe(canvas);
    perch_draw_box_outline(canvas, (PerchBox){0, 0, 3, 3}, 0.1f, INK);
    perch_draw_circle_outline(canvas, (PerchVec2){6, 2}, 2, 0.1f, INK);
    assert_ink(canvas, "###..##.|"
                       "#.#.#..#|"
                       "###.#..#|"
                       ".....##.");
}

TEST(shapes_with_no_size_or_no_place_draw_nothing) {
    const PerchVec2 middle = {30, 30};
    wipe(canvas);
    perch_draw_box(canvas, (PerchBox){30, 30, -5, -5}, INK);
    perch_draw_box(canvas, (PerchBox){NAN, 30, 5, 5}, INK);
    perch_draw_box_outline(canvas, (PerchBox){30, 30, 5, 5}, 0, INK);
    perch_draw_circle(canvas, middle, -5, INK);
    perch_draw_circle(canvas, middle, NAN, INK);
    perch_draw_circle_outline(canvas, middle, 5, 0, INK);
    perch_draw_line(canvas, middle, (PerchVec2){0, 0}, 0, INK);
    perch_draw_line(canvas, (PerchVec2){NAN, 30}, middle, 1, INK);
    assert_int_equal(ink_count(canvas), 0);
}

RUN_DRAWING_TESTS(SIDE, SIDE, CASE(boxes_and_their_outlines_paint_the_pixels_inside_them_once),
                  CASE(circles_and_their_outlines_paint_the_pixels_inside_them_once),
                  CASE(a_thin_line_joins_its_ends_with_one_pixel_a_step_in_either_direction),
                  CASE(a_thick_line_is_as_thick_at_any_slope),
                  CASE(the_camera_enlarges_radii_and_thicknesses),
                  CASE(a_hairline_outline_is_still_one_pixel_thick),
                  CASE(shapes_with_no_size_or_no_place_draw_nothing))
