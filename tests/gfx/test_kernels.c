// Each kernel of each set against the definitions in pixel.h, at every width and alignment. Whole
// buffers are compared, so the pixels round a block serve as guards.
#include "pictures.h"

enum { WIDEST = 70, STRIDE = 91, ROWS = 5, AREA = STRIDE * ROWS };

typedef struct Trial {
    const PerchKernels *kernels;
    PerchRandom random;
    int width;
    int start; // Where the block begins in `actual` and `expected`: on their second row.
    _Alignas(64) PerchPixel source[AREA], actual[AREA], expected[AREA];
} Trial;

static void each_trial(PerchCover cover, void (*run)(Trial *trial)) {
    PerchKernelSets sets = perch_kernel_sets();
    Trial trial = {.random = perch_random_start(1, 0)};
    for (int set = 0; set < sets.count; set++) {
        trial.kernels = sets.items[set];
        for (int i = 0; i < WIDEST * 16; i++) {
            trial.width = 1 + i / 16;
            trial.start = STRIDE + i % 16;
            for (int at = 0; at < AREA; at++) {
                trial.source[at] = any_pixel(&trial.random, cover);
                trial.actual[at] = any_pixel(&trial.random, PERCH_COVER_TRANSLUCENT);
            }
            memcpy(trial.expected, trial.actual, sizeof trial.actual);
            run(&trial);
            if (memcmp(trial.actual, trial.expected, sizeof trial.actual) != 0) {
                fail_msg("%s differs at width %d, offset %d", sets.items[set]->name, trial.width,
                         i % 16);
            }
        }
    }
}

// The source runs downward, upward or stands still, as plain, flipped and enlarged sprites need.
static void try_blit(Trial *trial) {
    PerchImage whole = {trial->source, STRIDE, ROWS};
    perch_image_classify(&whole);
    int stride = STRIDE * perch_random_int(&trial->random, -1, 1);
    const PerchPixel *source = trial->source + 2 * STRIDE + perch_random_int(&trial->random, 0, 7);
    trial->kernels->blit[whole.cover](trial->actual + trial->start, STRIDE, source, stride,
                                      trial->width, 3);
    for (int y = 0; y < 3; y++) {
        for (int x = 0; x < trial->width; x++) {
            PerchPixel *under = &trial->expected[trial->start + y * STRIDE + x];
            *under = perch_pixel_over(source[y * stride + x], *under);
        }
    }
}

TEST(every_blit_lays_the_source_over_the_target) {
    each_trial(PERCH_COVER_OPAQUE, try_blit);
    each_trial(PERCH_COVER_KEYED, try_blit);
    each_trial(PERCH_COVER_TRANSLUCENT, try_blit);
}

static void try_fill_and_wash(Trial *trial) {
    PerchPixel color = trial->source[0];
    trial->kernels->fill(trial->actual + trial->start, trial->width, color);
    trial->kernels->wash(trial->actual + trial->start + STRIDE, trial->width, color);
    for (int at = trial->start; at < trial->start + trial->width; at++) {
        trial->expected[at] = color;
        trial->expected[at + STRIDE] = perch_pixel_over(color, trial->expected[at + STRIDE]);
    }
}

TEST(fill_replaces_a_row_and_wash_covers_it) {
    each_trial(PERCH_COVER_TRANSLUCENT, try_fill_and_wash);
}

TEST(fill_replaces_a_row_as_long_as_a_whole_frame) {
    PerchKernelSets sets = perch_kernel_sets();
    PerchImage *image = perch_image_new(1024, 1024);
    for (int set = 0; set < sets.count; set++) {
        PerchPixel color = 0xff102030u + (PerchPixel)set;
        int count = 1024 * 1024 - 2;
        sets.items[set]->fill(image->pixels + 1, count, color);
        for (int i = 0; i < count + 2; i++) {
            assert_int_equal(image->pixels[i], i && i <= count ? color : 0);
        }
    }
    perch_image_free(image);
}

static void try_tint(Trial *trial) {
    PerchPixel tint = trial->source[0];
    PerchPixel *in_place = trial->actual + trial->start + STRIDE;
    trial->kernels->tint(trial->actual + trial->start, trial->source + 1, trial->width, tint);
    trial->kernels->tint(in_place, in_place, trial->width, tint);
    for (int x = 0; x < trial->width; x++) {
        PerchPixel *pixel = &trial->expected[trial->start + x];
        pixel[0] = perch_pixel_multiply(trial->source[1 + x], tint);
        pixel[STRIDE] = perch_pixel_multiply(pixel[STRIDE], tint);
    }
}

TEST(tint_multiplies_into_another_row_or_in_place) {
    each_trial(PERCH_COVER_TRANSLUCENT, try_tint);
}

static void try_mirror(Trial *trial) {
    for (int x = 0; x < trial->width; x++) {
        trial->expected[trial->start + x] = trial->source[trial->width - x];
    }
    trial->kernels->mirror(trial->actual + trial->start, trial->source + 1, trial->width);
}

TEST(mirror_reverses_a_row) {
    each_trial(PERCH_COVER_TRANSLUCENT, try_mirror);
}

static void try_gather(Trial *trial) {
    int32_t offsets[WIDEST];
    for (int x = 0; x < trial->width; x++) {
        offsets[x] = perch_random_int(&trial->random, 0, AREA - 1);
        trial->expected[trial->start + x] = trial->source[offsets[x]];
    }
    trial->kernels->gather(trial->actual + trial->start, trial->source, offsets, trial->width);
}

TEST(gather_picks_the_pixels_at_its_offsets) {
    each_trial(PERCH_COVER_TRANSLUCENT, try_gather);
}

static void try_sample(Trial *trial) {
    int bits = perch_random_int(&trial->random, 16, 24);
    int x = perch_random_int(&trial->random, 0, (STRIDE << bits) - 1);
    int y = perch_random_int(&trial->random, 0, (ROWS << bits) - 1);
    int step_x = (perch_random_int(&trial->random, 0, (STRIDE << bits) - 1) - x) / trial->width;
    int step_y = (perch_random_int(&trial->random, 0, (ROWS << bits) - 1) - y) / trial->width;
    PerchWalk walk = {(uint32_t)x, (uint32_t)y, (uint32_t)step_x, (uint32_t)step_y, bits};
    trial->kernels->sample(trial->actual + trial->start, trial->source, STRIDE, &walk,
                           trial->width);
    PerchPixel *expected = trial->expected + trial->start;
    memset(expected, 0, (size_t)(trial->width + 7) / 8 * 8 * sizeof *expected);
    for (int i = 0; i < trial->width; i++) {
        expected[i] =
            trial->source[((y + i * step_y) >> bits) * STRIDE + ((x + i * step_x) >> bits)];
    }
}

TEST(sample_follows_its_walk_and_pads_with_transparent_pixels) {
    each_trial(PERCH_COVER_TRANSLUCENT, try_sample);
}

TEST(a_new_canvas_uses_the_widest_kernels_that_the_processor_has) {
    if (!perch_kernels_avx2()) {
        print_message("No AVX2 here: only the portable kernels were tested.\n");
        skip();
    }
    PerchCanvas *canvas = perch_canvas_new(1, 1);
    assert_string_equal(canvas->kernels->name, perch_kernels_avx512() ? "avx512" : "avx2");
    perch_canvas_free(canvas);
}

RUN_TESTS(CASE(every_blit_lays_the_source_over_the_target),
          CASE(fill_replaces_a_row_and_wash_covers_it),
          CASE(fill_replaces_a_row_as_long_as_a_whole_frame),
          CASE(tint_multiplies_into_another_row_or_in_place), CASE(mirror_reverses_a_row),
          CASE(gather_picks_the_pixels_at_its_offsets),
          CASE(sample_follows_its_walk_and_pads_with_transparent_pixels),
          CASE(a_new_canvas_uses_the_widest_kernels_that_the_processor_has))
