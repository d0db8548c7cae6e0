#include "pictures.h"

#include <stdlib.h>

// The engine writes no JPEG, so the test borrows stb's encoder. That shifts bits out of an int,
// which UBSan must overlook in this one header.
#ifndef __clang_analyzer__
#define STB_IMAGE_WRITE_IMPLEMENTATION
#endif
#define STBI_WRITE_NO_STDIO
#ifdef __clang__
#pragma clang attribute push(__attribute__((no_sanitize("shift"))), apply_to = function)
#else
#pragma GCC push_options
#pragma GCC optimize("wrapv")
#endif
#include <stb/stb_image_write.h>
#ifdef __clang__
#pragma clang attribute pop
#else
#pragma GCC pop_options
#endif

enum { WIDTH = 37, HEIGHT = 21 };

static void collect(void *user, void *data, int size) {
    perch_bytes_append(user, data, (size_t)size);
}

static PerchColor gradient_at(int index) {
    return (PerchColor){(uint8_t)(index % WIDTH * 6), (uint8_t)(index / WIDTH * 9), 60, 255};
}

static PerchBytes gradient_file(bool jpeg) {
    PerchColor colors[WIDTH * HEIGHT];
    for (int i = 0; i < COUNT(colors); i++) {
        colors[i] = gradient_at(i);
    }
    PerchBytes file = {0};
    assert_true(jpeg ? stbi_write_jpg_to_func(collect, &file, WIDTH, HEIGHT, 4, colors, 100)
                     : stbi_write_png_to_func(collect, &file, WIDTH, HEIGHT, 4, colors, 0));
    return file;
}

static PerchImage *decode(PerchBytes file) {
    PerchError error;
    PerchImage *image = perch_image_decode(file.data, file.size, "art", &error);
    assert_non_null(image);
    perch_bytes_free(&file);
    return image;
}

// The copy has no room after it, so the sanitizers see any read past the end.
static void assert_refused(const void *bytes, size_t size, const char *cause) {
    void *copy = size ? memcpy(malloc(size), bytes, size) : NULL;
    PerchError error = {0};
    assert_null(perch_image_decode(copy, size, "art/bird", &error));
    assert_string_equal(error.file, "art/bird");
    assert_contains(error.cause, cause);
    free(copy);
}

TEST(an_image_of_any_kind_survives_a_png_round_trip) {
    PerchRandom random = perch_random_start(1, 0);
    for (int cover = 0; cover < PERCH_COVER_KINDS; cover++) {
        PerchImage *image = any_image(&random, WIDTH, HEIGHT, (PerchCover)cover);
        PerchBytes file = {0};
        assert_true(perch_image_encode_png(image, &file));
        PerchImage *decoded = decode(file);
        assert_same_image(decoded, image);
        assert_int_equal(decoded->cover, cover);
        perch_image_free(decoded);
        perch_image_free(image);
    }
}

TEST(a_grey_png_with_alpha_is_widened_and_premultiplied) {
    PerchBytes file = {0};
    stbi_write_png_to_func(collect, &file, 3, 1, 2, (uint8_t[]){9, 255, 100, 51, 200, 0}, 0);
    PerchImage *image = decode(file);
    assert_same_image(image, &(PerchImage){(PerchPixel[]){0xff090909, 0x33141414, 0}, 3, 1});
    perch_image_free(image);
}

TEST(a_jpeg_decodes_to_nearly_its_colours_even_with_bytes_after_its_end) {
    PerchBytes file = gradient_file(true);
    perch_bytes_append(&file, "\xff\xda more", 7);
    PerchImage *image = decode(file);
    assert_rect(perch_image_rect(image), 0, 0, WIDTH, HEIGHT);
    assert_int_equal(image->cover, PERCH_COVER_OPAQUE);
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        PerchColor color = perch_image_color_at(image, i % WIDTH, i / WIDTH);
        assert_near(color.red, gradient_at(i).red, 4);
        assert_near(color.green, gradient_at(i).green, 4);
        assert_near(color.blue, gradient_at(i).blue, 4);
    }
    perch_image_free(image);
}

TEST(a_file_cut_short_anywhere_is_refused) {
    for (int jpeg = 0; jpeg < 2; jpeg++) {
        PerchBytes file = gradient_file(jpeg);
        size_t checksum = jpeg ? 0 : 4; // A PNG has all its pixels without its last checksum.
        for (size_t size = 8; size < file.size - checksum; size++) {
            assert_refused(file.data, size, "cut short");
        }
        perch_bytes_free(&file);
    }
}

TEST(another_kind_of_file_is_refused) {
    assert_refused("", 0, "not a PNG, JPEG");
    assert_refused("RIFF....WEBPVP8 and so on", 25, "not a PNG, JPEG");
}

TEST(an_oversized_png_is_refused_with_its_size) {
    PerchBytes file = gradient_file(false);
    memcpy(file.data + 16, (uint8_t[]){0, 0, 0x20, 1, 0, 0, 0x20, 0}, 8);
    assert_refused(file.data, file.size, "8193x8192; the limit");
    memset(file.data + 16, 0xff, 8);
    assert_refused(file.data, file.size, "4294967295x4294967295; the limit");
    perch_bytes_free(&file);
}

TEST(an_oversized_jpeg_is_refused_with_its_size) {
    PerchBytes file = gradient_file(true);
    char *frame_header = file.data;
    while (memcmp(frame_header, "\xff\xc0", 2) != 0) {
        frame_header++;
    }
    memset(frame_header + 5, 0xff, 4);
    assert_refused(file.data, file.size, "65535x65535; the limit");
    perch_bytes_free(&file);
}

TEST(a_jpeg_whose_table_would_overrun_the_decoder_is_refused) {
    PerchBytes file = gradient_file(true);
    char *tables = file.data;
    while (memcmp(tables, "\xff\xc4", 2) != 0) {
        tables++;
    }
    memset(tables + 19, 0xff, 2);
    assert_refused(file.data, file.size, "too many codes");
    perch_bytes_free(&file);
}

TEST(a_png_that_unpacks_to_more_than_its_size_is_refused) {
    PerchImage *large = perch_image_new(512, 512);
    PerchBytes file = {0};
    assert_true(perch_image_encode_png(large, &file));
    memcpy(file.data + 16, (uint8_t[]){0, 0, 0, 1, 0, 0, 0, 1}, 8);
    assert_refused(file.data, file.size, "more data than its size calls for");
    perch_bytes_free(&file);
    perch_image_free(large);
}

// Red and green above blue and white, in 24 bits. The rows are padded, and the lower comes first.
static const uint8_t BMP[] = {'B', 'M', 70,  0,   0,   0, 0, 0, 0, 0,   54, 0,   0, 0,  40,
                              0,   0,   0,   2,   0,   0, 0, 2, 0, 0,   0,  1,   0, 24, [54] = 255,
                              0,   0,   255, 255, 255, 0, 0, 0, 0, 255, 0,  255, 0, 0,  0};

// The same with a palette, whose fourth colour is transparent.
static const uint8_t GIF[] = {'G',  'I', 'F', '8', '9', 'a', 2,    0,    2,    0,   0x81, 0,   0,
                              255,  0,   0,   0,   255, 0,   0,    0,    255,  255, 255,  255, 0x21,
                              0xf9, 4,   1,   0,   0,   3,   0,    0x2c, 0,    0,   0,    0,   2,
                              0,    2,   0,   0,   2,   3,   0x44, 0x34, 0x05, 0,   ';'};

static void assert_decodes(const uint8_t *bytes, size_t size, PerchPixel *pixels) {
    PerchError error;
    PerchImage *image = perch_image_decode(bytes, size, "art", &error);
    assert_non_null(image);
    assert_same_image(image, &(PerchImage){pixels, 2, 2});
    perch_image_free(image);
    for (size_t cut = 4; cut < size; cut++) {
        assert_refused(bytes, cut, "cut short");
    }
}

TEST(a_bmp_decodes_from_either_end_but_not_when_cut_short) {
    uint8_t downward[sizeof BMP];
    memcpy(downward, BMP, sizeof BMP);
    memcpy(downward + 22, (uint8_t[]){0xfe, 0xff, 0xff, 0xff}, 4);
    assert_decodes(BMP, sizeof BMP, (PerchPixel[]){0xff0000ff, 0xff00ff00, 0xffff0000, 0xffffffff});
    assert_decodes(downward, sizeof BMP,
                   (PerchPixel[]){0xffff0000, 0xffffffff, 0xff0000ff, 0xff00ff00});
}

TEST(a_gif_decodes_with_its_transparent_colour_but_not_when_cut_short) {
    assert_decodes(GIF, sizeof GIF, (PerchPixel[]){0xff0000ff, 0xff00ff00, 0xffff0000, 0});
}

RUN_TESTS(CASE(a_jpeg_whose_table_would_overrun_the_decoder_is_refused),
          CASE(a_png_that_unpacks_to_more_than_its_size_is_refused),
          CASE(a_bmp_decodes_from_either_end_but_not_when_cut_short),
          CASE(a_gif_decodes_with_its_transparent_colour_but_not_when_cut_short),
          CASE(an_image_of_any_kind_survives_a_png_round_trip),
          CASE(a_grey_png_with_alpha_is_widened_and_premultiplied),
          CASE(a_jpeg_decodes_to_nearly_its_colours_even_with_bytes_after_its_end),
          CASE(a_file_cut_short_anywhere_is_refused), CASE(another_kind_of_file_is_refused),
          CASE(an_oversized_png_is_refused_with_its_size),
          CASE(an_oversized_jpeg_is_refused_with_its_size))
