// The frame loop, from signals in to ticks, sounds and files out.
#include "flappy/assets.h"
#include "flappy/rules.h"
#include "shell/fake_platform.h"
#include "support/allocations.h"
#include "support/check.h"
#include "support/scratch.h"

static const FakePlatform DISPLAYS[] = {
    {30}, {60}, {144}, {240}, {60, .stall_seed = 1}, {144, .stall_seed = 2},
};

static const Round *round_now(void) {
    return &((const State *)fake.seen.state)->round;
}

static int tick_now(void) {
    return fake.seen.tick;
}

// Starts from the title and plays by eye, dying and restarting now and then.
static void play_by_eye(void) {
    if (!fake.frames_shown) {
        return;
    }
    const Round *round = round_now();
    const Pipe *pipe = course_next_pipe(&round->course, fake.seen.tuning);
    if (round->phase != PHASE_PLAYING
            ? fake.frame % 7 == 1
            : round->bird.y > pipe->gap_y + 35 && round->bird.speed > -3) {
        fake_tap(PERCH_KEY_SPACE);
    }
}

TEST(the_same_inputs_give_the_same_trace_at_any_refresh_rate_and_with_stalls) {
    scratch_write("in.replay", "seed 42\n1..400/31 flap\n50 set gravity=0.45\n");
    assert_int_equal(fake_run((FakePlatform){0}, "run --replay in.replay --trace expected"), 0);
    assert_contains(scratch_read("expected"), "\"tick\":400,");
    for (int i = 0; i < COUNT(DISPLAYS); i++) {
        assert_int_equal(fake_run(DISPLAYS[i], "watch in.replay --ticks 400 --trace seen"), 0);
        assert_string_equal(scratch_read("seen"), scratch_read("expected"));
        if (!DISPLAYS[i].stall_seed) { // And it took as long as it should.
            assert_near((double)fake.frame / DISPLAYS[i].refresh_hz, 400 / 60.0, 0.04);
        }
    }
}

TEST(live_play_at_any_refresh_rate_is_what_its_recording_gives) {
    for (int i = 0; i < COUNT(DISPLAYS); i++) {
        FakePlatform display = DISPLAYS[i];
        display.script = play_by_eye;
        assert_int_equal(
            fake_run(display, "--seed 3 --ticks 400 --record live.replay --trace live"), 0);
        assert_true(fake.plays[SOUND_FLAP] > 3);
        assert_int_equal(fake_run(display, "run --replay live.replay --trace again"), 0);
        assert_string_equal(scratch_read("again"), scratch_read("live"));
    }
}

// Twenty times: a tap within one frame, of a key and the mouse together, and the key repeating.
static void tap_with_everything(void) {
    int every = fake.refresh_hz / 10;
    if (fake.frame == 1) {
        fake_tap(PERCH_KEY_ENTER);
    } else if (fake.frame > 21 * every) {
        fake_close();
    } else if (fake.frame % every == 0 && fake.frame <= 20 * every) {
        fake_tap(PERCH_KEY_SPACE);
        fake_tap(PERCH_MOUSE_LEFT);
    } else {
        fake_event((PerchWindowEvent){PERCH_WINDOW_CONTROL, PERCH_KEY_SPACE, true, .repeat = true});
    }
}

TEST(each_tap_is_one_flap_however_short_and_from_however_many_devices) {
    for (int i = 0; i < COUNT(DISPLAYS); i++) {
        FakePlatform display = DISPLAYS[i];
        display.script = tap_with_everything;
        assert_int_equal(fake_run(display, "--tuning floaty --set grace_ms=1e9"), 0);
        assert_int_equal(fake.plays[SOUND_FLAP], 20);
    }
}

static void pause_in_every_way(void) {
    static const PerchWindowEvent WAYS[] = {{PERCH_WINDOW_CONTROL, PERCH_KEY_ESCAPE, true},
                                            {PERCH_WINDOW_CONTROL, PERCH_KEY_P, true},
                                            {PERCH_WINDOW_CONTROL, PERCH_PAD_START, true},
                                            {PERCH_WINDOW_FOCUS_LOST},
                                            {PERCH_WINDOW_PAD_LOST}};
    static int tick;
    static int shown;
    int way = fake.frame / 50;
    switch (way == COUNT(WAYS) ? -1 : fake.frame % 50) {
    case 1: fake_tap(PERCH_KEY_ENTER); break; // Play, then Resume.
    case 10:
        tick = tick_now();
        shown = fake.frames_shown;
        fake_event(WAYS[way]);
        break;
    case 49:
        assert_string_equal(fake_scene(), "Paused");
        assert_int_equal(tick, 9 * (way + 1)); // No time is made up on resuming.
        assert_int_equal(tick_now(), tick);
        assert_int_equal(fake.frames_shown, shown + 1);
        break;
    case -1: fake_close(); break;
    default: break;
    }
}

TEST(a_paused_game_takes_no_ticks_and_draws_no_frames) {
    assert_int_equal(fake_run((FakePlatform){.script = pause_in_every_way}, ""), 0);
    assert_int_equal(fake.frame, 250);
}

static void lose_focus_with_a_key_down(void) {
    switch (fake.frame) {
    case 1: fake_tap(PERCH_KEY_SPACE); break;
    case 2: fake_press(PERCH_KEY_W); break;
    case 5: fake_event((PerchWindowEvent){PERCH_WINDOW_FOCUS_LOST}); break;
    case 8: fake_press(PERCH_KEY_SPACE); break; // Resumes, and stays down.
    case 40: fake_close(); break;
    default: break;
    }
}

TEST(no_key_sticks_on_losing_focus_and_menu_presses_never_reach_the_game) {
    FakePlatform setup = {.script = lose_focus_with_a_key_down};
    assert_int_equal(fake_run(setup, "--set hold_to_flap=true --record r.replay"), 0);
    assert_int_equal(fake.plays[SOUND_FLAP], 1);
    assert_contains(scratch_read("r.replay"), "\n\n2 +flap\n5 -flap\n");
}

static long allocations;

static void play_and_count(void) {
    static long before;
    if (fake.frame == 1) {
        before = allocations_so_far();
    }
    allocations = allocations_so_far() - before;
    if (fake.frame > 30 && fake.frame % 500 > 480 && fake.frame % 500 % 10 == 1) {
        fake_tap(PERCH_KEY_ESCAPE); // Into the pause menu and out again.
    } else if (fake.frame > 30 &&
               (round_now()->course.score < 3 || round_now()->phase != PHASE_PLAYING)) {
        play_by_eye();
    }
}

TEST(nothing_is_allocated_from_the_title_through_play_death_saving_and_pausing) {
    long before = allocations_so_far();
    FakePlatform setup = {20, .script = play_and_count};
    const char *arguments = "--seed 1 --ticks 3000 --record r.replay --trace t";
    assert_int_equal(fake_run(setup, arguments), 0);
    assert_true(allocations_so_far() - before > 30); // The counter does count.
    assert_true(fake.plays[SOUND_HIT] > 1 && scratch_has("perch/flappy/save-classic.txt"));
    assert_int_equal(allocations, 0);
}

TEST(with_no_sound_device_the_game_plays_silently) {
    FakePlatform setup = {.script = play_by_eye, .no_sound_device = true};
    assert_int_equal(fake_run(setup, "--ticks 60 --trace t"), 0);
    assert_contains(scratch_read("t"), "\"tick\":60,\"state\":\"playing\"");
}

static void crash_and_wait(void) {
    if (fake.frame <= 2) {
        fake_tap(PERCH_KEY_SPACE);
    } else if (tick_now() < 300) {
        assert_int_equal(fake.music, MUSIC);
    }
}

TEST(sounds_follow_events_and_music_follows_the_state) {
    assert_int_equal(fake_run((FakePlatform){20, .script = crash_and_wait}, "--ticks 420"), 0);
    assert_true(fake.plays[SOUND_MENU] == 1 && fake.plays[SOUND_FLAP] == 1);
    assert_true(fake.plays[SOUND_HIT] == 1 && fake.plays[SOUND_POINT] == 0);
    assert_int_equal(fake.music, PERCH_NO_MUSIC);
}

RUN_TESTS(IN_SCRATCH(the_same_inputs_give_the_same_trace_at_any_refresh_rate_and_with_stalls),
          IN_SCRATCH(live_play_at_any_refresh_rate_is_what_its_recording_gives),
          IN_SCRATCH(each_tap_is_one_flap_however_short_and_from_however_many_devices),
          IN_SCRATCH(a_paused_game_takes_no_ticks_and_draws_no_frames),
          IN_SCRATCH(no_key_sticks_on_losing_focus_and_menu_presses_never_reach_the_game),
          IN_SCRATCH(nothing_is_allocated_from_the_title_through_play_death_saving_and_pausing),
          IN_SCRATCH(with_no_sound_device_the_game_plays_silently),
          IN_SCRATCH(sounds_follow_events_and_music_follows_the_state))
