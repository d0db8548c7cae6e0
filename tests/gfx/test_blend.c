// The blend modes against the formulas of W3C's "Compositing and Blending", in doubles.
#include "pictures.h"

#include <math.h>

enum { SIDE = 96 };

static double screen(double back, double source) {
    return back + source - back * source;
}

static double hard_light(double back, double source) {
    return source <= 0.5 ? back * 2 * source : screen(back, 2 * source - 1);
}

static double soft_light(double back, double source) {
    double lit = back <= 0.25 ? ((16 * back - 12) * back + 4) * back : sqrt(back);
    return source <= 0.5 ? back - (1 - 2 * source) * back * (1 - back)
                         : back + (2 * source - 1) * (lit - back);
}

static double formula(PerchBlend blend, double back, double source) {
    switch (blend) {
    case PERCH_BLEND_MULTIPLY: return back * source;
    case PERCH_BLEND_SCREEN: return screen(back, source);
    case PERCH_BLEND_OVERLAY: return hard_light(source, back);
    case PERCH_BLEND_DARKEN: return fmin(back, source);
    case PERCH_BLEND_LIGHTEN: return fmax(back, source);
    case PERCH_BLEND_COLOR_DODGE: return back == 0 ? 0 : fmin(1, back / (1 - source));
    case PERCH_BLEND_COLOR_BURN: return back == 1 ? 1 : 1 - fmin(1, (1 - back) / source);
    case PERCH_BLEND_HARD_LIGHT: return hard_light(back, source);
    case PERCH_BLEND_SOFT_LIGHT: return soft_light(back, source);
    case PERCH_BLEND_DIFFERENCE: return fabs(back - source);
    case PERCH_BLEND_EXCLUSION: return back + source - 2 * back * source;
    default: return source;
    }
}

// One premultiplied channel of the result, from 0 to 255.
static double expected(PerchBlend blend, PerchPixel under, PerchPixel over, int shift) {
    double back = (under >> shift & 0xff) / 255.0;
    double source = (over >> shift & 0xff) / 255.0;
    double back_alpha = (under >> 24) / 255.0;
    double source_alpha = (over >> 24) / 255.0;
    if (blend == PERCH_BLEND_ADD) {
        return 255 * fmin(back + source, 1);
    }
    double both = back_alpha * source_alpha;
    double mixed =
        shift == 24 || both == 0 ? 1 : formula(blend, back / back_alpha, source / source_alpha);
    return 255 * (source * (1 - back_alpha) + back * (1 - source_alpha) + both * mixed);
}

TEST(every_mode_follows_its_formula_on_pixels_of_every_alpha) {
    PerchRandom random = perch_random_start(1, 0);
    PerchCanvas *canvas = perch_canvas_new(SIDE, SIDE);
    for (int round = 0; round < 3 * (PERCH_BLEND_EXCLUSION + 1); round++) {
        PerchBlend blend = (PerchBlend)(round / 3);
        PerchImage *under = any_image(&random, SIDE, SIDE, (PerchCover)(round % 3));
        PerchImage *over = any_image(&random, SIDE, SIDE, (PerchCover)(round % 3));
        wipe(canvas);
        perch_draw_image(canvas, under, (PerchVec2){0});
        perch_draw_sprite(canvas, over, perch_image_rect(over), (PerchBox){0, 0, SIDE, SIDE},
                          &(PerchStyle){.blend = blend});
        for (int i = 0; i < SIDE * SIDE * 4; i++) {
            assert_near(perch_canvas_bytes(canvas)[i],
                        expected(blend, under->pixels[i / 4], over->pixels[i / 4], i % 4 * 8), 1);
        }
        perch_image_free(under);
        perch_image_free(over);
    }
    perch_canvas_free(canvas);
}

TEST(a_turned_sprite_blends_only_where_it_lies) {
    PerchCanvas *canvas = perch_canvas_new(20, 20);
    PerchImage *grey = perch_image_from_colors(&PERCH_RGB(0x808080), 1, 1);
    perch_draw_clear(canvas, PERCH_RGB(0x0000ff));
    perch_draw_sprite(canvas, grey, perch_image_rect(grey), (PerchBox){3, 3, 14, 14},
                      &(PerchStyle){.degrees = 45, .blend = PERCH_BLEND_MULTIPLY});
    assert_int_equal(pixel_at(canvas, 10, 10), 0xff800000);
    assert_int_equal(pixel_at(canvas, 2, 2), 0xffff0000);
    perch_image_free(grey);
    perch_canvas_free(canvas);
}

TEST(transparency_fades_a_sum_after_it_is_cut_off_at_white) {
    PerchCanvas *canvas = perch_canvas_new(1, 1);
    PerchImage *light = perch_image_from_colors(&PERCH_RGB(0xc82800), 1, 1);
    perch_draw_clear(canvas, PERCH_RGB(0xc8c8c8));
    perch_draw_sprite(canvas, light, perch_image_rect(light), (PerchBox){0, 0, 1, 1},
                      &(PerchStyle){.transparency = 0.5f, .blend = PERCH_BLEND_ADD});
    assert_int_equal(pixel_at(canvas, 0, 0), 0xffc8dce4);
    perch_image_free(light);
    perch_canvas_free(canvas);
}

RUN_TESTS(CASE(transparency_fades_a_sum_after_it_is_cut_off_at_white),
          CASE(every_mode_follows_its_formula_on_pixels_of_every_alpha),
          CASE(a_turned_sprite_blends_only_where_it_lies))
