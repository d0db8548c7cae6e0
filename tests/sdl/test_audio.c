// The SDL platform's sound, heard by listening in on the mixer.
#include "platform/audio.h"
#include "platform/files.h"
#include "support/check.h"
#include "support/scratch.h"

#include <SDL.h>
#include <SDL_mixer.h>
#include <stdlib.h>

enum { MOST_BLOCKS = 4096, BLOCKS_PER_SECOND = 44100 / 512, TONE = 12000 };

static PerchAudio *audio;
static int peaks[MOST_BLOCKS]; // Of each block that the mixer has made.
static SDL_atomic_t blocks;

static void listen_in(void *user, Uint8 *stream, int size) {
    const Sint16 *samples = (const void *)stream;
    int block = SDL_AtomicGet(&blocks) % MOST_BLOCKS;
    peaks[block] = 0;
    for (int i = 0; i < size / 2; i++) {
        peaks[block] = SDL_max(peaks[block], abs(samples[i]));
    }
    SDL_AtomicAdd(&blocks, 1);
}

// A quarter of a second of square wave, as tone.wav, tone.ogg and tone.mp3.
static void write_tones(void) {
    enum { SAMPLES = 11000 };
    struct {
        uint32_t header[11];
        int16_t samples[SAMPLES];
    } wav = {{SDL_FOURCC('R', 'I', 'F', 'F'), sizeof wav - 8, SDL_FOURCC('W', 'A', 'V', 'E'),
              SDL_FOURCC('f', 'm', 't', ' '), 16, 1 | 1 << 16, 44100, 88200, 2 | 16 << 16,
              SDL_FOURCC('d', 'a', 't', 'a'), 2 * SAMPLES}};
    for (int i = 0; i < SAMPLES; i++) {
        wav.samples[i] = (int16_t)(i / 50 % 2 ? TONE : -TONE);
    }
    PerchError error;
    assert_true(perch_file_replace("tone.wav", &wav, sizeof wav, &error));
    assert_int_equal(system("oggenc -Q tone.wav && lame --quiet tone.wav tone.mp3"), 0);
}

static int open_audio(void **unused) {
    PerchError error;
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    audio = scratch_enter(unused) ? NULL : perch_audio_open(4, &error);
    SDL_AtomicSet(&blocks, 0);
    Mix_SetPostMix(listen_in, NULL);
    write_tones();
    return !audio;
}

static int close_audio(void **unused) {
    perch_audio_close(audio);
    return scratch_leave(unused);
}

static void load(int sound, const char *file, bool music) {
    PerchError error;
    PerchBytes bytes;
    assert_true(perch_file_read(file, 1 << 20, &bytes, &error));
    assert_true(perch_audio_load(audio, sound, bytes, music, file, &error));
}

typedef struct Heard {
    int quietest, loudest, last;
    int partial; // Blocks that were neither silent nor at full strength.
} Heard;

// Keeps `music` on while the mixer makes so many seconds of sound.
static Heard hear(float seconds, int music) {
    int first = SDL_AtomicGet(&blocks) + 1;
    int end = first + (int)(seconds * (float)BLOCKS_PER_SECOND);
    for (; SDL_AtomicGet(&blocks) < end; SDL_Delay(2)) {
        perch_audio_keep_music(audio, music);
    }
    Heard heard = {TONE, 0, peaks[end - 1]};
    for (int i = first; i < end; i++) {
        heard.quietest = SDL_min(heard.quietest, peaks[i]);
        heard.loudest = SDL_max(heard.loudest, peaks[i]);
        heard.partial += peaks[i] > 0 && peaks[i] < TONE * 9 / 10;
    }
    return heard;
}

TEST(wav_ogg_and_mp3_effects_all_sound) {
    static const char *const FILES[] = {"tone.wav", "tone.ogg", "tone.mp3"};
    perch_audio_set_volumes(audio, 1, 0);
    for (int i = 0; i < COUNT(FILES); i++) {
        load(i, FILES[i], false);
        assert_int_equal(hear(0.05f, -1).loudest, 0);
        perch_audio_play(audio, i);
        assert_in_range(hear(0.4f, -1).loudest, TONE * 9 / 10, TONE * 2);
    }
}

TEST(music_fades_in_loops_and_fades_out) {
    load(0, "tone.wav", true);
    perch_audio_set_volumes(audio, 0, 1);
    assert_true(hear(1, 0).partial > 20);
    assert_int_equal(hear(0.6f, 0).quietest, TONE);
    Heard leaving = hear(1, -1);
    assert_true(leaving.partial > 20 && leaving.last == 0);
}

TEST(effects_and_music_have_separate_volumes) {
    load(0, "tone.ogg", true);
    load(1, "tone.wav", false);
    perch_audio_set_volumes(audio, 0.5f, 0);
    assert_int_equal(hear(0.3f, 0).loudest, 0);
    perch_audio_play(audio, 1);
    assert_int_equal(hear(0.4f, 0).loudest, TONE / 2);
    perch_audio_set_volumes(audio, 0, 1);
    assert_true(hear(0.2f, 0).loudest > TONE / 2);
}

TEST(a_sound_that_cannot_be_decoded_is_named) {
    PerchError error;
    for (int music = 0; music < 2; music++) {
        PerchBytes bytes = {0};
        perch_bytes_append(&bytes, "OggS and then nothing of use", 28);
        assert_false(perch_audio_load(audio, music, bytes, music, "bad.ogg", &error));
        assert_string_equal(error.file, "bad.ogg");
    }
}

#define WITH_AUDIO(name) cmocka_unit_test_setup_teardown(name, open_audio, close_audio)

RUN_TESTS(WITH_AUDIO(wav_ogg_and_mp3_effects_all_sound),
          WITH_AUDIO(music_fades_in_loops_and_fades_out),
          WITH_AUDIO(effects_and_music_have_separate_volumes),
          WITH_AUDIO(a_sound_that_cannot_be_decoded_is_named))
