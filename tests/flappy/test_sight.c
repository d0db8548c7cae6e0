// The player of `playtest` knows only what is on the screen.
#include "base/memory.h"
#include "bots/playtest/arc_planner.h"
#include "flappy/flight.h"
#include "run/snapshot.h"
#include "support/check.h"

#include <math.h>
#include <stdlib.h>

static const char *const PRESETS[] = {"classic", "floaty"};

// By the boxes that are drawn.
static bool is_visible(const Pipe *pipe, const Tuning *tuning) {
    PerchBox screen = {0, 0, (float)tuning->view_width, (float)tuning->view_height};
    PipeParts parts = pipe_parts(*pipe, 0, tuning->ground_y, tuning);
    bool visible = false;
    for (int i = 0; i < PIPE_PARTS; i++) {
        visible = visible || perch_box_overlaps(parts.boxes[i], screen);
    }
    return visible;
}

TEST(the_gates_are_the_pipes_on_the_screen_and_no_others) {
    for (int i = 0; i < COUNT(PRESETS); i++) {
        PerchProbe probe = {flight_start(PRESETS[i], "grace_ms = 1e6", 1)};
        const Course *course = &round_of(probe.run)->course;
        while (course->score < 5) {
            perch_probe_gates(&probe);
            int count = 1; // The first is the sky.
            for (int number = course->first; number < course->placed; number++) {
                const Pipe *pipe = course_pipe(course, number);
                if (is_visible(pipe, tuning_of(probe.run))) {
                    PerchGate gate = probe.gates[count++];
                    assert_true(fabsf((gate.top + gate.bottom) / 2 - pipe->gap_y) < 0.01f);
                }
            }
            assert_int_equal(probe.gate_count, count);
            flight_tick(probe.run, course->ticks == 0);
        }
        perch_run_free(probe.run);
    }
}

// The tick for which the next flap is planned, if the gaps out of sight are `gap` high.
static int plan(const PerchArcPlanner *arcs, PerchRun *run, int earliest, float gap) {
    void *present = perch_allocate(1, perch_snapshot_size(run));
    Course *course = &round_of(run)->course;
    perch_snapshot_take(run, present);
    for (int number = course->first; number < course->placed; number++) {
        Pipe *pipe = &course->ring[number % MAX_PIPES];
        pipe->gap = is_visible(pipe, tuning_of(run)) ? pipe->gap : gap;
    }
    int tick = perch_arc_planner_best_press(arcs, run, earliest);
    perch_snapshot_restore(run, present);
    free(present);
    return tick;
}

// Flies as planned, asking in each tick with the hidden pipes shut and wide open. Gives the score.
static int fly_unaffected(const char *changes) {
    enum { GAP_TICKS = 8 };
    PerchArcPlanner *arcs = perch_allocate(1, sizeof *arcs);
    PerchProbe probe = {flight_start("floaty", changes, 1)};
    PerchRun *run = probe.run;
    const Round *round = round_of(run);
    perch_arc_planner_begin(arcs, run, 0, GAP_TICKS, 0);
    flight_tick(run, true);
    while (round->phase == PHASE_PLAYING && round->course.score < 4) {
        int earliest = perch_int_max(run->tick + 1, round->last_flap_tick + GAP_TICKS);
        perch_arc_planner_look(arcs, &probe);
        int tick = plan(arcs, run, earliest, 0);
        assert_int_equal(tick, plan(arcs, run, earliest, 10000));
        flight_tick(run, tick == run->tick + 1);
    }
    int score = round->course.score;
    perch_run_free(run);
    free(arcs);
    return score;
}

// The planner tries things out on the real run, which has the hidden pipes in it.
TEST(no_flap_depends_on_a_pipe_out_of_sight) {
    assert_int_equal(fly_unaffected(""), 4);
    fly_unaffected("bird_x = 330"); // From here, any glide reaches one.
}

RUN_TESTS(CASE(the_gates_are_the_pipes_on_the_screen_and_no_others),
          CASE(no_flap_depends_on_a_pipe_out_of_sight))
