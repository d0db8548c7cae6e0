#include "support/check.h"

#include "run/clock.h"

#include <perch/random.h>

enum { SECONDS = 600, WARM_UP_FRAMES = 600 };

typedef struct Display {
    double hertz, reported_hertz, noise_ms;
} Display;

typedef struct Tally {
    int ticks, fewest, most;  // In all, and in one frame.
    int uneven_frames;        // Those with other than one tick.
    double shortest, longest; // How far a frame moved the picture once warm, in ticks.
} Tally;

static Tally watch(float tick_rate, Display display) {
    PerchClock clock = perch_clock_start(tick_rate, 250);
    PerchRandom random = perch_random_start(1, 0);
    int64_t refresh_ns = display.reported_hertz > 0 ? (int64_t)(1e9 / display.reported_hertz) : 0;
    Tally tally = {.fewest = 99, .shortest = 99};
    int64_t before = 0;
    for (int frame = 1; frame <= SECONDS * display.hertz; frame++) {
        double noise = perch_random_float(&random, -1, 1) * display.noise_ms * 1e6;
        int64_t now = (int64_t)(frame * 1e9 / display.hertz + noise);
        double blend = perch_clock_blend(&clock);
        int ticks = perch_clock_advance(&clock, now - before, refresh_ns);
        double moved = (double)ticks + perch_clock_blend(&clock) - blend;
        before = now;
        tally.ticks += ticks;
        tally.uneven_frames += ticks != 1;
        tally.fewest = ticks < tally.fewest ? ticks : tally.fewest;
        tally.most = ticks > tally.most ? ticks : tally.most;
        if (frame > WARM_UP_FRAMES) {
            tally.shortest = moved < tally.shortest ? moved : tally.shortest;
            tally.longest = moved > tally.longest ? moved : tally.longest;
        }
    }
    return tally;
}

TEST(at_60_hz_timer_noise_leaves_one_tick_a_frame_and_a_steady_blend) {
    Tally tally = watch(60, (Display){60, 60, 4});
    assert_int_equal(tally.uneven_frames, 0);
    assert_near(tally.shortest, 1, 1e-4);
    assert_near(tally.longest, 1, 1e-4);
}

TEST(at_59_94_hz_time_stays_true_with_only_the_extra_ticks_that_it_takes) {
    Tally tally = watch(60, (Display){59.94, 60, 2});
    assert_near(tally.ticks, SECONDS * 60, 1);
    assert_int_equal(tally.fewest, 1);
    assert_near(tally.uneven_frames, SECONDS * 0.06, 1);
}

TEST(a_wrongly_reported_refresh_rate_does_not_change_the_speed) {
    static const Display DISPLAYS[] = {{144, 60, 1}, {60, 144, 1}, {75, 60, 1}, {50, 60, 1},
                                       {60, 59, 1},  {60, 30, 1},  {60, 0, 1}};
    for (int i = 0; i < COUNT(DISPLAYS); i++) {
        Tally tally = watch(60, DISPLAYS[i]);
        assert_near(tally.ticks, SECONDS * 60, 1);
        assert_true(tally.shortest >= -1e-4);
    }
}

TEST(a_rate_of_62_5_moves_evenly_on_a_60_hz_display) {
    Tally tally = watch(62.5f, (Display){60, 60, 3});
    assert_near(tally.ticks, SECONDS * 62.5, 1);
    assert_near(tally.shortest, 62.5 / 60, 1e-4);
    assert_near(tally.longest, 62.5 / 60, 1e-4);
}

TEST(slow_and_fast_displays_move_evenly_at_the_same_speed) {
    static const double RATES[] = {30, 144, 240};
    for (int i = 0; i < COUNT(RATES); i++) {
        Tally tally = watch(60, (Display){RATES[i], RATES[i], 1});
        assert_near(tally.ticks, SECONDS * 60, 1);
        assert_near(tally.shortest, 60 / RATES[i], 1e-4);
        assert_near(tally.longest, 60 / RATES[i], 1e-4);
    }
}

TEST(a_stall_is_made_up_only_to_the_cap_and_the_rest_is_forgotten) {
    const int64_t refresh_ns = 16666667;
    PerchClock clock = perch_clock_start(60, 250);
    assert_int_equal(perch_clock_advance(&clock, 6 * refresh_ns, refresh_ns), 6);
    assert_int_equal(perch_clock_advance(&clock, INT64_C(3600000000000), refresh_ns), 15);
    assert_int_equal(perch_clock_advance(&clock, refresh_ns, refresh_ns), 1);
}

TEST(a_cap_below_one_refresh_does_not_slow_the_game) {
    PerchClock clock = perch_clock_start(60, 1);
    assert_int_equal(perch_clock_advance(&clock, 33333333, 33333333), 2);
}

TEST(a_timer_that_runs_backward_stands_still) {
    PerchClock clock = perch_clock_start(60, 250);
    assert_int_equal(perch_clock_advance(&clock, -1000000000, 16666667), 0);
    assert_int_equal(perch_clock_advance(&clock, 16666667, 16666667), 1);
}

RUN_TESTS(CASE(at_60_hz_timer_noise_leaves_one_tick_a_frame_and_a_steady_blend),
          CASE(at_59_94_hz_time_stays_true_with_only_the_extra_ticks_that_it_takes),
          CASE(a_wrongly_reported_refresh_rate_does_not_change_the_speed),
          CASE(a_rate_of_62_5_moves_evenly_on_a_60_hz_display),
          CASE(slow_and_fast_displays_move_evenly_at_the_same_speed),
          CASE(a_stall_is_made_up_only_to_the_cap_and_the_rest_is_forgotten),
          CASE(a_cap_below_one_refresh_does_not_slow_the_game),
          CASE(a_timer_that_runs_backward_stands_still))
