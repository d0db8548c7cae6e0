#include "easel.h"

#include <math.h>

enum { SIDE = 96 };

// The image that most of these tests draw from.
static const PerchImage *numbered(void) {
    static PerchImage *image;
    image = image ? image : numbered_image(24, 24);
    return image;
}

typedef struct Sprite {
    PerchRect source;
    PerchBox box;
    PerchStyle style;
} Sprite;

static Sprite any_sprite(PerchRandom *random) {
    PerchBox source = any_box(random, 1, 10, 13, 1);
    PerchBox box = any_box(random, -10, 70, 70, 1);
    uint32_t flips = perch_random_bits(random);
    return (Sprite){{(int)source.x, (int)source.y, (int)source.width, (int)source.height},
                    box,
                    {flips & 1, flips & 2}};
}

static void draw_alone(PerchCanvas *target, Sprite sprite) {
    wipe(target);
    perch_draw_sprite(target, numbered(), sprite.source, sprite.box, &sprite.style);
}

// The reference renderer: the pixel of `numbered` under a point of the canvas, or 0.
static PerchPixel under(Sprite sprite, double x, double y) {
    PerchBox box = sprite.box;
    double hub_x = box.x + box.width / 2 + sprite.style.pivot.x;
    double hub_y = box.y + box.height / 2 + sprite.style.pivot.y;
    double back = -sprite.style.degrees * M_PI / 180;
    double u = (hub_x + (x - hub_x) * cos(back) - (y - hub_y) * sin(back) - box.x) / box.width;
    double v = (hub_y + (x - hub_x) * sin(back) + (y - hub_y) * cos(back) - box.y) / box.height;
    if (u < 0 || v < 0 || u >= 1 || v >= 1) {
        return 0;
    }
    int column = sprite.source.x + (int)((sprite.style.flip_x ? 1 - u : u) * sprite.source.width);
    int row = sprite.source.y + (int)((sprite.style.flip_y ? 1 - v : v) * sprite.source.height);
    bool in_image =
        column >= 0 && row >= 0 && column < numbered()->width && row < numbered()->height;
    return in_image ? numbered_pixel(column, row) : 0;
}

// A pixel whose centre lies on a border in the source, to a thousandth, may go to either side.
static void assert_like_the_reference(Sprite sprite) {
    draw_alone(canvas, sprite);
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            bool found = false;
            for (int i = 0; i < 16 && !found; i++) {
                double nudge = i ? 1e-3 : 0;
                found = pixel_at(canvas, x, y) ==
                        under(sprite, x + 0.5 + nudge * cos(i), y + 0.5 + nudge * sin(i));
            }
            if (!found) {
                fail_msg("(%d, %d) is %08x, not %08x, at %g degrees", x, y, pixel_at(canvas, x, y),
                         under(sprite, x + 0.5, y + 0.5), sprite.style.degrees);
            }
        }
    }
}

TEST(a_part_lands_on_the_nearest_whole_pixel) {
    wipe(canvas);
    perch_draw_part(canvas, numbered(), (PerchRect){3, 4, 5, 6}, (PerchVec2){10.5f, -1.6f});
    assert_rect(ink_bounds(canvas), 11, 0, 5, 4);
    assert_int_equal(pixel_at(canvas, 11, 0), numbered_pixel(3, 6));
    assert_int_equal(pixel_at(canvas, 15, 3), numbered_pixel(7, 9));
}

TEST(scaled_and_flipped_sprites_show_the_source_pixel_under_each_centre) {
    PerchRandom random = perch_random_start(1, 0);
    for (int i = 0; i < 200; i++) {
        Sprite sprite = any_sprite(&random);
        sprite.box.width = i & 1 ? sprite.box.width : (float)sprite.source.width;
        sprite.box.height = i & 2 ? sprite.box.height : (float)sprite.source.height;
        assert_like_the_reference(sprite);
    }
}

TEST(sprites_turn_clockwise_about_their_pivot) {
    PerchRandom random = perch_random_start(2, 0);
    for (int i = 0; i < 200; i++) {
        Sprite sprite = any_sprite(&random);
        sprite.style.degrees = perch_random_float(&random, -720, 720);
        sprite.style.pivot.x = perch_random_float(&random, -20, 20);
        sprite.style.pivot.y = perch_random_float(&random, -20, 20);
        assert_like_the_reference(sprite);
    }
}

TEST(the_part_of_a_source_outside_its_image_is_transparent) {
    static const PerchRect SOURCES[] = {
        {-3, -2, 9, 7}, {20, 19, 9, 7}, {-1, -2, 28, 29}, {24, 0, 4, 4}, {0, -4, 4, 4}};
    for (int i = 0; i < COUNT(SOURCES) * 8; i++) {
        PerchRect source = SOURCES[i / 8];
        PerchBox box = {20, 20, (float)source.width * 2, (float)source.height * 3};
        assert_like_the_reference((Sprite){source, box, {i & 1, i & 2, i & 4 ? 33 : 0}});
    }
}

TEST(quarter_turns_of_any_shape_and_whole_scale_lose_and_repeat_no_pixel) {
    PerchRandom random = perch_random_start(3, 0);
    for (int i = 0; i < 300; i++) {
        Sprite sprite = any_sprite(&random);
        int scale = 1 + i % 3;
        int width = sprite.source.width * scale;
        int height = sprite.source.height * scale;
        sprite.box = (PerchBox){25, 25, (float)width, (float)height};
        draw_alone(other, sprite);
        int quarters = perch_random_int(&random, -8, 8);
        sprite.style.degrees = (float)quarters * 90;
        draw_alone(canvas, sprite);
        PerchRect ink = ink_bounds(canvas);
        assert_int_equal(ink_count(canvas), width * height);
        assert_near(ink.x + ink.width / 2.0, 25 + width / 2.0, 0.5);
        assert_near(ink.y + ink.height / 2.0, 25 + height / 2.0, 0.5);
        for (int at = 0; at < width * height; at++) {
            int x = at % width;
            int y = at / width;
            const int turned[] = {x, y, width - 1 - x, height - 1 - y};
            assert_int_equal(pixel_at(canvas, ink.x + turned[(8 - quarters) % 4],
                                      ink.y + turned[(9 - quarters) % 4]),
                             pixel_at(other, 25 + x, 25 + y));
        }
    }
}

TEST(one_pixel_stretched_into_a_long_turned_bar_keeps_its_length) {
    PerchCanvas *wide = perch_canvas_new(2000, 8);
    perch_draw_sprite(wide, numbered(), (PerchRect){0, 0, 1, 1}, (PerchBox){40, 2, 1900, 4},
                      &(PerchStyle){.degrees = 0.01f});
    assert_rect(ink_bounds(wide), 40, 2, 1900, 4);
    perch_canvas_free(wide);
}

TEST(the_widest_image_is_mirrored_and_turned_without_a_seam) {
    enum { WIDTH = PERCH_MAX_IMAGE_SIDE };
    PerchImage *image = numbered_image(WIDTH, 2);
    PerchCanvas *wide = perch_canvas_new(WIDTH, 2);
    const PerchStyle styles[] = {{.flip_x = true, .flip_y = true}, {.degrees = 180}};
    for (int i = 0; i < COUNT(styles); i++) {
        wipe(wide);
        perch_draw_sprite(wide, image, perch_image_rect(image), (PerchBox){0, 0, WIDTH, 2},
                          &styles[i]);
        for (int x = 0; x < WIDTH; x++) {
            assert_int_equal(pixel_at(wide, x, 0), numbered_pixel(WIDTH - 1 - x, 1));
        }
    }
    perch_canvas_free(wide);
    perch_image_free(image);
}

TEST(tint_and_transparency_multiply_the_sprite_however_it_is_drawn) {
    PerchImage *image = perch_image_from_colors(&PERCH_RGB(0xc86432), 1, 1);
    for (int i = 0; i < 6; i++) {
        PerchStyle style = {.degrees = i % 3 == 2 ? 30 : 0, .tint = {255, 51, 0, 255}};
        style.transparency = i < 3 ? 0 : 0.4f;
        wipe(canvas);
        perch_draw_clear(canvas, PERCH_RGB(0x0064fa));
        float side = i % 3 ? 20 : 1;
        perch_draw_sprite(canvas, image, perch_image_rect(image),
                          perch_box_around((PerchVec2){20.5f, 20.5f}, side, side), &style);
        const PerchColor expected[] = {{200, 20, 0, 255}, {120, 52, 100, 255}};
        assert_memory_equal(perch_canvas_bytes(canvas) + 4 * (20 * SIDE + 20), &expected[i / 3], 4);
        assert_int_equal(pixel_at(canvas, 8, 8), 0xfffa6400); // In the turned one's empty corner.
    }
    perch_image_free(image);
}

TEST(invisible_empty_and_inside_out_sprites_draw_nothing) {
    const Sprite sprites[] = {
        {{0, 0, 8, 8}, {9, 9, 8, 8}, {.transparency = 1}},
        {{0, 0, 0, 8}, {9, 9, 8, 8}},
        {{9, 9, -8, 8}, {9, 9, 8, 8}},
        {{0, 0, 8, 8}, {9, 9, -8, -8}, {.degrees = 10}},
        {{0, 0, 8, 8}, {NAN, 9, 8, 8}, {.degrees = 10}},
    };
    for (int i = 0; i < COUNT(sprites); i++) {
        draw_alone(canvas, sprites[i]);
        assert_int_equal(ink_count(canvas), 0);
    }
}

TEST(a_canvas_drawn_on_another_keeps_its_holes) {
    wipe(other);
    perch_draw_box(other, (PerchBox){1, 0, 1, 1}, WHITE);
    wipe(canvas);
    perch_draw_box(canvas, (PerchBox){0, 0, 1, 1}, WHITE);
    perch_draw_image(canvas, perch_canvas_image(other), (PerchVec2){0, 0});
    assert_ink(canvas, "##.");
}

TEST(a_camera_moves_and_enlarges_sprites_with_their_pivots) {
    PerchRandom random = perch_random_start(4, 0);
    for (int i = 0; i < 50; i++) {
        Sprite sprite = any_sprite(&random);
        sprite.style.degrees = (float)(i % 2 * i * 7);
        sprite.style.pivot = (PerchVec2){3, -2};
        PerchBox box = sprite.box;
        wipe(canvas);
        perch_canvas_set_camera(canvas, (PerchCamera){{10, -4}, 2});
        perch_draw_sprite(canvas, numbered(), sprite.source, box, &sprite.style);
        sprite.box = (PerchBox){box.x * 2 - 20, box.y * 2 + 8, box.width * 2, box.height * 2};
        sprite.style.pivot = (PerchVec2){6, -4};
        draw_alone(other, sprite);
        assert_same_image(canvas->image, other->image);
    }
}

// The tile is half transparent and ringed with opaque pixels: a gap, an overlap or a sample from
// outside the source would each give another colour.
TEST(tiles_meet_exactly_and_never_bleed_at_any_zoom_and_camera) {
    PerchImage *atlas = numbered_image(9, 9);
    for (int i = 0; i < 7 * 7; i++) {
        *perch_image_at(atlas, 1 + i % 7, 1 + i / 7) = 0x80004000;
    }
    perch_image_classify(atlas);
    PerchRandom random = perch_random_start(5, 0);
    for (int i = 0; i < 200; i++) {
        PerchCamera camera = {.zoom =
                                  i < 40 ? (float)(i % 4) : perch_random_float(&random, 0.4f, 5)};
        camera.position.x = perch_random_float(&random, -30000, 30000);
        camera.position.y = perch_random_float(&random, -300, 300);
        wipe(canvas);
        perch_canvas_set_camera(canvas, camera);
        PerchBox view = perch_canvas_visible(canvas);
        for (int y = perch_floor(view.y / 7); y < perch_ceil((view.y + view.height) / 7); y++) {
            for (int x = perch_floor(view.x / 7); x < perch_ceil((view.x + view.width) / 7); x++) {
                perch_draw_part(canvas, atlas, (PerchRect){1, 1, 7, 7},
                                (PerchVec2){(float)x * 7, (float)y * 7});
            }
        }
        perch_draw_clear(other, (PerchColor){0, 128, 0, 128});
        assert_same_image(canvas->image, other->image);
    }
    perch_image_free(atlas);
}

// Wider than the compositor's buffers, and blank at the top, which drawing may skip.
TEST(a_sprite_at_its_own_size_is_right_in_every_flip_tint_and_clip) {
    enum { WIDTH = 700, HEIGHT = 12, BLANK = 3, SHOWN = 650 };
    PerchRandom random = perch_random_start(5, 0);
    PerchCanvas *wide = perch_canvas_new(SHOWN, HEIGHT);
    PerchImage *image = perch_image_new(WIDTH, HEIGHT);
    for (int i = BLANK * WIDTH + 9; i < WIDTH * HEIGHT; i++) {
        image->pixels[i] = any_pixel(&random, PERCH_COVER_TRANSLUCENT);
    }
    perch_image_classify(image);
    assert_int_equal(image->blank_rows, BLANK);
    for (int i = 0; i < 200; i++) {
        PerchStyle style = {i & 1, i & 2, .transparency = i & 4 ? 0.25f : 0};
        PerchRect source = {i % 7, i % 5, i & 8 ? WIDTH - 7 : i % 60 + 1, HEIGHT - 4};
        int left = perch_random_int(&random, -30, 30);
        int top = perch_random_int(&random, -5, 8);
        wipe(wide);
        perch_draw_sprite(
            wide, image, source,
            (PerchBox){(float)left, (float)top, (float)source.width, (float)source.height}, &style);
        for (int at = 0; at < SHOWN * HEIGHT; at++) {
            int x = at % SHOWN - left;
            int y = at / SHOWN - top;
            bool inside = x >= 0 && y >= 0 && x < source.width && y < source.height;
            x = source.x + (style.flip_x ? source.width - 1 - x : x);
            y = source.y + (style.flip_y ? source.height - 1 - y : y);
            assert_int_equal(
                wide->image->pixels[at],
                perch_pixel_multiply(inside ? *perch_image_at(image, x, y) : 0,
                                     perch_pixel_tint(style.tint, style.transparency)));
        }
    }
    perch_image_free(image);
    perch_canvas_free(wide);
}

RUN_DRAWING_TESTS(SIDE, SIDE, CASE(a_sprite_at_its_own_size_is_right_in_every_flip_tint_and_clip),
                  CASE(a_part_lands_on_the_nearest_whole_pixel),
                  CASE(scaled_and_flipped_sprites_show_the_source_pixel_under_each_centre),
                  CASE(sprites_turn_clockwise_about_their_pivot),
                  CASE(the_part_of_a_source_outside_its_image_is_transparent),
                  CASE(quarter_turns_of_any_shape_and_whole_scale_lose_and_repeat_no_pixel),
                  CASE(one_pixel_stretched_into_a_long_turned_bar_keeps_its_length),
                  CASE(the_widest_image_is_mirrored_and_turned_without_a_seam),
                  CASE(tint_and_transparency_multiply_the_sprite_however_it_is_drawn),
                  CASE(invisible_empty_and_inside_out_sprites_draw_nothing),
                  CASE(a_canvas_drawn_on_another_keeps_its_holes),
                  CASE(a_camera_moves_and_enlarges_sprites_with_their_pivots),
                  CASE(tiles_meet_exactly_and_never_bleed_at_any_zoom_and_camera))
