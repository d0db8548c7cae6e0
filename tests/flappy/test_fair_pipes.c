#include "flappy/route.h"
#include "support/check.h"

#include <math.h>
#include <stdlib.h>

static bool can_be_flown(const char *preset, const char *changes, uint64_t seed, int goal) {
    PerchRun *run = flight_start(preset, changes, seed);
    bool found = route_find(run, goal);
    perch_run_free(run);
    return found;
}

TEST(a_search_at_a_human_tap_rate_flies_every_fair_course) {
    for (uint64_t seed = 0; seed < 20; seed++) {
        assert_true(can_be_flown("classic", "", seed, 100));
    }
    for (uint64_t seed = 0; seed < 3; seed++) {
        assert_true(can_be_flown("floaty", "", seed, 30));
    }
}

TEST(the_same_search_finds_unfair_courses_impossible) {
    int impossible = 0;
    for (uint64_t seed = 0; seed < 4; seed++) {
        impossible += !can_be_flown("classic", "fair_pipes = false\nramp_score = 0", seed, 30);
    }
    assert_true(impossible >= 3);
}

TEST(fairness_holds_under_any_tuning_that_gets_no_warning) {
    PerchRandom random = perch_random_start(7, 0);
    int tried = 0;
    for (uint64_t seed = 0; seed < 60; seed++) {
        int gravity = perch_random_int(&random, 25, 80);
        int impulse = perch_random_int(&random, 50, 110);
        int gap = perch_random_int(&random, 90, 200);
        int spacing = perch_random_int(&random, 140, 300);
        int speed = perch_random_int(&random, 25, 60);
        int rate = perch_random_int(&random, 45, 120);
        PerchPath changes = perch_path_format(
            "gravity = %de-2\njump_impulse = -%de-1\ngap_end = %d\nspacing_end = %d\n"
            "speed_end = %de-1\ntick_rate = %d\nceiling = %d\nramp_score = 5",
            gravity, impulse, gap, spacing, speed, rate, (int)(seed % 2));
        PerchRun *run = flight_start("classic", changes.text, seed);
        if (!strstr(flight_warnings(run), "cannot hold")) {
            tried++;
            if (!can_be_flown("classic", changes.text, seed, 30)) {
                fail_msg("no route on seed %d under:\n%s", (int)seed, changes.text);
            }
        }
        perch_run_free(run);
    }
    assert_true(tried >= 40);
}

typedef struct Survey {
    int tenths[10]; // How many gaps lay in each tenth of the allowed heights.
    float largest_step;
    Passage worst;
} Survey;

static Survey survey(const char *preset, const char *changes, int pipes) {
    PerchRun *run = flight_start(preset, changes, 1);
    const Tuning *tuning = tuning_of(run);
    Course *course = &round_of(run)->course;
    Survey found = {0};
    for (int seen = 1; seen <= pipes;) {
        course_move(course, course_speed(course->score, tuning));
        course_finish_tick(course, tuning);
        for (; seen < course->placed; seen++) {
            const Pipe *pipe = course_pipe(course, seen);
            float margin = pipe->gap * tuning->gap_margin;
            assert_true(pipe->gap_y >= margin && pipe->gap_y <= tuning->ground_y - margin);
            found
                .tenths[(int)((pipe->gap_y - margin) / (tuning->ground_y - 2 * margin) * 9.999f)]++;
            found.largest_step = fmaxf(found.largest_step,
                                       fabsf(pipe->gap_y - course_pipe(course, seen - 1)->gap_y));
        }
    }
    found.worst = course->worst_passage;
    perch_run_free(run);
    return found;
}

TEST(fair_courses_go_on_and_use_the_whole_height) {
    static const char *const PRESETS[] = {"classic", "floaty"};
    for (int i = 0; i < COUNT(PRESETS); i++) {
        Survey found = survey(PRESETS[i], "", 20000);
        assert_int_equal(found.worst, PASSAGE_SURE);
        assert_true(found.largest_step > 300);
        for (int tenth = 0; tenth < 10; tenth++) {
            assert_in_range(found.tenths[tenth], 500, 4000);
        }
    }
}

TEST(without_fairness_gaps_are_uniform) {
    Survey found = survey("classic", "fair_pipes = false", 20000);
    assert_true(found.largest_step > 530);
    for (int tenth = 0; tenth < 10; tenth++) {
        assert_in_range(found.tenths[tenth], 1850, 2150);
    }
}

static void expect_warning(const char *preset, const char *changes, const char *part) {
    PerchRun *run = flight_start(preset, changes, 0);
    if (part) {
        assert_contains(flight_warnings(run), part);
    } else {
        assert_string_equal(flight_warnings(run), "");
    }
    perch_run_free(run);
}

TEST(the_shipped_tunings_and_the_sensible_ranges_get_no_warning) {
    static const char *const CHANGES[] = {"",
                                          "gravity = 0.35",
                                          "gravity = 0.6",
                                          "hit_scale = 0.6",
                                          "hit_scale = 1",
                                          "tick_rate = 45",
                                          "tick_rate = 120"};
    for (int i = 0; i < COUNT(CHANGES); i++) {
        expect_warning("classic", CHANGES[i], NULL);
    }
    expect_warning("floaty", "", NULL);
}

TEST(a_tuning_that_cannot_be_fair_gets_a_warning) {
    expect_warning("floaty", "jump_impulse = -9", "fair_pipes cannot hold");
    expect_warning("classic", "gap_end = 30", "fair_pipes cannot hold");
    expect_warning("classic", "jump_impulse = -1", "fair_pipes cannot hold");
    expect_warning("classic", "gap_end = 30\nfair_pipes = false", NULL);
}

TEST(too_little_time_to_react_gets_a_warning) {
    expect_warning("classic", "fair_pipes = false\nspeed_end = 7.5", NULL); // 0.8 s exactly.
    expect_warning("classic", "fair_pipes = false\nspeed_end = 8", "only 750 ms");
}

TEST(every_value_at_either_end_of_its_range_can_be_played) {
    for (int i = 0; i < 2 * perch_game.tunables.count; i++) {
        const PerchField *field = &perch_game.tunables.items[i / 2];
        float value = field->type == PERCH_TYPE_BOOL ? (float)(i % 2)
                      : i % 2                        ? field->max
                                                     : field->min;
        PerchRun *run = flight_start(
            "classic",
            perch_path_format("%s = %s", field->name, perch_number_text(value).text).text, 0);
        flight_warnings(run);
        for (int tick = 0; tick < 600; tick++) {
            perch_run_advance(run, &(PerchInput){tick % 30 == 0, tick % 30 == 0});
            assert_true(isfinite(flight_observed(run, "y") + flight_observed(run, "next_x") +
                                 flight_observed(run, "next_gap_y")));
        }
        perch_run_free(run);
    }
}

RUN_TESTS(CASE(a_search_at_a_human_tap_rate_flies_every_fair_course),
          CASE(the_same_search_finds_unfair_courses_impossible),
          CASE(fairness_holds_under_any_tuning_that_gets_no_warning),
          CASE(fair_courses_go_on_and_use_the_whole_height),
          CASE(without_fairness_gaps_are_uniform),
          CASE(the_shipped_tunings_and_the_sensible_ranges_get_no_warning),
          CASE(a_tuning_that_cannot_be_fair_gets_a_warning),
          CASE(too_little_time_to_react_gets_a_warning),
          CASE(every_value_at_either_end_of_its_range_can_be_played))
