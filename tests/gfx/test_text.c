// The pixel font, and the layout that all fonts share.
#include "easel.h"

#include "base/bytes.h"
#include "base/utf8.h"
#include "gfx/pixel_font.h"
#include "gfx/text_layout.h"

enum { WIDTH = 400, HEIGHT = 60 };

static const PerchVec2 PLACE = {3, 3};
static const char LONG_LINE[] = "Quick, jaded Ångström foxes vow (by 7 o'clock) to zip: WMWMWM!";

static void write_alone(PerchCanvas *target, const char *text, PerchTextStyle style) {
    wipe(target);
    perch_draw_text(target, text, PLACE, &style);
}

static void assert_drawn_alike(const char *text, const char *same) {
    write_alone(canvas, text, (PerchTextStyle){0});
    write_alone(other, same, (PerchTextStyle){0});
    assert_same_image(canvas->image, other->image);
}

static float width_of(const char *text) {
    return perch_text_size(text, NULL).x;
}

TEST(plain_text_is_white_with_a_pixel_between_letters) {
    wipe(canvas);
    perch_draw_text(canvas, "!-!", (PerchVec2){1, -2}, NULL);
    assert_ink(canvas, ".#......#|"
                       ".#......#|"
                       ".#......#|"
                       ".#.####.#|"
                       ".#......#|"
                       ".........|"
                       ".#......#");
    assert_int_equal(pixel_at(canvas, 1, 0), PERCH_PIXEL_WHITE);
    assert_near(width_of("!-!"), 8, 0);
}

TEST(every_glyph_in_the_table_is_found_and_drawn_as_its_bits_say) {
    for (int i = 0; i < perch_pixel_glyph_count; i++) {
        const PerchPixelGlyph *glyph = &perch_pixel_glyphs[i];
        char text[5] = "";
        perch_utf8_put(glyph->code, text);
        write_alone(canvas, text, (PerchTextStyle){0});
        for (int at = 0; at < PERCH_PIXEL_GLYPH_AREA; at++) {
            assert_int_equal(pixel_at(canvas, 3 + at % 8, 3 + at / 8) != 0,
                             glyph->rows[at / 8] >> (7 - at % 8) & 1);
        }
    }
}

TEST(a_long_line_looks_like_its_letters_drawn_one_by_one) {
    write_alone(canvas, LONG_LINE, (PerchTextStyle){0});
    wipe(other);
    PerchVec2 pen = PLACE;
    for (PerchSpan rest = perch_span_of(LONG_LINE); rest.length;) {
        char letter[5] = "";
        perch_utf8_put(perch_utf8_take(&rest), letter);
        perch_draw_text(other, letter, pen, NULL);
        pen.x += width_of(letter) + 1;
    }
    assert_same_image(canvas->image, other->image);
}

TEST(a_missing_glyph_and_each_malformed_byte_are_drawn_as_a_box) {
    wipe(canvas);
    perch_draw_text(canvas, "中", (PerchVec2){0, -2}, NULL);
    assert_ink(canvas, "#####|#...#|#...#|#...#|#...#|#...#|#####");
    assert_drawn_alike("x\xffy😀\xe4\xb8", "x\ufffdy中\ufffd\ufffd");
}

TEST(controls_and_byte_order_marks_are_skipped_and_a_tab_is_a_space) {
    assert_drawn_alike("\ufeffa\tb\r\nc\x01", "a b\nc");
}

TEST(the_size_is_the_widest_line_by_the_number_of_lines) {
    PerchVec2 size = perch_text_size("!\n!-!\n\n-", &(PerchTextStyle){.scale = 3});
    assert_near(size.x, 8 * 3, 0);
    assert_near(size.y, 4 * 12 * 3, 0);
    assert_near(perch_text_size("", NULL).y, 0, 0);
}

TEST(each_line_is_aligned_by_itself) {
    static const char *const EXPECTED[] = {"....####", "..####", "####"};
    for (int align = PERCH_ALIGN_LEFT; align <= PERCH_ALIGN_RIGHT; align++) {
        wipe(canvas);
        perch_draw_text(canvas, "a longer line, out of sight\n-", (PerchVec2){4, -17},
                        &(PerchTextStyle){.align = (PerchAlign)align});
        assert_ink(canvas, EXPECTED[align]);
    }
}

TEST(scale_and_zoom_both_enlarge_each_pixel) {
    write_alone(other, LONG_LINE, (PerchTextStyle){0});
    wipe(canvas);
    perch_canvas_set_camera(canvas, (PerchCamera){.zoom = 2});
    perch_draw_text(canvas, LONG_LINE, (PerchVec2){9, 9}, &(PerchTextStyle){.scale = 3});
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        assert_int_equal(canvas->image->pixels[i], pixel_at(other, i % WIDTH / 6, i / WIDTH / 6));
    }
}

TEST(an_outline_is_every_pixel_that_touches_a_letter) {
    write_alone(other, LONG_LINE, (PerchTextStyle){.color = PERCH_HEX(0xff0000)});
    write_alone(canvas, LONG_LINE,
                (PerchTextStyle){.color = PERCH_HEX(0xff0000), .outline = PERCH_HEX(0x000000)});
    for (int y = 1; y < HEIGHT - 1; y++) {
        for (int x = 1; x < WIDTH - 1; x++) {
            PerchPixel around = 0;
            for (int i = 0; i < 9; i++) {
                around |= pixel_at(other, x - 1 + i % 3, y - 1 + i / 3);
            }
            assert_int_equal(pixel_at(canvas, x, y), pixel_at(other, x, y) | (around & 0xff000000));
        }
    }
}

TEST(outlined_text_fades_as_one_picture) {
    PerchTextStyle style = {.outline = PERCH_HEX(0x000000)};
    write_alone(other, LONG_LINE, style);
    style.transparency = 0.4f;
    write_alone(canvas, LONG_LINE, style);
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        assert_int_equal(canvas->image->pixels[i], other->image->pixels[i] & 0x99999999);
    }
}

// Wraps `text` to the width of `widest`, and compares its lines, each followed by a bar.
static void assert_wraps(const char *text, const char *widest, const char *expected) {
    PerchTextStyle style = {.scale = 2, .wrap_width = 2 * width_of(widest)};
    PerchBytes lines = {0};
    for (PerchSpan rest = perch_span_of(text); rest.length;) {
        PerchSpan line = perch_text_take_line(&rest, &style);
        perch_bytes_append(&lines, line.start, line.length);
        perch_bytes_append(&lines, "|", 1);
    }
    assert_string_equal(lines.data, expected);
    perch_bytes_free(&lines);
}

TEST(lines_wrap_at_the_last_space_that_fits_and_drop_it) {
    assert_wraps("oo oo oo oo oo", "oo oo", "oo oo|oo oo|oo|");
    assert_wraps("oo    oo\n\no o", "ooo", "oo|oo||o o|");
}

TEST(a_word_wider_than_the_line_is_split_but_never_to_nothing) {
    assert_wraps("o ooooooo", "ooo", "o|ooo|ooo|o|");
    assert_wraps("WW", "!", "W|W|");
}

TEST(chinese_wraps_anywhere_that_keeps_its_marks_with_their_words) {
    assert_wraps("一二三四五", "一二三", "一二三|四五|");
    assert_wraps("一二三。四", "一二三", "一二|三。四|");
    assert_wraps("一二「三」", "一二三", "一二|「三」|");
    assert_wraps("一二三】四", "一二三", "一二|三】四|");
}

TEST(wrapped_text_is_drawn_within_the_size_that_it_reports) {
    for (int width = 100; width < WIDTH - 3; width += 7) {
        PerchTextStyle style = {.wrap_width = (float)width};
        PerchVec2 size = perch_text_size(LONG_LINE, &style);
        write_alone(canvas, LONG_LINE, style);
        PerchRect ink = ink_bounds(canvas);
        assert_true(size.x <= style.wrap_width);
        assert_near(ink.width, size.x, 0);
        assert_near(ink.y + ink.height, PLACE.y + size.y - 2, 2);
    }
}

RUN_DRAWING_TESTS(WIDTH, HEIGHT, CASE(plain_text_is_white_with_a_pixel_between_letters),
                  CASE(every_glyph_in_the_table_is_found_and_drawn_as_its_bits_say),
                  CASE(a_long_line_looks_like_its_letters_drawn_one_by_one),
                  CASE(a_missing_glyph_and_each_malformed_byte_are_drawn_as_a_box),
                  CASE(controls_and_byte_order_marks_are_skipped_and_a_tab_is_a_space),
                  CASE(the_size_is_the_widest_line_by_the_number_of_lines),
                  CASE(each_line_is_aligned_by_itself),
                  CASE(scale_and_zoom_both_enlarge_each_pixel),
                  CASE(an_outline_is_every_pixel_that_touches_a_letter),
                  CASE(outlined_text_fades_as_one_picture),
                  CASE(lines_wrap_at_the_last_space_that_fits_and_drop_it),
                  CASE(a_word_wider_than_the_line_is_split_but_never_to_nothing),
                  CASE(chinese_wraps_anywhere_that_keeps_its_marks_with_their_words),
                  CASE(wrapped_text_is_drawn_within_the_size_that_it_reports))
