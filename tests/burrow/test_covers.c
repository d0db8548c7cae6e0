// Leaving out what is covered changes no pixel of a frame, and spares much of the work.
#include "burrow/monkey.h"
#include "gfx/canvas.h"
#include "support/check.h"

#include <stdlib.h>

static const PerchKernels *real;
static long copied;

static void count_copy(PerchPixel *target, ptrdiff_t target_stride, const PerchPixel *source,
                       ptrdiff_t source_stride, int width, int height) {
    copied += (long)width * height;
    real->blit[PERCH_COVER_OPAQUE](target, target_stride, source, source_stride, width, height);
}

// Returns how many pixels it copied. The canvas begins as another colour each time.
static long draw(Monkey *monkey, bool draws_hidden) {
    perch_draw_clear(monkey->canvas, PERCH_RGB(draws_hidden ? 0xff00ff : 0x00ff00));
    monkey->canvas->draws_hidden = draws_hidden;
    copied = 0;
    monkey_draw(monkey);
    return copied;
}

TEST(frames_from_all_over_the_levels_are_the_same_with_less_drawn) {
    static const char *const LEVELS[] = {"meadow", "woods", "caves", "cliffs", "spire", "cistern"};
    long totals[2] = {0};
    for (int i = 0; i < COUNT(LEVELS); i++) {
        Monkey *monkey = monkey_new(
            perch_path_format(SOURCE_FOLDER "/games/burrow/assets/levels/%s.tmx", LEVELS[i]).text,
            1);
        PerchBox bounds = perch_world_map(&monkey->run->world)->bounds;
        size_t size = (size_t)monkey->canvas->image->width * (size_t)monkey->canvas->image->height *
                      sizeof(PerchPixel);
        void *expected = malloc(size);
        assert_non_null(expected);
        real = monkey->canvas->kernels;
        PerchKernels counting = *real;
        counting.blit[PERCH_COVER_OPAQUE] = count_copy;
        monkey->canvas->kernels = &counting;
        for (int turn = 0; turn < 40; turn++) {
            PerchVec2 place = {perch_random_float(&monkey->random, 0, bounds.width)};
            place.y = perch_random_float(&monkey->random, 0, bounds.height);
            perch_entity_set_position(&monkey->run->world, perch_run_hero(monkey->run), place);
            perch_run_advance(monkey->run, &(PerchInput){0});
            totals[0] += draw(monkey, true);
            memcpy(expected, perch_canvas_bytes(monkey->canvas), size);
            totals[1] += draw(monkey, false);
            assert_true(memcmp(expected, perch_canvas_bytes(monkey->canvas), size) == 0);
        }
        free(expected);
        monkey_free(monkey);
    }
    assert_in_range(totals[1], 1, totals[0] * 4 / 5);
}

RUN_TESTS(CASE(frames_from_all_over_the_levels_are_the_same_with_less_drawn))
