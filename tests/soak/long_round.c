// One round of Flappy that goes on for days, flown for real by a search at a human tap rate.
#include "flappy/route.h"
#include "support/check.h"

#include <stdlib.h>

enum { EARLY = 100 }; // A score at which the difficulty has stopped rising.

// How far the course has come, in pixels, counting whole spacings for the pipes that have scored.
static double distance_of(const PerchRun *run) {
    const Course *course = &round_of(run)->course;
    return (double)course->score * tuning_of(run)->spacing_end -
           course_pipe(course, course->score)->x;
}

static void assert_pipes_are_true(const PerchRun *run) {
    const Course *course = &round_of(run)->course;
    const Tuning *tuning = tuning_of(run);
    float margin = tuning->gap_end * tuning->gap_margin;
    assert_true(course->placed - course->first >= 3);
    for (int number = course->first + 1; number < course->placed; number++) {
        const Pipe *pipe = course_pipe(course, number);
        assert_near(pipe->x - course_pipe(course, number - 1)->x, tuning->spacing_end, 0.01);
        assert_near(pipe->gap, tuning->gap_end, 0);
        assert_near(pipe->gap_y, tuning->ground_y / 2, tuning->ground_y / 2 - margin);
    }
}

TEST(the_last_pipes_of_a_long_round_are_as_true_and_as_fair_as_the_first) {
    int pipes = getenv("PERCH_SOAK") ? 100000 : 1000;
    PerchRun *early = flight_start("classic", "", 42);
    PerchRun *late = flight_start("classic", "", 42);
    assert_true(route_find(early, EARLY) && route_find(late, pipes));
    assert_near(flight_observed(late, "score"), pipes, 0);
    assert_near(flight_observed(late, "best"), pipes, 0);
    assert_int_equal(round_of(late)->course.worst_passage, PASSAGE_SURE);
    assert_pipes_are_true(late);

    // A pipe never lies beyond 1024 px, where a float's step is 2^-14 px. Each move rounds by half
    // of that at most, and nothing else may add to it.
    int ticks = late->tick - early->tick;
    double expected = (double)ticks * tuning_of(late)->speed_end;
    double lag = expected - (distance_of(late) - distance_of(early));
    assert_near(lag, 0, ticks / 32768.0);
    print_message("%d pipes in %d ticks; the course is %.3f px off in %.0f px\n", pipes, late->tick,
                  lag, expected);
    perch_run_free(early);
    perch_run_free(late);
}

RUN_TESTS(CASE(the_last_pipes_of_a_long_round_are_as_true_and_as_fair_as_the_first))
