// The workbench's frame loop on the fake platform, and its dials.
#include "base/nearest.h"
#include "flappy/rules.h"
#include "shell/fake_platform.h"
#include "support/check.h"
#include "support/scratch.h"
#include "workbench/workbench.h"

#include <perch/random.h>

#include <stdlib.h>

static const PerchDevUi *bench(void) {
    return &fake_workbench()->ui;
}

static int index_of(const char *name) {
    return PERCH_FIND_IN(perch_game.tunables, perch_span_of(name), NULL);
}

static void tap(int control) {
    fake_tap(control);
    fake_frames(1);
}

static void time_story(void) {
    fake_frames(120);
    int tick = fake.seen.tick;
    tap(PERCH_KEY_LEFT_BRACKET);
    tap(PERCH_KEY_LEFT_BRACKET);
    fake_frames(118);
    assert_in_range(fake.seen.tick - tick, 29, 31);
    tap(PERCH_KEY_P);
    tick = fake.seen.tick;
    fake_frames(30);
    tap(PERCH_KEY_COMMA);
    assert_int_equal(fake.seen.tick, tick - 1);
    tap(PERCH_KEY_PERIOD);
    assert_int_equal(fake.seen.tick, tick);
    tap(PERCH_KEY_SPACE); // At the end of the timeline, a single step takes it.
    tap(PERCH_KEY_PERIOD);
    assert_int_equal(fake.seen.tick, tick + 1);
    assert_int_equal(((const State *)fake.seen.state)->round.phase, PHASE_PLAYING);
    fake_press(PERCH_KEY_BACKSPACE);
    fake_frames(60);
    fake_release(PERCH_KEY_BACKSPACE);
    fake_frames(10);
    assert_in_range(tick + 1 - fake.seen.tick, 59, 60);
    int frames_shown = fake.frames_shown;
    fake_frames(10);
    assert_int_equal(fake.frames_shown, frames_shown);
}

TEST(time_slows_stops_steps_either_way_and_runs_backward) {
    assert_int_equal(fake_run((FakePlatform){.story = time_story}, "--dev"), 0);
}

static void late_story(void) {
    fake_frames(300);
    assert_true(fake.stall_seed ? bench()->graph.dropped > 100 : bench()->graph.dropped == 0);
}

TEST(the_graph_counts_the_refreshes_that_got_no_frame) {
    assert_int_equal(fake_run((FakePlatform){.story = late_story}, "--dev"), 0);
    assert_int_equal(fake_run((FakePlatform){.story = late_story, .stall_seed = 1}, "--dev"), 0);
}

static uint64_t monkey_seed;
static int branches;

static void monkey_story(void) {
    static const int KEYS[] = {
        PERCH_KEY_SPACE, PERCH_KEY_SPACE, PERCH_KEY_SPACE,  PERCH_KEY_P,     PERCH_KEY_P,
        PERCH_KEY_P,     PERCH_KEY_COMMA, PERCH_KEY_PERIOD, PERCH_KEY_J,     PERCH_KEY_BACKSPACE,
        PERCH_KEY_B,     PERCH_KEY_TAB,   PERCH_KEY_LEFT,   PERCH_KEY_DOWN,  PERCH_KEY_RIGHT,
        PERCH_KEY_END,   PERCH_KEY_F1,    PERCH_MOUSE_LEFT, PERCH_KEY_DELETE};
    PerchRandom random = perch_random_start(monkey_seed, 0);
    for (int i = 0; i < 120; i++) {
        int key = KEYS[perch_random_int(&random, 0, COUNT(KEYS) - 1)];
        int last = bench()->history.last;
        PerchWindowEvent point = {PERCH_WINDOW_POINTER}; // Over all but the buttons.
        point.position.x = perch_random_float(&random, 0, 1280);
        point.position.y = perch_random_float(&random, 40, 825);
        fake_event(point);
        fake_press(key);
        fake_frames(perch_random_int(&random, 1, 6));
        fake_release(key);
        branches += bench()->history.last < last;
    }
}

TEST(whatever_is_done_to_time_and_tuning_the_recording_verifies_and_gives_the_same_trace) {
    for (monkey_seed = 1; monkey_seed <= 3; monkey_seed++) {
        assert_int_equal(fake_run((FakePlatform){.story = monkey_story},
                                  "--dev --record a.replay --trace a.trace"),
                         0);
        assert_int_equal(fake_run((FakePlatform){0}, "verify a.replay"), 0);
        assert_int_equal(fake_run((FakePlatform){0}, "run --replay a.replay --trace b.trace"), 0);
        assert_string_equal(scratch_read("a.trace"), scratch_read("b.trace"));
    }
    assert_true(branches >= 5);
}

static void check_turn(const PerchRun *run, const char *name, int steps, const char *expected) {
    PerchTweaks dials = {0};
    int index = index_of(name);
    for (int i = 0; i < abs(steps); i++) {
        perch_tweaks_turn(&dials, run, index, steps < 0 ? -1 : 1);
    }
    float value = perch_tweaks_shown(&dials, run).of[index];
    assert_string_equal(perch_field_text(&perch_game.tunables.items[index], value).text, expected);
}

TEST(a_dial_turns_by_its_step_without_gathering_error_and_stops_at_its_range) {
    PerchError error;
    PerchSetup setup = perch_setup_defaults(&perch_game);
    PerchRun *run = perch_run_new(&perch_game, &setup, &error);
    check_turn(run, "gravity", 101, "3.45");
    check_turn(run, "gravity", -14, "0");
    check_turn(run, "hit_scale", 100, "2");
    check_turn(run, "score_at", -3, "0.7");
    check_turn(run, "tilt_up", -2, "-26");
    check_turn(run, "ceiling", -1, "false");
    perch_run_free(run);
}

static void check_rewrite(const char *text, const char *expected) {
    PerchChanges changes = {0};
    PerchBytes rewritten = {0};
    PerchError error;
    changes.given[index_of("gravity")] = true;
    changes.values.of[index_of("gravity")] = 0.5f;
    bool done = perch_tuning_rewrite(perch_game.tunables, perch_span_of(text), "t", &changes,
                                     &rewritten, &error);
    assert_string_equal(done ? rewritten.data : error.cause, expected);
    perch_bytes_free(&rewritten);
}

TEST(saving_changes_only_the_value_however_its_line_was_typed) {
    check_rewrite("", "gravity = 0.5\n");
    check_rewrite("# gravity = 1\nhover=2", "# gravity = 1\nhover=2\ngravity = 0.5\n");
    check_rewrite("\tGRAVITY\t0,42\t// x\r", "\tGRAVITY\t0.5\t// x\r");
    check_rewrite("gravity = \"0.42\" ; q\n", "gravity = \"0.5\" ; q\n");
    check_rewrite("gravity：　０．４２　＃ 重力\n", "gravity：　0.5　＃ 重力\n");
    check_rewrite("gravity=1\ngravity=2\n", "gravity=1\ngravity=0.5\n");
    check_rewrite("gravity\n", "expected \"key = value\", but found \"gravity\"");
}

RUN_TESTS(
    IN_SCRATCH(time_slows_stops_steps_either_way_and_runs_backward),
    IN_SCRATCH(the_graph_counts_the_refreshes_that_got_no_frame),
    IN_SCRATCH(whatever_is_done_to_time_and_tuning_the_recording_verifies_and_gives_the_same_trace),
    CASE(a_dial_turns_by_its_step_without_gathering_error_and_stops_at_its_range),
    CASE(saving_changes_only_the_value_however_its_line_was_typed))
