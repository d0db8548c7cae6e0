// Fonts and images that a reader could go astray in. Under the sanitizers these also look for bad
// memory. The fonts have the letters A to C, and in the TrueType ones C is made of A and B.
#include "easel.h"

#include "codecs/codecs.h"
#include "platform/files.h"
#include "support/pixels.h"

#include <perch/text.h>

static const char *const FONTS[] = {"font/kern.ttf", "font/gpos.ttf", "font/cff.otf"};

static PerchBytes sample(const char *name) {
    PerchBytes file;
    PerchError error;
    PerchPath path = perch_path_format("%s/tests/fuzz/inputs/%s", SOURCE_FOLDER, name);
    assert_true(perch_file_read(path.text, 1 << 20, &file, &error));
    return file;
}

// How many pixels the text covers, or -1 if the font is refused.
static int ink_of(PerchBytes file, const char *text) {
    PerchError error;
    PerchFont *font = perch_font_decode(file.data, file.size, 16, "font", &error);
    if (!font) {
        assert_contains(error.cause, "damaged");
        return -1;
    }
    wipe(canvas);
    perch_draw_text(canvas, text, (PerchVec2){0, 0}, &(PerchTextStyle){font});
    perch_font_free(font);
    return ink_count(canvas);
}

TEST(a_font_with_any_byte_spoilt_is_refused_or_drawn) {
    for (int i = 0; i < COUNT(FONTS); i++) {
        PerchBytes file = sample(FONTS[i]);
        int refused = 0;
        assert_true(ink_of(file, "A") > 20 && ink_of(file, "B") > 20 && ink_of(file, "C") > 20);
        for (size_t at = 0; at < file.size; at++) {
            file.data[at] ^= 0x7f;
            refused += ink_of(file, "ABC") < 0;
            file.data[at] ^= 0x7f;
        }
        assert_in_range(refused, 20, file.size / 2);
        perch_bytes_free(&file);
    }
}

TEST(a_glyph_that_is_made_of_itself_is_left_blank) {
    PerchBytes file = sample(FONTS[0]);
    char *part = memmem(file.data, file.size, "\0\1\12\12", 4); // A, moved by 10 and 10.
    assert_non_null(part);
    part[1] = 3;
    assert_int_equal(ink_of(file, "C"), 0);
    assert_true(ink_of(file, "A") > 20);
    perch_bytes_free(&file);
}

static void append_number(PerchBytes *bytes, size_t number, int size) {
    while (size--) {
        perch_bytes_append(bytes, &(uint8_t){(uint8_t)(number >> 8 * size)}, 1);
    }
}

// The head of a CFF list of `count` items, each of `size` bytes.
static void append_index(PerchBytes *bytes, size_t count, size_t size) {
    append_number(bytes, count << 8 | 2, 3);
    for (size_t i = 0; i <= count; i++) {
        append_number(bytes, 1 + i * size, 2);
    }
}

// Each glyph is a triangle, and a call of a subroutine that calls the next `calls` times, ten deep.
static PerchBytes font_of_nested_calls(size_t calls) {
    enum { DEPTH = 10, GLYPHS = 4, FIRST = 32, CALL = 29, RETURN = 11, TABLE_PLACE = 20 };
    // The hint's mask reads as the end of the glyph to whoever does not skip it.
    static const char GLYPH[] = "\x8b\x95\x12\x13\x0e\x8b\x8b\x15\xf7\xc0\xf9\x50\xf7\xc0\xfd\x50"
                                "\x05\x20\x1d\x0e";
    PerchBytes file = sample("font/cff.otf");
    size_t table = file.size;
    append_number(&file, 0x01000401, 4);
    append_index(&file, 1, 0); // Its name.
    append_index(&file, 1, 4); // A dictionary, which says where the glyphs are.
    size_t glyphs = file.size - table + 6 + 5 + DEPTH * (2 + 2 * calls + 1);
    append_number(&file, 28 << 24 | glyphs << 8 | 17, 4);
    append_number(&file, 0, 2); // No strings.
    append_index(&file, DEPTH, 2 * calls + 1);
    for (size_t next = 1; next <= DEPTH; next++) {
        for (size_t i = 0; i < calls; i++) {
            append_number(&file, (FIRST + next) << 8 | CALL, 2);
        }
        append_number(&file, RETURN, 1);
    }
    file.data[file.size - 1 - 2 * calls] = RETURN; // The last calls nothing.
    append_index(&file, GLYPHS, sizeof GLYPH - 1);
    for (int i = 0; i < GLYPHS; i++) {
        perch_bytes_append(&file, GLYPH, sizeof GLYPH - 1);
    }
    append_number(&file, 0, 2);
    file.data[TABLE_PLACE + 2] = (char)(table >> 8);
    file.data[TABLE_PLACE + 3] = (char)table;
    return file;
}

TEST(a_glyph_whose_subroutines_multiply_is_left_blank) {
    PerchBytes modest = font_of_nested_calls(2);
    PerchBytes endless = font_of_nested_calls(30);
    assert_true(ink_of(modest, "A") > 20);
    assert_int_equal(ink_of(endless, "A"), 0);
    perch_bytes_free(&modest);
    perch_bytes_free(&endless);
}

static PerchImage *decode(const char *name) {
    PerchBytes file = sample(name);
    PerchError error;
    PerchImage *image = perch_image_decode(file.data, file.size, name, &error);
    assert_non_null(image);
    perch_bytes_free(&file);
    return image;
}

TEST(an_empty_first_chunk_makes_no_difference_to_a_png) {
    PerchImage *plain = decode("image/alpha.png");
    PerchImage *odd = decode("image/empty_first_chunk.png");
    assert_same_image(odd, plain);
    perch_image_free(plain);
    perch_image_free(odd);
}

TEST(a_webp_and_a_jpeg_of_inks_have_their_colours) {
    PerchImage *exact = decode("image/lossless.webp");
    PerchPixel pixels[] = {0xff0000ff, 0xff00ff00, 0xffff0000, 0x33333333};
    assert_same_image(exact, &(PerchImage){pixels, 2, 2});
    perch_image_free(exact);
    for (int i = 0; i < 2; i++) {
        PerchImage *image = decode(i ? "image/inks.jpg" : "image/lossy.webp");
        PerchColor color = perch_image_color_at(image, 8, 8);
        assert_near(color.red, 200, 3);
        assert_near(color.green, 100, 3);
        assert_near(color.blue, 50, 3);
        assert_int_equal(image->cover, PERCH_COVER_OPAQUE);
        perch_image_free(image);
    }
}

TEST(a_picture_of_any_format_that_lacks_its_end_is_refused) {
    static const char *const NAMES[] = {"image/lossless.webp", "image/lossy.webp", "image/runs.bmp",
                                        "image/progressive.jpg", "image/palette.png"};
    for (int i = 0; i < COUNT(NAMES); i++) {
        PerchBytes file = sample(NAMES[i]);
        PerchError error;
        for (size_t size = 12; size + 2 < file.size; size++) {
            assert_null(perch_image_decode(file.data, size, NAMES[i], &error));
            assert_contains(error.cause, "cut short");
        }
        perch_bytes_free(&file);
    }
}

RUN_DRAWING_TESTS(64, 32, CASE(a_webp_and_a_jpeg_of_inks_have_their_colours),
                  CASE(a_picture_of_any_format_that_lacks_its_end_is_refused),
                  CASE(a_font_with_any_byte_spoilt_is_refused_or_drawn),
                  CASE(a_glyph_that_is_made_of_itself_is_left_blank),
                  CASE(a_glyph_whose_subroutines_multiply_is_left_blank),
                  CASE(an_empty_first_chunk_makes_no_difference_to_a_png))
