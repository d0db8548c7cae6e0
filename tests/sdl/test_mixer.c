// The sum of the sounds, sample by sample.
#include "platform/sdl/mixer.h"
#include "support/check.h"

#include <perch/random.h>

#include <math.h>
#include <stdlib.h>

enum { RATE = 44100, DELAY = 2 * PERCH_LIMITER_STEP + 2 };

static const PerchHeard PLAIN = {1, 1, 1};
static PerchMixer mixer;
static PerchStereo noise[RATE], tone[RATE], out[RATE]; // The tone has 441 Hz.

static int start(void **unused) {
    PerchRandom random = perch_random_start(1, 0);
    for (int i = 0; i < RATE; i++) {
        noise[i].left = (int16_t)perch_random_int(&random, INT16_MIN, INT16_MAX);
        noise[i].right = (int16_t)perch_random_int(&random, INT16_MIN, INT16_MAX);
        tone[i].left = tone[i].right = (int16_t)(INT16_MAX * sin(i * M_PI / 50));
    }
    noise[500] = (PerchStereo){INT16_MAX, INT16_MIN};
    perch_mixer_start(&mixer, RATE);
    return 0;
}

static void play(const PerchStereo *frames, size_t count, int slot, PerchHeard heard, bool loops) {
    perch_mixer_play(&mixer, (PerchAudioVoice){frames == tone, slot, heard, loops},
                     (PerchSamples){frames, count, RATE});
}

static void mix_a_second(void) {
    perch_mixer_mix(&mixer, out, RATE);
}

static void assert_heard(const PerchStereo *sound) {
    assert_memory_equal(out + DELAY, sound, (RATE - DELAY) * sizeof *out);
}

static int rises(void) {
    int count = 0;
    for (int i = 1; i < RATE; i++) {
        count += out[i - 1].left < 0 && out[i].left >= 0;
    }
    return count;
}

static int peak(int from, bool on_right) {
    int most = 0;
    for (int i = from; i < RATE; i++) {
        int level = abs(on_right ? out[i].right : out[i].left);
        most = level > most ? level : most;
    }
    return most;
}

static int largest_step(void) {
    int most = 0;
    for (int i = 1; i < RATE; i++) {
        most =
            abs(out[i].left - out[i - 1].left) > most ? abs(out[i].left - out[i - 1].left) : most;
    }
    return most;
}

TEST(a_sound_by_itself_is_unchanged_even_at_full_scale) {
    play(noise, RATE, 0, PLAIN, false);
    mix_a_second();
    assert_heard(noise);
}

TEST(a_pile_is_turned_down_and_keeps_its_shape) {
    for (int i = 0; i < 4 * PERCH_MOST_VOICES; i++) {
        play(tone, RATE, i, PLAIN, false);
    }
    perch_mixer_mix(&mixer, out, RATE / 2);
    assert_int_equal(mixer.track_count, PERCH_MOST_VOICES);
    perch_mixer_mix(&mixer, out + RATE / 2, RATE / 2);
    for (int i = RATE / 2; i < RATE - DELAY; i++) {
        assert_near(out[i + DELAY].left, tone[i].left * 0.975, 300);
    }
}

TEST(sudden_piles_never_reach_full_scale_and_the_volume_comes_back) {
    play(tone, RATE, 0, (PerchHeard){0.5f, 0.5f, 1}, false);
    for (size_t at = 0; at < RATE; at += 441) {
        for (int i = 0; at % 5 == 0 && i < 20; i++) {
            play(noise + i, 150, i, PLAIN, false);
        }
        perch_mixer_mix(&mixer, out + at, 441);
    }
    assert_true(peak(0, false) < INT16_MAX && peak(0, true) < INT16_MAX);
    mix_a_second();
    play(noise, RATE, 0, PLAIN, false);
    mix_a_second();
    assert_heard(noise);
}

TEST(a_sound_that_overshoots_between_its_samples_does_not_wrap_round) {
    static PerchStereo square[100];
    for (int i = 0; i < COUNT(square); i++) {
        square[i].left = i < 50 ? INT16_MAX : INT16_MIN;
    }
    play(square, COUNT(square), 0, (PerchHeard){1, 1, 0.25f}, true);
    mix_a_second();
    assert_in_range(rises(), 109, 111);
}

TEST(a_forgotten_sound_is_read_no_more) {
    play(noise, RATE, 0, PLAIN, false);
    play(tone, RATE, 0, PLAIN, false);
    play(noise, RATE, 1, PLAIN, true);
    perch_mixer_forget(&mixer, 0, NULL);
    mix_a_second();
    assert_heard(tone);
}

TEST(pitch_and_the_files_own_rate_both_set_the_speed) {
    play(tone, RATE, 0, (PerchHeard){0.5f, 0.25f, 2}, false);
    mix_a_second();
    assert_in_range(rises(), 440, 441); // In half a second.
    assert_near(peak(0, false), 16383, 40);
    assert_near(peak(0, true), 8191, 20);
    assert_int_equal(peak(RATE / 2 + 2 * DELAY, false), 0);
    perch_mixer_play(&mixer, (PerchAudioVoice){.heard = {1, 1, 1.5f}},
                     (PerchSamples){tone, RATE, 22050});
    mix_a_second();
    assert_in_range(rises(), 329, 331);
}

TEST(a_loop_begins_goes_on_changes_and_stops_without_a_click) {
    enum { SMOOTH = 2100 }; // The tone's own steepest step is 2058.
    play(tone + 25, 300, 7, PLAIN, true);
    mix_a_second();
    assert_in_range(rises(), 439, 441);
    assert_in_range(largest_step(), 2000, SMOOTH);
    play(tone + 25, 300, 7, (PerchHeard){1, 0, 0.5f}, true);
    mix_a_second();
    assert_in_range(rises(), 220, 224);
    assert_true(largest_step() < SMOOTH && peak(2000, true) == 0 && mixer.track_count == 1);
    perch_mixer_stop(&mixer, 0, 7);
    mix_a_second();
    assert_true(largest_step() < SMOOTH && peak(2000, false) == 0 && mixer.track_count == 0);
}

TEST(a_voice_takes_the_place_of_the_one_in_its_slot) {
    for (int i = 0; i < 9; i++) {
        play(tone, RATE, i % 2, (PerchHeard){0.1f, 0.1f, 1}, false);
    }
    mix_a_second();
    assert_near(peak(2000, false), 2 * 3276, 5);
}

#define STARTED(name) cmocka_unit_test_setup(name, start)

RUN_TESTS(STARTED(a_sound_by_itself_is_unchanged_even_at_full_scale),
          STARTED(a_pile_is_turned_down_and_keeps_its_shape),
          STARTED(sudden_piles_never_reach_full_scale_and_the_volume_comes_back),
          STARTED(a_sound_that_overshoots_between_its_samples_does_not_wrap_round),
          STARTED(a_forgotten_sound_is_read_no_more),
          STARTED(pitch_and_the_files_own_rate_both_set_the_speed),
          STARTED(a_loop_begins_goes_on_changes_and_stops_without_a_click),
          STARTED(a_voice_takes_the_place_of_the_one_in_its_slot))
