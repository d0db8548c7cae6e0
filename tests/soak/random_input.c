// One unbroken run of the game that is linked in, on random input, with its recording and frames.
#include "content/assets.h"
#include "content/sessions.h"
#include "support/allocations.h"
#include "support/check.h"

#include <perch/random.h>

#include <malloc.h>
#include <math.h>
#include <stdlib.h>

enum { LAPS = 10, TICKS_PER_FRAME = 997 };

// Chance would hardly ever reach an exit, so each lap is led through these.
static const char *const LEVELS[] = {"meadow",
                                     "woods",
                                     "caves",
                                     "cliffs",
                                     "night",
                                     SOURCE_FOLDER "/tests/burrow/maps/zoo_annexe.tmx",
                                     SOURCE_FOLDER "/tests/burrow/maps/zoo.tmx"};

typedef struct Soak {
    PerchSession session;
    PerchFrame frame;
    PerchRandom random;
    PerchInput input;
    size_t recorded;
    long deaths;
} Soak;

#ifdef __SANITIZE_ADDRESS__
// NOLINTNEXTLINE(bugprone-reserved-identifier): the name is the sanitizer's.
size_t __sanitizer_get_current_allocated_bytes(void);
#define HEAP_BYTES() __sanitizer_get_current_allocated_bytes()
#else
#define HEAP_BYTES() (mallinfo2().uordblks + mallinfo2().hblkhd)
#endif

static bool count_bytes(void *count, const void *data, size_t size) {
    *(size_t *)count += size;
    return true;
}

static void refuse_warning(void *user, const PerchError *warning) {
    fail_msg("%s:%d: %s", warning->file, warning->line, warning->cause);
}

// Holds each action for a while, as hands do, and seldom reaches for the pause menu.
static void move_hands(Soak *soak) {
    uint32_t before = soak->input.of[0].held;
    for (int action = 0; action < perch_game.actions.count; action++) {
        const PerchAction *about = &perch_game.actions.items[action];
        bool is_lively = about->dev_only || perch_game.actions.count == 1;
        int ticks = about->pause_label ? 2000 : is_lively ? 15 : 50;
        soak->input.of[0].held ^= (uint32_t)!perch_random_int(&soak->random, 0, ticks) << action;
    }
    soak->input.of[0].pressed = soak->input.of[0].held & ~before;
}

static void tick(Soak *soak) {
    PerchRun *run = soak->session.run;
    PerchObservation observation;
    bool changes_level = run->next_level;
    long allocations = allocations_so_far();
    move_hands(soak);
    perch_session_tick(&soak->session, &soak->input);
    assert_false(run->failed);
    soak->deaths += perch_run_emitted(run, PERCH_EVENT_LOST);
    perch_run_observe(run, &observation);
    for (int i = 0; i < observation.count; i++) {
        assert_true(observation.items[i].word || isfinite(observation.items[i].number));
    }
    if (run->tick % TICKS_PER_FRAME == 0) {
        perch_run_draw(run, soak->frame);
    }
    assert_true(changes_level || allocations_so_far() == allocations);
}

static void play_lap(Soak *soak, int ticks) {
    PerchRun *run = soak->session.run;
    for (int i = 0; i < ticks; i++) {
        if (run->level && i % (ticks / COUNT(LEVELS) + 1) == 0) {
            run->next_level = LEVELS[i / (ticks / COUNT(LEVELS) + 1)];
        }
        tick(soak);
    }
}

TEST(random_input_brings_no_fault_and_no_growth_in_memory) {
    int ticks = getenv("PERCH_SOAK") ? 10000000 : 30000;
    PerchPath folder = perch_path_format("%s/games/%s/assets", SOURCE_FOLDER, perch_game.name);
    PerchContent content = {&perch_game, folder.text, .warner = {refuse_warning}};
    PerchAssets assets;
    PerchWriter recording;
    PerchError error;
    PerchSession *session = perch_session_load(&content, NULL, &(PerchOverrides){0}, &error);
    assert_non_null(session);
    assert_true(perch_assets_load(&content, &assets, &error));
    PerchCanvas *canvas =
        perch_canvas_new(session->run->rules.view_width, session->run->rules.view_height);
    Soak soak = {.session = *session,
                 .frame = {.canvas = canvas, .art = assets.art, .blend = 0.5f},
                 .random = perch_random_start(1, 0)};
    perch_writer_start(&recording, count_bytes, &soak.recorded);
    soak.session.recording = &recording;
    perch_session_begin(&soak.session);

    play_lap(&soak, ticks / LAPS); // This one loads the levels.
    size_t heap = HEAP_BYTES();
    for (int lap = 1; lap < LAPS; lap++) {
        play_lap(&soak, ticks / LAPS);
        assert_int_equal(HEAP_BYTES(), heap);
    }
    assert_int_equal(session->run->tick, ticks);
    assert_true(heap > 0 && soak.deaths > 0 && soak.recorded > 0);
    print_message("%s: %d ticks, %ld deaths, and a heap of %zu bytes from first lap to last\n",
                  perch_game.name, ticks, soak.deaths, heap);
    perch_canvas_free(canvas);
    perch_assets_free(&assets);
    perch_session_close(session);
}

RUN_TESTS(CASE(random_input_brings_no_fault_and_no_growth_in_memory))
