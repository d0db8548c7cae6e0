// Surveys in the workbench, of a game whose `moves` hook the test can hold up or crash.
#include "shell/fake_platform.h"
#include "support/check.h"
#include "support/scratch.h"
#include "workbench/workbench.h"

#include <perch/perch.h>

#include <stdatomic.h>
#include <stdlib.h>
#include <unistd.h>

enum { WALK, DROP, LEAVE };
enum { HOLE = 3, GOAL = 5, MOVE_TICKS = 10 };

typedef struct Ledge {
    int x;
    int has_fallen;
} Ledge;

typedef struct Tuning {
    bool has_hole;
} Tuning;

typedef enum Mischief { NONE, STALL, ABORT, RECURSE } Mischief;

PERCH_GLOBAL static _Atomic Mischief mischief;
PERCH_GLOBAL static atomic_int stalls;

static void step(PerchContext *context) {
    Ledge *ledge = perch_state(context);
    const Tuning *tuning = perch_tuning(context);
    ledge->has_fallen |= tuning->has_hole && ledge->x == HOLE && perch_pressed(context, DROP);
    if (perch_pressed(context, WALK) && !ledge->has_fallen && ledge->x < GOAL &&
        ++ledge->x == GOAL) {
        perch_emit(context, (PerchEvent){PERCH_EVENT_WON});
    }
    if (perch_pressed(context, LEAVE)) {
        perch_emit_level(context, "beyond");
    }
}

static void draw(PerchContext *context) {
}

static void observe(PerchContext *context) {
    const Ledge *ledge = perch_state(context);
    perch_observe_number(context, "x", (float)ledge->x * 32);
    perch_observe_number(context, "y", (float)ledge->has_fallen * 64);
}

static int recurse(const volatile char *above) {
    volatile char room[1024] = {*above};
    return mischief == RECURSE ? recurse(room) + room[1] : 0;
}

static void moves(PerchContext *context) {
    stalls += mischief == STALL;
    while (mischief == STALL) {
        usleep(1000);
    }
    if (mischief == ABORT) {
        abort();
    }
    recurse("");
    perch_bot_offer(context, (PerchMove){0, PERCH_BIT(WALK), MOVE_TICKS});
    perch_bot_offer(context, (PerchMove){0, PERCH_BIT(DROP), MOVE_TICKS});
}

static PerchMap *make_map(PerchContext *context) {
    return perch_map_make((PerchMapPlan){.width = 2, .height = 2});
}

static const PerchAction ACTIONS[] = {{"walk", "d"}, {"drop", "s"}, {"leave", "w"}};
static const PerchField TUNABLES[] = {{PERCH_FIELD(Tuning, has_hole), .value = 1}};
static const PerchGame LEDGE = {.name = "ledge",
                                .state_size = sizeof(Ledge),
                                .tuning_size = sizeof(Tuning),
                                .step = step,
                                .draw = draw,
                                .observe = observe,
                                .make_map = make_map,
                                .first_level = "ledge",
                                .actions = PERCH_TABLE(ACTIONS),
                                .tunables = PERCH_TABLE(TUNABLES),
                                .bots = {.moves = moves}};

#define FRAMES_UNTIL(condition)                \
    for (int naps = 0; !(condition); naps++) { \
        assert_true(naps < 60000);             \
        usleep(1000);                          \
        fake_frames(1);                        \
    }

static const PerchDevUi *bench(void) {
    return &fake_workbench()->ui;
}

static const Ledge *ledge(void) {
    return bench()->run->state;
}

static void tap(int control) {
    fake_tap(control);
    fake_frames(1);
}

static void survey(void) {
    tap(PERCH_KEY_F2);
    FRAMES_UNTIL(!bench()->survey.is_running)
}

static void stall_a_survey(void) {
    int before = stalls;
    mischief = STALL;
    tap(PERCH_KEY_F2);
    FRAMES_UNTIL(stalls > before)
}

static void play(void (*story)(void)) {
    mischief = NONE;
    assert_int_equal(
        fake_run((FakePlatform){.story = story, .game = &LEDGE}, "--dev --record a.replay"), 0);
    assert_int_equal(fake_run((FakePlatform){.game = &LEDGE}, "verify a.replay"), 0);
}

static void unfinished_story(void) {
    stall_a_survey();
    int tick = bench()->run->tick;
    tap(PERCH_KEY_D);
    tap(PERCH_KEY_F2); // This one has to wait for the first.
    fake_frames(18);
    assert_int_equal(bench()->run->tick, tick + 20);
    assert_int_equal(ledge()->x, 1);
    assert_true(bench()->survey.is_running);
    mischief = NONE;
    FRAMES_UNTIL(!bench()->survey.is_running)
    assert_string_equal(bench()->survey.status, "1 fault, 0 notes");
}

TEST(ticks_go_on_while_a_survey_is_unfinished_or_slow_to_stop) {
    play(unfinished_story);
}

static void route_story(void) {
    survey();
    tap(PERCH_KEY_F3);
    int length = bench()->history.last;
    assert_true(length > HOLE && !ledge()->has_fallen);
    FRAMES_UNTIL(!bench()->is_led)
    assert_true(ledge()->has_fallen);
    assert_int_equal(bench()->run->tick, length + 1);
    tap(PERCH_KEY_HOME);
    assert_int_equal(ledge()->x, 0);
    tap(PERCH_KEY_END);
    assert_true(ledge()->has_fallen);

    tap(PERCH_KEY_F3);
    tap(PERCH_KEY_ENTER);
    fake_frames(length);
    assert_false(ledge()->has_fallen);
}

TEST(a_finding_is_played_as_a_recorded_run_that_can_be_rewound_or_taken_over) {
    play(route_story);
    assert_contains(scratch_read("a-2.replay"), "drop");
    assert_null(strstr(scratch_read("a-3.replay"), "drop"));
    assert_int_equal(fake_run((FakePlatform){.game = &LEDGE}, "verify a-2.replay a-3.replay"), 0);
}

static void retuning_story(void) {
    survey();
    assert_int_equal(bench()->survey.findings.count, 1);
    tap(PERCH_KEY_TAB);
    tap(PERCH_KEY_LEFT);
    assert_int_equal(bench()->survey.findings.count, 0);
    FRAMES_UNTIL(!bench()->survey.is_running)
    assert_string_equal(bench()->survey.status, "nothing found");
}

TEST(a_change_in_the_panel_drops_the_findings_and_is_surveyed) {
    play(retuning_story);
}

static void leaving_story(void) {
    survey();
    tap(PERCH_KEY_W);
    fake_frames(1);
    assert_false(bench()->survey.is_shown);
    tap(PERCH_KEY_HOME);
    assert_true(bench()->survey.is_shown && bench()->survey.findings.count);

    tap(PERCH_KEY_P);
    stall_a_survey();
    tap(PERCH_KEY_W);
    fake_frames(1);
    assert_true(perch_survey_job_is_stopped(fake_workbench()->surveyor.job));
    mischief = NONE;
}

TEST(leaving_the_level_hides_its_findings_and_stops_its_survey) {
    play(leaving_story);
    assert_false(perch_background_any_left());
}

static Mischief crash;

static void crash_story(void) {
    mischief = crash;
    survey();
    assert_string_equal(bench()->survey.status, "crashed");
    tap(PERCH_KEY_D);
    assert_int_equal(ledge()->x, 1);
}

// Last, since the threads that crash are left behind.
TEST(play_and_its_recording_outlive_a_crash_in_a_survey) {
    for (crash = ABORT; crash <= RECURSE; crash++) {
        play(crash_story);
        assert_contains(scratch_read("a.replay"), "walk");
    }
}

RUN_TESTS(IN_SCRATCH(ticks_go_on_while_a_survey_is_unfinished_or_slow_to_stop),
          IN_SCRATCH(a_finding_is_played_as_a_recorded_run_that_can_be_rewound_or_taken_over),
          IN_SCRATCH(a_change_in_the_panel_drops_the_findings_and_is_surveyed),
          IN_SCRATCH(leaving_the_level_hides_its_findings_and_stops_its_survey),
          IN_SCRATCH(play_and_its_recording_outlive_a_crash_in_a_survey))
