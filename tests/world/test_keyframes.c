// The workbench's keyframes, where a later level is far larger than the first.
#include "puppet.h"
#include "workbench/history/history.h"

#include <string.h>

enum { TICKS = 32 * PERCH_MOST_KEYFRAMES + 5000 };

static int steps;

static PerchMap *make_map(PerchContext *context) {
    return perch_map_make((PerchMapPlan){1, 1});
}

static void prepare(PerchContext *context) {
    if (strcmp(perch_level_name(context), "large") == 0) {
        perch_level_reserve_state(context, PERCH_KEYFRAME_ROOM / 8);
    }
}

static void step(PerchContext *context) {
    steps++;
    if (perch_tick(context) == 10) {
        perch_emit_level(context, "large");
    }
}

TEST(a_step_back_stays_short_once_the_keyframes_have_been_used_up) {
    static PerchHistory history;
    puppet.make_map = make_map;
    puppet.prepare_level = prepare;
    puppet.step = step;
    start_puppet(NULL, 0);
    perch_history_begin(&history, run, (PerchBookmark){0});
    while (run->tick < TICKS) {
        advance(1);
        perch_history_add(&history, run);
        perch_history_mark(&history, run, (PerchBookmark){0});
    }
    steps = 0;
    perch_history_seek(&history, run, TICKS - 1);
    assert_in_range(steps, 1, 32);
    perch_history_free(&history);
}

RUN_TESTS(WITH_GAME(a_step_back_stays_short_once_the_keyframes_have_been_used_up))
