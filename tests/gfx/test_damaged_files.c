// Fonts and images that stb alone would go astray in. Under the sanitizers these also look for bad
// memory. The fonts have the letters A to C, and in the TrueType ones C is made of A and B.
#include "easel.h"

#include "gfx/glyph.h"
#include "platform/files.h"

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

RUN_DRAWING_TESTS(64, 32, CASE(a_font_with_any_byte_spoilt_is_refused_or_drawn),
                  CASE(a_glyph_that_is_made_of_itself_is_left_blank),
                  CASE(an_empty_first_chunk_makes_no_difference_to_a_png))
