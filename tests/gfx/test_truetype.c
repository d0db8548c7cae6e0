#include "easel.h"
#include "support/allocations.h"

#include "base/utf8.h"
#include "codecs/codecs.h"
#include "platform/files.h"

#include <perch/text.h>

static PerchBytes file;

static void need_the_font(void) {
    if (!CHINESE_FONT[0]) {
        print_error("NOT TESTED: this needs a Chinese font. Install fonts-wqy-microhei.\n");
        skip();
    }
    PerchError error;
    assert_true(file.size || perch_file_read(CHINESE_FONT, 64 << 20, &file, &error));
}

static PerchFont *open_font(int pixel_size) {
    need_the_font();
    PerchError error;
    PerchFont *font = perch_font_decode(file.data, file.size, pixel_size, "font", &error);
    assert_non_null(font);
    return font;
}

static PerchRect write_alone(PerchCanvas *target, const char *text, PerchFont *font) {
    wipe(target);
    perch_draw_text(target, text, (PerchVec2){0, 0}, &(PerchTextStyle){font});
    return ink_bounds(target);
}

static int strokes_down_the_middle(PerchRect ink) {
    int x = ink.x + ink.width / 2;
    int strokes = 0;
    for (int y = ink.y; y < ink.y + ink.height; y++) {
        strokes += pixel_at(canvas, x, y) && !pixel_at(canvas, x, y + 1);
    }
    return strokes;
}

TEST(the_chinese_for_one_two_and_three_has_that_many_strokes_within_an_em) {
    static const char *const NUMBERS[] = {"一", "二", "三"};
    for (int size = 16; size <= 256; size *= 4) {
        PerchFont *font = open_font(size);
        for (int i = 0; i < COUNT(NUMBERS); i++) {
            PerchRect ink = write_alone(canvas, NUMBERS[i], font);
            PerchVec2 room = perch_text_size(NUMBERS[i], &(PerchTextStyle){font});
            assert_int_equal(strokes_down_the_middle(ink), i + 1);
            assert_near(room.x, size, 0);
            assert_near(ink.width, size * 0.9, size * 0.11);
            assert_near(ink.y + ink.height / 2.0, room.y / 2, size * 0.15);
        }
        perch_font_free(font);
    }
}

TEST(latin_letters_share_a_baseline_and_have_their_own_widths) {
    PerchFont *font = open_font(40);
    PerchRect capital = write_alone(canvas, "H", font);
    PerchRect small = write_alone(canvas, "x", font);
    PerchRect descending = write_alone(canvas, "p", font);
    assert_int_equal(small.y + small.height, capital.y + capital.height);
    assert_true(small.y > capital.y + 4);
    assert_true(descending.y + descending.height > small.y + small.height + 4);
    PerchTextStyle style = {font};
    assert_true(perch_text_size("ii", &style).x < perch_text_size("W", &style).x);
    perch_font_free(font);
}

TEST(a_character_that_the_font_lacks_is_drawn_as_a_box_and_a_space_is_not) {
    PerchFont *font = open_font(40);
    assert_int_equal(strokes_down_the_middle(write_alone(canvas, "\U0010fffd", font)), 2);
    assert_int_equal(write_alone(canvas, " ", font).width, 0);
    perch_font_free(font);
}

// Rows of characters, counted from the start of the CJK block.
static void write_page(PerchCanvas *target, PerchFont *font, uint32_t page) {
    enum { ACROSS = 20, ROWS = 15 };
    char text[ACROSS * ROWS * 3 + 2] = "";
    for (uint32_t i = 0; i < ACROSS * ROWS; i++) {
        perch_utf8_put(0x4e00 + page * ACROSS * ROWS + i, text + 3 * i);
    }
    wipe(target);
    perch_draw_text(target, text, (PerchVec2){0, 0},
                    &(PerchTextStyle){font, .outline = WHITE, .wrap_width = 320});
}

TEST(a_font_that_has_drawn_thousands_of_glyphs_draws_like_a_new_one_without_allocating) {
    PerchFont *worn = open_font(16);
    for (uint32_t i = 0; i < 12; i++) {
        uint32_t page = i % 2 ? i : 0;
        PerchFont *fresh = open_font(16);
        long allocations = allocations_so_far();
        write_page(canvas, worn, page);
        write_page(other, fresh, page);
        assert_int_equal(allocations_so_far(), allocations);
        assert_true(ink_count(canvas) > 40000);
        assert_same_image(canvas->image, other->image);
        perch_font_free(fresh);
    }
    perch_font_free(worn);
}

static void assert_refused(const void *bytes, size_t size, int pixel_size, const char *cause) {
    PerchError error = {0};
    assert_null(perch_font_decode(bytes, size, pixel_size, "fonts/a.ttc", &error));
    assert_string_equal(error.file, "fonts/a.ttc");
    assert_contains(error.cause, cause);
}

TEST(a_font_that_is_cut_short_is_refused) {
    need_the_font();
    for (size_t size = 0; size < file.size * 3 / 4; size += 1 + size / 8) {
        assert_refused(file.data, size, 16, "cut short");
    }
}

TEST(another_kind_of_file_or_a_size_out_of_range_is_refused) {
    assert_refused(NULL, 0, 16, "not a TrueType font");
    assert_refused("Some text, which is no font.", 28, 16, "not a TrueType font");
    assert_refused("", 0, 3, "from 4 to 256, not 3");
    assert_refused("", 0, 257, "from 4 to 256, not 257");
}

RUN_DRAWING_TESTS(
    320, 320, CASE(the_chinese_for_one_two_and_three_has_that_many_strokes_within_an_em),
    CASE(latin_letters_share_a_baseline_and_have_their_own_widths),
    CASE(a_character_that_the_font_lacks_is_drawn_as_a_box_and_a_space_is_not),
    CASE(a_font_that_has_drawn_thousands_of_glyphs_draws_like_a_new_one_without_allocating),
    CASE(a_font_that_is_cut_short_is_refused),
    CASE(another_kind_of_file_or_a_size_out_of_range_is_refused))
