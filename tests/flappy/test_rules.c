#include "flappy/route.h"
#include "support/check.h"

#include <math.h>
#include <stdlib.h>

typedef struct Arc {
    float first_y, first_speed, highest_y;
    int highest_tick, top_speed_tick, over_tick;
} Arc;

static Arc flap_once(const char *preset) {
    PerchRun *run = flight_start(preset, "", 0);
    const Round *round = round_of(run);
    flight_tick(run, true);
    Arc arc = {round->bird.y, round->bird.speed, round->bird.y};
    while (round->phase == PHASE_PLAYING) {
        float speed = round->bird.speed;
        flight_tick(run, false);
        if (round->bird.y < arc.highest_y) {
            arc.highest_y = round->bird.y;
            arc.highest_tick = run->tick;
        }
        if (round->bird.speed == speed && !arc.top_speed_tick) {
            arc.top_speed_tick = run->tick - 1;
        }
    }
    arc.over_tick = run->tick;
    perch_run_free(run);
    return arc;
}

TEST(classic_meets_its_reference_values) {
    Arc arc = flap_once("classic");
    assert_near(arc.first_y, 295.22, 0.01);
    assert_near(arc.first_speed, -7.18, 0.01);
    assert_near(arc.highest_y, 237.42, 0.01);
    assert_int_equal(arc.highest_tick, 18);
    assert_int_equal(arc.top_speed_tick, 45);
    assert_int_equal(arc.over_tick, 74);
}

TEST(floaty_meets_its_reference_values) {
    Arc arc = flap_once("floaty");
    assert_near(arc.first_y, 277.06, 0.01);
    assert_near(arc.first_speed, -4.34, 0.01);
    assert_near(arc.highest_y, 161.50, 0.01);
    assert_int_equal(arc.highest_tick, 55);
    assert_int_equal(arc.top_speed_tick, 0);
    assert_int_equal(arc.over_tick, 173);
}

TEST(nothing_moves_until_the_first_flap) {
    PerchRun *run = flight_start("classic", "", 0);
    for (int i = 0; i < 500; i++) {
        flight_tick(run, false);
    }
    assert_int_equal(round_of(run)->phase, PHASE_READY);
    assert_near(flight_observed(run, "y"), 302.4, 1e-4);
    assert_near(flight_observed(run, "next_x"), 600, 0);
    perch_run_free(run);
}

// The ticks, of the first 30, in which the bird flapped, given a press or a hold in every one.
static uint32_t flaps_when(const char *changes, bool pressing) {
    PerchRun *run = flight_start("classic", changes, 0);
    uint32_t flaps = 0;
    for (int i = 0; i < 30; i++) {
        perch_run_step(run, &(PerchInput){1, pressing || i == 0});
        flaps |= (uint32_t)(round_of(run)->bird.speed == -7.6f + 0.42f) << i;
    }
    perch_run_free(run);
    return flaps;
}

static uint32_t every(int ticks) {
    uint32_t flaps = 0;
    for (int i = 0; i < 30; i += ticks) {
        flaps |= 1u << i;
    }
    return flaps;
}

TEST(a_flap_sets_the_speed_and_one_within_the_cooldown_is_dropped) {
    assert_int_equal(flaps_when("flap_cooldown_ms = 0", true), every(1));
    assert_int_equal(flaps_when("", true), every(5));
}

TEST(holding_repeats_only_when_asked_and_at_most_ten_times_a_second) {
    assert_int_equal(flaps_when("", false), 1);
    assert_int_equal(flaps_when("hold_to_flap = true", false), every(6));
    assert_int_equal(flaps_when("hold_to_flap = true\ntick_rate = 62.5", false), every(7));
}

// How deep the bird's box is in the pipes, from the tuning and the pipes' numbers alone.
static float depth_in_pipes(const PerchRun *run) {
    const Tuning *tuning = tuning_of(run);
    const Round *round = round_of(run);
    float half_width = tuning->bird_width * tuning->hit_scale / 2;
    float half_height = tuning->bird_height * tuning->hit_scale / 2;
    float deepest = -1e9f;
    for (int number = round->course.first; number < round->course.placed; number++) {
        const Pipe *pipe = course_pipe(&round->course, number);
        float off_centre = fabsf(round->bird.y - pipe->gap_y);
        float past_lip = off_centre + half_height - pipe->gap / 2;
        float before_cap_ends = pipe->gap / 2 + tuning->cap_height - (off_centre - half_height);
        float in_body = tuning->pipe_width / 2 + half_width -
                        fabsf(tuning->bird_x - pipe->x - tuning->pipe_width / 2);
        float in_cap = fminf(in_body + tuning->cap_overhang, before_cap_ends);
        deepest = fmaxf(deepest, fminf(past_lip, fmaxf(in_body, in_cap)));
    }
    return deepest;
}

// A clumsy player, who aims for the next gap and often clips it.
static bool clumsy_flap(PerchRun *run, PerchRandom *random) {
    float line = flight_observed(run, "next_gap_y") + perch_random_float(random, 20, 160);
    return round_of(run)->phase == PHASE_READY ||
           (round_of(run)->bird.y > line && round_of(run)->bird.speed > -3);
}

TEST(the_bird_dies_when_it_touches_and_never_without) {
    static const char *const CHANGES[] = {"grace_ms = 0", "grace_ms = 0\ncap_overhang = 20",
                                          "grace_ms = 0\nspeed_start = 60\nspacing_start = 2000"};
    int pipe_deaths = 0;
    for (uint32_t seed = 0; seed < 600; seed++) {
        PerchRun *run = flight_start(seed % 2 ? "floaty" : "classic", CHANGES[seed % 3], seed);
        const Round *round = round_of(run);
        PerchRandom random = perch_random_start(seed, 9);
        while (round->phase != PHASE_GAME_OVER) {
            assert_true(depth_in_pipes(run) < 1e-3f && round->bird.y <= bird_floor(tuning_of(run)));
            flight_tick(run, clumsy_flap(run, &random));
        }
        bool grounded = round->bird.y + tuning_of(run)->bird_height / 2 > tuning_of(run)->ground_y;
        assert_true(grounded || depth_in_pipes(run) > -1e-3f);
        pipe_deaths += !grounded;
        perch_run_free(run);
    }
    assert_true(pipe_deaths > 300);
}

// Whether a bird that flies level at `y` lives through one pipe whose gap is from 300 to 420.
static bool survives_level_flight(const char *changes, float y, float stop_x) {
    PerchRun *run = flight_start("classic", changes, 0);
    Round *round = round_of(run);
    perch_run_tune(
        run,
        perch_fields_find(perch_game.tunables, "", perch_span_of("gravity"), PERCH_NOWHERE, NULL),
        0);
    round->phase = PHASE_PLAYING;
    round->bird = (Bird){y, 0};
    round->course.ring[0] = (Pipe){600, 360, 120};
    while (round->phase == PHASE_PLAYING && round->course.ring[0].x > stop_x) {
        flight_tick(run, false);
    }
    bool alive = round->phase == PHASE_PLAYING;
    perch_run_free(run);
    return alive;
}

TEST(touching_is_not_overlapping_and_only_the_birds_box_shrinks) {
    const char *changes = "spacing_start = 2000\nspeed_start = 2"; // The box is 18 high.
    assert_true(survives_level_flight(changes, 309, 0));
    assert_true(survives_level_flight(changes, 411, 0));
    assert_false(survives_level_flight(changes, 308.99f, 0));
    assert_false(survives_level_flight(changes, 411.01f, 0));
}

TEST(the_overhang_widens_the_cap_alone) {
    const char *changes = "spacing_start = 2000\nspeed_start = 1\ncap_overhang = 20";
    assert_false(survives_level_flight(changes, 290, 148)); // The box's nose is at 129.
    assert_true(survives_level_flight(changes, 290, 149));
    assert_true(survives_level_flight(changes, 267, 129)); // Just above the cap.
    assert_false(survives_level_flight(changes, 267, 128));
}

TEST(no_speed_carries_the_bird_through_a_pipe) {
    static const char *const FAST[] = {"speed_start = 97", "speed_start = 333",
                                       "speed_start = 1000",
                                       "speed_start = 250\npipe_width = 1\nhit_scale = 0.05"};
    for (int i = 0; i < COUNT(FAST); i++) {
        PerchPath changes = perch_path_format("spacing_start = 2000\n%s", FAST[i]);
        assert_false(survives_level_flight(changes.text, 100, 0));
        assert_false(survives_level_flight(changes.text, 600, 0));
        assert_true(survives_level_flight(changes.text, 360, 0));
    }
}

TEST(a_fast_fall_cannot_pass_through_a_cap) {
    PerchRun *run = flight_start("classic", "cap_overhang = 40\nmax_fall_speed = 0", 0);
    Round *round = round_of(run);
    round->phase = PHASE_PLAYING;
    round->bird = (Bird){100, 400};
    round->course.ring[0] = (Pipe){150, 360, 120};
    flight_tick(run, false);
    assert_int_equal(round->phase, PHASE_GAME_OVER);
    assert_in_range(round->bird.y, 267, 309);
    perch_run_free(run);
}

TEST(nobody_flies_over_the_pipes) {
    for (int ceiling = 0; ceiling < 2; ceiling++) {
        PerchRun *run = flight_start("classic", ceiling ? "" : "ceiling = false", 3);
        float highest = 1e9f;
        while (round_of(run)->phase != PHASE_GAME_OVER && run->tick < 1000) {
            flight_tick(run, true);
            highest = fminf(highest, round_of(run)->bird.y);
        }
        assert_true(ceiling ? highest == 0 : highest < -1000);
        assert_int_equal(run->tick, 215); // When the first pipe reaches the box.
        assert_int_equal(round_of(run)->course.score, 0);
        perch_run_free(run);
    }
}

TEST(the_ceiling_stops_the_bird_and_does_not_kill) {
    PerchRun *run = flight_start("classic", "start_y = 5", 0);
    flight_tick(run, true);
    assert_int_equal(round_of(run)->phase, PHASE_PLAYING);
    assert_true(round_of(run)->bird.y == 0 && round_of(run)->bird.speed == 0);
    perch_run_free(run);
}

TEST(nothing_collides_during_the_grace_time) {
    PerchRun *run = flight_start("floaty", "first_pipe_x = 90\nstart_y = 0\njump_impulse = 0", 0);
    while (round_of(run)->phase != PHASE_GAME_OVER) {
        flight_tick(run, run->tick == 0);
    }
    assert_int_equal(run->tick, 32); // 500 ms is 31 ticks.
    perch_run_free(run);
}

// Flies with no collisions, and checks each pipe's point and place as it goes by.
static void follow_pipes(const char *preset, const char *changes) {
    PerchRun *run = flight_start(preset, perch_path_format("grace_ms = 1e9\n%s", changes).text, 1);
    const Tuning *tuning = tuning_of(run);
    const Course *course = &round_of(run)->course;
    float spacings[200] = {0};
    float gaps[200] = {tuning->gap_start};
    for (int known = 1; course->score < 120;) {
        flight_tick(run, run->tick == 0);
        float share = fminf((float)course->score / 30, 1);
        for (; known < course->placed; known++) {
            spacings[known] = perch_lerp(tuning->spacing_start, tuning->spacing_end, share);
            gaps[known] = perch_lerp(tuning->gap_start, tuning->gap_end, share);
        }
        int passed = course->first;
        for (int number = course->first; number < course->placed; number++) {
            const Pipe *pipe = course_pipe(course, number);
            passed += tuning->bird_x > pipe->x + tuning->pipe_width * tuning->score_at;
            assert_near(pipe->gap, gaps[number], 1e-3);
            if (number > course->first) {
                assert_near(pipe->x - course_pipe(course, number - 1)->x, spacings[number], 0.02);
            }
        }
        assert_int_equal(course->score, passed);
        assert_true(course_pipe(course, course->placed - 1)->x > (float)tuning->view_width);
        assert_near(flight_observed(run, "scroll_speed"),
                    perch_lerp(tuning->speed_start, tuning->speed_end, share), 1e-3);
    }
    perch_run_free(run);
}

TEST(each_pipe_scores_once_and_keeps_its_gap_and_spacing_as_difficulty_ramps) {
    follow_pipes("classic", "");
    follow_pipes("floaty", "");
    follow_pipes("classic", "speed_start = 0.5\nspeed_end = 700\nspacing_end = 60");
}

static int score_at_tick(const char *preset, int tick) {
    PerchRun *run = flight_start(preset, "grace_ms = 1e9", 0);
    while (run->tick < tick) {
        flight_tick(run, run->tick == 0);
    }
    int score = round_of(run)->course.score;
    perch_run_free(run);
    return score;
}

TEST(the_first_point_comes_when_the_bird_passes_its_share_of_the_pipe) {
    assert_int_equal(score_at_tick("classic", 253), 0); // (600 + 78 - 120) / 2.2 = 253.6
    assert_int_equal(score_at_tick("classic", 254), 1);
    assert_int_equal(score_at_tick("floaty", 405), 0); // (660 + 27.5 - 80) / 1.5 = 405: level.
    assert_int_equal(score_at_tick("floaty", 406), 1);
}

static void crash(PerchRun *run) {
    while (round_of(run)->phase != PHASE_GAME_OVER) {
        flight_tick(run, round_of(run)->phase == PHASE_READY);
    }
}

TEST(game_over_ignores_a_flap_for_four_tenths_of_a_second) {
    PerchRun *run = flight_start("classic", "", 0);
    crash(run);
    int crashed = run->tick;
    while (round_of(run)->phase == PHASE_GAME_OVER) {
        flight_tick(run, true);
    }
    assert_int_equal(run->tick - crashed, 24);
    assert_int_equal(round_of(run)->phase, PHASE_READY);
    perch_run_free(run);
}

TEST(nothing_of_a_round_survives_a_restart_but_the_best_score) {
    PerchRun *runs[2] = {flight_start("classic", "", 5), flight_start("classic", "", 5)};
    assert_true(route_find(runs[1], 12));
    for (int i = 0; i < 2; i++) {
        crash(runs[i]);
        while (round_of(runs[i])->phase != PHASE_READY) {
            flight_tick(runs[i], true);
        }
    }
    assert_near(flight_observed(runs[1], "score"), 0, 0);
    assert_near(flight_observed(runs[1], "next_x"), 600, 0);
    assert_true(flight_observed(runs[0], "best") == 0 && flight_observed(runs[1], "best") >= 12);
    // The second round goes the same way after a long first round as after a short one.
    static const char *const NAMES[] = {"score", "y", "vy", "next_x", "next_gap_y", "next_gap"};
    for (int tick = 0; tick < 400; tick++) {
        for (int i = 0; i < COUNT(NAMES); i++) {
            assert_near(flight_observed(runs[1], NAMES[i]), flight_observed(runs[0], NAMES[i]), 0);
        }
        flight_tick(runs[0], tick % 35 == 0);
        flight_tick(runs[1], tick % 35 == 0);
    }
    perch_run_free(runs[0]);
    perch_run_free(runs[1]);
}

TEST(a_dead_bird_drops_or_freezes_as_tuned_and_the_pipes_stop) {
    for (int drops = 0; drops < 2; drops++) {
        PerchRun *run = flight_start("classic", drops ? "" : "drop_on_death = false", 3);
        while (round_of(run)->phase != PHASE_GAME_OVER) {
            flight_tick(run, true);
        }
        float y = flight_observed(run, "y");
        float pipe_x = flight_observed(run, "next_x");
        for (int i = 0; i < 200; i++) {
            flight_tick(run, false);
        }
        assert_near(flight_observed(run, "y"), drops ? 708 : y, 0);
        assert_near(flight_observed(run, "next_x"), pipe_x, 0);
        perch_run_free(run);
    }
}

TEST(medals_come_at_10_20_30_and_40) {
    static const int MEDALS[][2] = {{9, 0}, {10, 1}, {19, 1}, {20, 2}, {30, 3}, {40, 4}, {999, 4}};
    for (int i = 0; i < COUNT(MEDALS); i++) {
        assert_int_equal(medal_for(MEDALS[i][0]), MEDALS[i][1]);
    }
}

RUN_TESTS(CASE(classic_meets_its_reference_values), CASE(floaty_meets_its_reference_values),
          CASE(nothing_moves_until_the_first_flap),
          CASE(a_flap_sets_the_speed_and_one_within_the_cooldown_is_dropped),
          CASE(holding_repeats_only_when_asked_and_at_most_ten_times_a_second),
          CASE(the_bird_dies_when_it_touches_and_never_without),
          CASE(touching_is_not_overlapping_and_only_the_birds_box_shrinks),
          CASE(the_overhang_widens_the_cap_alone), CASE(no_speed_carries_the_bird_through_a_pipe),
          CASE(a_fast_fall_cannot_pass_through_a_cap), CASE(nobody_flies_over_the_pipes),
          CASE(the_ceiling_stops_the_bird_and_does_not_kill),
          CASE(nothing_collides_during_the_grace_time),
          CASE(each_pipe_scores_once_and_keeps_its_gap_and_spacing_as_difficulty_ramps),
          CASE(the_first_point_comes_when_the_bird_passes_its_share_of_the_pipe),
          CASE(game_over_ignores_a_flap_for_four_tenths_of_a_second),
          CASE(nothing_of_a_round_survives_a_restart_but_the_best_score),
          CASE(a_dead_bird_drops_or_freezes_as_tuned_and_the_pipes_stop),
          CASE(medals_come_at_10_20_30_and_40))
