// The sum of the sounds, sample by sample.
#include "platform/sdl/mixer.h"
#include "support/check.h"

#include <perch/random.h>

#include <math.h>
#include <stdlib.h>

enum { LENGTH = 88200, DELAY = 2 * PERCH_LIMITER_STEP };

static PerchMixer mixer;
static int16_t noise[LENGTH], tone[LENGTH], out[LENGTH];

static int start(void **unused) {
    PerchRandom random = perch_random_start(1, 0);
    for (int i = 0; i < LENGTH; i++) {
        noise[i] = (int16_t)perch_random_int(&random, INT16_MIN, INT16_MAX);
        tone[i] = (int16_t)(INT16_MAX * sin((i >> 1) * 0.05));
    }
    noise[1000] = INT16_MAX;
    noise[1001] = INT16_MIN;
    perch_mixer_start(&mixer);
    return 0;
}

// A second of sound, over some music or none.
static void mix(const int16_t *music) {
    for (int i = 0; i < LENGTH; i++) {
        out[i] = (int16_t)(music ? music[i] : 0);
    }
    perch_mixer_mix(&mixer, out, LENGTH);
}

static void assert_heard(const int16_t *sound) {
    assert_memory_equal(out + DELAY, sound, (LENGTH - DELAY) * sizeof *out);
}

TEST(a_sound_or_music_by_itself_is_unchanged_even_at_full_scale) {
    mix(noise);
    assert_heard(noise);
    perch_mixer_play(&mixer, noise, LENGTH);
    mix(NULL);
    assert_heard(noise);
}

TEST(a_pile_is_turned_down_and_keeps_its_shape) {
    for (int i = 0; i < 3 * PERCH_MOST_VOICES; i++) {
        perch_mixer_play(&mixer, tone, LENGTH);
    }
    mix(tone);
    for (int i = 1000; i < LENGTH - DELAY; i++) {
        assert_near(out[i + DELAY], tone[i] * 0.975, 300);
    }
}

TEST(sudden_piles_never_reach_full_scale_and_the_volume_comes_back) {
    for (int i = 0; i < LENGTH; i++) {
        out[i] = (int16_t)(tone[i] / 2);
    }
    for (size_t at = 0; at < LENGTH; at += 882) {
        for (size_t i = 0; at % 5 == 0 && i < 20; i++) {
            perch_mixer_play(&mixer, noise + 2 * i, 300);
        }
        perch_mixer_mix(&mixer, out + at, 882);
    }
    for (int i = 0; i < LENGTH; i++) {
        assert_true(abs(out[i]) < INT16_MAX);
    }
    mix(NULL);
    perch_mixer_play(&mixer, noise, LENGTH);
    mix(NULL);
    assert_heard(noise);
}

TEST(a_stopped_sound_is_read_no_more) {
    perch_mixer_play(&mixer, noise, LENGTH);
    perch_mixer_play(&mixer, tone, LENGTH);
    perch_mixer_play(&mixer, noise, LENGTH);
    perch_mixer_stop(&mixer, noise);
    mix(NULL);
    assert_heard(tone);
}

#define STARTED(name) cmocka_unit_test_setup(name, start)

RUN_TESTS(STARTED(a_sound_or_music_by_itself_is_unchanged_even_at_full_scale),
          STARTED(a_pile_is_turned_down_and_keeps_its_shape),
          STARTED(sudden_piles_never_reach_full_scale_and_the_volume_comes_back),
          STARTED(a_stopped_sound_is_read_no_more))
