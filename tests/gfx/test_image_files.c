#include "codecs/codecs.h"
#include "pictures.h"
#include "support/pixels.h"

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
        perch_image_encode_png(image, &file);
        PerchImage *decoded = decode(file);
        assert_same_image(decoded, image);
        assert_int_equal(decoded->cover, cover);
        perch_image_free(decoded);
        perch_image_free(image);
    }
}

TEST(a_packed_png_has_a_palette_up_to_256_colours_and_loses_nothing) {
    enum { COLOR_TYPE_AT = 25, INDEXED = 3, RGBA = 6 };
    for (int count = 256; count <= 257; count++) {
        PerchImage *image = perch_image_new(count, 2);
        for (int i = 0; i < 2 * count; i++) {
            int x = i % count;
            image->pixels[i] = perch_pixel_of((PerchColor){x > 255 ? 9 : 200, 0, 90, (uint8_t)~x});
        }
        PerchBytes file = {0};
        perch_image_pack_png(image, &file);
        assert_int_equal(file.data[COLOR_TYPE_AT], count == 256 ? INDEXED : RGBA);
        PerchImage *decoded = decode(file);
        assert_same_image(decoded, image);
        perch_image_free(decoded);
        perch_image_free(image);
    }
}

static PerchBytes photo(int orientation, bool lowest_first) {
    char exif[2][36] = {"\xff\xe1\0\42Exif\0\0MM\0*\0\0\0\10\0\1\1\22\0\3\0\0\0\1",
                        "\xff\xe1\0\42Exif\0\0II*\0\10\0\0\0\1\0\22\1\3\0\1\0\0\0"};
    exif[0][29] = exif[1][28] = (char)orientation;
    PerchBytes plain = gradient_file(true);
    PerchBytes file = {0};
    perch_bytes_append(&file, plain.data, 2);
    perch_bytes_append(&file, exif[lowest_first], sizeof exif[0]);
    perch_bytes_append(&file, plain.data + 2, plain.size - 2);
    perch_bytes_free(&plain);
    return file;
}

TEST(a_photo_comes_upright_in_the_size_that_was_measured) {
    enum {
        TOP_LEFT,
        TOP_RIGHT = WIDTH - 1,
        LOW_LEFT = WIDTH * (HEIGHT - 1),
        LOW_RIGHT = WIDTH * HEIGHT - 1
    };
    // For each orientation, the stored corners that are shown at the top left and the top right.
    static const int CORNERS[][2] = {{TOP_LEFT, TOP_RIGHT},  {TOP_RIGHT, TOP_LEFT},
                                     {LOW_RIGHT, LOW_LEFT},  {LOW_LEFT, LOW_RIGHT},
                                     {TOP_LEFT, LOW_LEFT},   {LOW_LEFT, TOP_LEFT},
                                     {LOW_RIGHT, TOP_RIGHT}, {TOP_RIGHT, LOW_RIGHT}};
    PerchImage *stored = decode(gradient_file(true));
    for (int i = 0; i < 16; i++) {
        PerchBytes file = photo(i / 2 + 1, i % 2);
        PerchDecoding header = {perch_bytes_span(file), .only_measures = true};
        assert_true(perch_image_read(&header, PERCH_NOWHERE, &(PerchError){0}));
        PerchImage *image = decode(file);
        assert_rect(perch_image_rect(image), 0, 0, i < 8 ? WIDTH : HEIGHT, i < 8 ? HEIGHT : WIDTH);
        assert_true(header.width == image->width && header.height == image->height);
        assert_int_equal(image->pixels[0], stored->pixels[CORNERS[i / 2][0]]);
        assert_int_equal(image->pixels[image->width - 1], stored->pixels[CORNERS[i / 2][1]]);
        perch_image_free(image);
    }
    perch_image_free(stored);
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
    assert_refused("RIFF....WAVEfmt and so on", 25, "not a PNG, JPEG");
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
    assert_refused(file.data, file.size, "Huffman table");
    perch_bytes_free(&file);
}

TEST(a_png_that_unpacks_to_more_than_its_size_is_refused) {
    PerchRandom random = perch_random_start(1, 0);
    PerchImage *large = any_image(&random, 512, 512, PERCH_COVER_OPAQUE);
    PerchBytes file = {0};
    perch_image_encode_png(large, &file);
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

TEST(a_bmp_in_runs_leaves_what_it_skips_transparent) {
    // In 4 bits. The lower row is a run of red and green; the upper skips a pixel, and has a green.
    static const uint8_t RUNS[] = {'B',      'M',      [10] = 62, [14] = 40,  [18] = 2,   [22] = 2,
                                   [26] = 1, [28] = 4, [30] = 2,  [56] = 255, [59] = 255, [62] = 2,
                                   0x01,     0,        0,         0,          2,          1,
                                   0,        1,        0x10,      0,          1};
    assert_decodes(RUNS, sizeof RUNS, (PerchPixel[]){0, 0xff00ff00, 0xff0000ff, 0xff00ff00});
}

TEST(a_gif_decodes_with_its_transparent_colour_but_not_when_cut_short) {
    assert_decodes(GIF, sizeof GIF, (PerchPixel[]){0xff0000ff, 0xff00ff00, 0xffff0000, 0});
    uint8_t with_newline[sizeof GIF + 1] = {[sizeof GIF] = '\n'};
    memcpy(with_newline, GIF, sizeof GIF);
    PerchImage *image =
        perch_image_decode(with_newline, sizeof with_newline, "art", &(PerchError){0});
    assert_non_null(image);
    perch_image_free(image);
}

RUN_TESTS(CASE(a_packed_png_has_a_palette_up_to_256_colours_and_loses_nothing),
          CASE(a_photo_comes_upright_in_the_size_that_was_measured),
          CASE(a_bmp_in_runs_leaves_what_it_skips_transparent),
          CASE(a_jpeg_whose_table_would_overrun_the_decoder_is_refused),
          CASE(a_png_that_unpacks_to_more_than_its_size_is_refused),
          CASE(a_bmp_decodes_from_either_end_but_not_when_cut_short),
          CASE(a_gif_decodes_with_its_transparent_colour_but_not_when_cut_short),
          CASE(an_image_of_any_kind_survives_a_png_round_trip),
          CASE(a_grey_png_with_alpha_is_widened_and_premultiplied),
          CASE(a_jpeg_decodes_to_nearly_its_colours_even_with_bytes_after_its_end),
          CASE(a_file_cut_short_anywhere_is_refused), CASE(another_kind_of_file_is_refused),
          CASE(an_oversized_png_is_refused_with_its_size),
          CASE(an_oversized_jpeg_is_refused_with_its_size))
