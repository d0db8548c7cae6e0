#include "pictures.h"

#include "gfx/squeeze.h"

#include <perch/random.h>

static PerchImage *noise(int width, int height, int color_count) {
    PerchRandom random = perch_random_start((uint64_t)width, (uint32_t)height);
    PerchImage *image = perch_image_new(width, height);
    for (int i = 0; i < width * height; i++) {
        uint32_t shade = (uint32_t)perch_random_int(&random, 0, color_count - 1);
        image->pixels[i] = shade % 3 ? 0xff000000u | shade : (shade & 0xff) << 24;
    }
    perch_image_classify(image);
    return image;
}

static size_t assert_comes_back(PerchImage *image) {
    PerchBytes file = {0};
    PerchError error;
    assert_true(perch_image_squeeze(image, &file));
    PerchImage *read = perch_image_decode(file.data, file.size, "a.png", &error);
    size_t size = file.size;
    assert_non_null(read);
    assert_int_equal(read->width, image->width);
    assert_int_equal(read->height, image->height);
    assert_int_equal(read->cover, image->cover);
    assert_memory_equal(read->pixels, image->pixels,
                        (size_t)(image->width * image->height) * sizeof(PerchPixel));
    perch_image_free(read);
    perch_image_free(image);
    perch_bytes_free(&file);
    return size;
}

TEST(every_pixel_comes_back_whatever_the_shape_and_the_colours) {
    static const int SIZES[][2] = {{1, 1}, {1, 40}, {2, 17}, {3, 3}, {50, 1}, {67, 41}};
    for (int i = 0; i < COUNT(SIZES); i++) {
        for (int color_count = 1; color_count < 4000; color_count *= 7) {
            assert_comes_back(noise(SIZES[i][0], SIZES[i][1], color_count));
        }
    }
}

TEST(a_pattern_that_repeats_costs_little_more_than_its_first_copy) {
    PerchImage *tile = noise(16, 16, 8);
    PerchImage *image = perch_image_new(256, 256);
    for (int i = 0; i < 256 * 256; i++) {
        image->pixels[i] = *perch_image_at(tile, i % 16, i / 256 % 16);
    }
    perch_image_classify(image);
    assert_true(assert_comes_back(image) < 8 * assert_comes_back(tile));
}

TEST(a_photograph_is_refused) {
    PerchImage *image = noise(100, 100, 1 << 24);
    PerchBytes file = {0};
    assert_false(perch_image_squeeze(image, &file));
    perch_bytes_free(&file);
    perch_image_free(image);
}

TEST(a_file_that_is_cut_short_or_too_long_is_an_error) {
    PerchImage *image = noise(9, 7, 5);
    PerchBytes file = {0};
    PerchError error;
    assert_true(perch_image_squeeze(image, &file));
    for (size_t size = 0; size <= file.size + 1; size++) {
        PerchImage *read = perch_image_decode(file.data, size, "a.png", &error);
        assert_int_equal(read != NULL, size == file.size);
        perch_image_free(read);
    }
    perch_bytes_free(&file);
    perch_image_free(image);
}

RUN_TESTS(CASE(every_pixel_comes_back_whatever_the_shape_and_the_colours),
          CASE(a_pattern_that_repeats_costs_little_more_than_its_first_copy),
          CASE(a_photograph_is_refused), CASE(a_file_that_is_cut_short_or_too_long_is_an_error))
