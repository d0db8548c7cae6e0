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
    for (int i = 0; i < 2 * trial->width; i++) {
        trial->expected[trial->start + i] =
            trial->source[i / trial->width * STRIDE + trial->width - i % trial->width];
    }
    trial->kernels->mirror(trial->actual + trial->start, trial->source + 1, STRIDE, trial->width,
                           2);
}

TEST(mirror_reverses_each_row) {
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

static PerchRamp any_ramp(Trial *trial, int size, int bits) {
    int limit = size << bits;
    return (PerchRamp){(uint32_t)perch_random_int(&trial->random, -limit / 4, limit),
                       (uint32_t)(perch_random_int(&trial->random, -limit, limit) / 32),
                       (uint32_t)(perch_random_int(&trial->random, -limit, limit) / 4),
                       (uint32_t)limit};
}

static void try_map(Trial *trial) {
    PerchImage whole = {trial->source, STRIDE, ROWS};
    perch_image_classify(&whole);
    int bits = perch_random_int(&trial->random, 16, 23);
    uint32_t width = (uint32_t)perch_int_max(trial->width, PERCH_MOST_LANES);
    PerchRamp u = any_ramp(trial, STRIDE, bits);
    PerchRamp v = any_ramp(trial, ROWS, bits);
    trial->kernels->map(
        trial->actual + trial->start, STRIDE,
        &(PerchMapping){trial->source, STRIDE, u, v, bits, whole.cover == PERCH_COVER_TRANSLUCENT},
        (int)width, 3);
    for (uint32_t y = 0; y < 3; y++) {
        for (uint32_t x = 0; x < width; x++) {
            uint32_t across = u.start + x * u.per_column + y * u.per_row;
            uint32_t down = v.start + x * v.per_column + y * v.per_row;
            PerchPixel *under = trial->expected + trial->start + y * STRIDE + x;
            if (across < u.limit && down < v.limit) {
                *under = perch_pixel_over(trial->source[(down >> bits) * STRIDE + (across >> bits)],
                                          *under);
            }
        }
    }
}

TEST(map_lays_down_what_its_ramps_find_inside_the_source) {
    each_trial(PERCH_COVER_KEYED, try_map);
    each_trial(PERCH_COVER_TRANSLUCENT, try_map);
}

static void try_lights(Trial *trial) {
    uint32_t opacity = trial->width % 2 ? 255 : trial->source[AREA - 1] >> 24;
    trial->kernels->multiply(trial->actual + trial->start, 0, trial->source, 0, trial->width, 1);
    trial->kernels->add(trial->actual + trial->start + STRIDE, 0, trial->source, 0, trial->width, 1,
                        opacity);
    for (int i = 0; i < 4 * trial->width; i++) {
        const uint8_t *over = (const uint8_t *)trial->source + i;
        uint8_t *under = (uint8_t *)(trial->expected + trial->start) + i;
        uint8_t *lit = under + 4 * STRIDE;
        int alone = *over * (255 - under[3 - i % 4]) + *under * (255 - over[3 - i % 4]);
        *under = (uint8_t)((alone + *over * *under + 127) / 255);
        *lit =
            (uint8_t)(*lit + perch_int_min(*over, (int)perch_byte_multiply(255u - *lit, opacity)));
    }
}

TEST(multiplying_and_adding_follow_their_formulas) {
    each_trial(PERCH_COVER_TRANSLUCENT, try_lights);
}

TEST(a_new_canvas_uses_the_widest_kernels_that_the_processor_has) {
    if (!perch_kernels_avx2()) {
        print_message("No AVX2 here: only the portable kernels were tested.\n");
        skip();
    }
    PerchCanvas *canvas = perch_canvas_new(1, 1);
    assert_string_equal(canvas->kernels->name, "avx2");
    perch_canvas_free(canvas);
}

RUN_TESTS(CASE(every_blit_lays_the_source_over_the_target),
          CASE(fill_replaces_a_row_and_wash_covers_it),
          CASE(multiplying_and_adding_follow_their_formulas),
          CASE(tint_multiplies_into_another_row_or_in_place), CASE(mirror_reverses_each_row),
          CASE(gather_picks_the_pixels_at_its_offsets),
          CASE(map_lays_down_what_its_ramps_find_inside_the_source),
          CASE(a_new_canvas_uses_the_widest_kernels_that_the_processor_has))
