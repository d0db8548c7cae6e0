// The SDL platform's sound, as its disk driver writes it down.
#include "codecs/tune.h"
#include "content/sound_check.h"
#include "platform/audio.h"
#include "platform/files.h"
#include "support/check.h"
#include "support/scratch.h"

#include <SDL.h>
#include <sndfile.h>
#include <stdlib.h>
#include <sys/stat.h>

enum { BLOCK = 512, BLOCKS_PER_SECOND = 44100 / BLOCK, TONE = 12000, SAMPLES = 11000 };

static const struct {
    const char *name;
    int format, rate, channels;
} FILES[] = {
    {"tone.wav", SF_FORMAT_WAV | SF_FORMAT_PCM_16, 44100, 1},
    {"tone.ogg", SF_FORMAT_OGG | SF_FORMAT_VORBIS, 44100, 1},
    {"tone.flac", SF_FORMAT_FLAC | SF_FORMAT_PCM_24, 96000, 2},
    {"tone.opus", SF_FORMAT_OGG | SF_FORMAT_OPUS, 48000, 2},
    {"tone.mp3", SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III, 44100, 1},
    {"ima.wav", SF_FORMAT_WAV | SF_FORMAT_IMA_ADPCM, 22050, 1},
    {"ms.wav", SF_FORMAT_WAV | SF_FORMAT_MS_ADPCM, 22050, 2},
    {"double.wav", SF_FORMAT_WAV | SF_FORMAT_DOUBLE, 44100, 1},
    {"six.wav", SF_FORMAT_WAVEX | SF_FORMAT_PCM_U8, 48000, 6},
};

static PerchAudio *audio;

static void write_tone(int index) {
    SF_INFO info = {0, FILES[index].rate, FILES[index].channels, FILES[index].format};
    SNDFILE *file = sf_open(FILES[index].name, SFM_WRITE, &info);
    assert_non_null(file);
    for (int i = 0; i < SAMPLES; i++) {
        float level = (float)(i / 50 % 2 ? TONE : -TONE) / 32767.0f;
        sf_writef_float(file, (float[]){level, level, level, level, level, level}, 1);
    }
    sf_close(file);
}

static int open_audio(void **unused) {
    PerchError error;
    SDL_setenv("SDL_AUDIODRIVER", "disk", 1);
    SDL_setenv("SDL_DISKAUDIOFILE", "heard.raw", 1);
    SDL_setenv("SDL_DISKAUDIODELAY", "1", 1);
    SDL_LogSetOutputFunction(NULL, NULL);
    audio = scratch_enter(unused) ? NULL : perch_audio_open(4, &error);
    for (int i = 0; i < COUNT(FILES); i++) {
        write_tone(i);
    }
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

static int blocks_written(void) {
    struct stat status;
    return stat("heard.raw", &status) ? 0 : (int)(status.st_size / (int)sizeof(PerchStereo[BLOCK]));
}

// Plays an effect unless that is -1, and keeps `music` on, for so many seconds of sound.
static Heard hear(float seconds, int effect, int music) {
    enum { UNWRITTEN = 4 }; // Blocks that may be on their way to the file.
    int first = blocks_written();
    if (effect >= 0) {
        perch_audio_play(audio, (PerchAudioVoice){effect, .heard = {1, 1, 1}});
    }
    perch_audio_keep_music(audio, music);
    int end = blocks_written() + UNWRITTEN + (int)(seconds * (float)BLOCKS_PER_SECOND);
    while (blocks_written() < end) {
        SDL_Delay(1);
    }
    PerchBytes bytes;
    assert_true(perch_file_read("heard.raw", SIZE_MAX / 2, &bytes, &(PerchError){0}));
    const PerchStereo *frames = (const void *)bytes.data;
    Heard heard = {TONE};
    for (int block = first; block < end; block++) {
        heard.last = 0;
        for (int i = 0; i < BLOCK; i++) {
            heard.last = SDL_max(heard.last, abs(frames[block * BLOCK + i].right));
        }
        heard.quietest = SDL_min(heard.quietest, heard.last);
        heard.loudest = SDL_max(heard.loudest, heard.last);
        heard.partial += heard.last > 0 && heard.last < TONE * 9 / 10;
    }
    perch_bytes_free(&bytes);
    return heard;
}

TEST(each_kind_of_file_plays_as_an_effect_and_as_music) {
    for (int i = 0; i < COUNT(FILES); i++) {
        assert_true(perch_sound_check(FILES[i].name, true, true, &(PerchError){0}));
        load(0, FILES[i].name, false);
        load(1, FILES[i].name, true);
        hear(0.02f, -1, -1);
        assert_int_equal(hear(0.02f, -1, -1).loudest, 0);
        Heard effect = hear(0.6f, 0, -1);
        assert_in_range(effect.loudest, TONE * 9 / 10, TONE * 2);
        assert_int_equal(effect.last, 0);
        hear(0.6f, -1, 1);
        assert_in_range(hear(0.3f, -1, 1).loudest, TONE * 9 / 10, TONE * 2);
    }
}

static int64_t frames_left(PerchSoundReader *reader) {
    PerchStereo frames[BLOCK];
    int64_t total = 0;
    for (int count; (count = perch_sound_read(reader, frames, BLOCK));) {
        total += count;
    }
    return total;
}

// An MP3 is padded to whole frames of 1152 samples, and a second one's header counts as a frame.
TEST(files_that_were_joined_play_to_the_end_and_can_go_back) {
    const char *const names[] = {"tone.ogg", "tone.opus", "tone.mp3"};
    for (int i = 0; i < COUNT(names); i++) {
        PerchBytes one, joined = {0};
        PerchSoundReader reader;
        assert_true(perch_file_read(names[i], 1 << 20, &one, &(PerchError){0}));
        for (int copy = 0; copy < 3; copy++) {
            perch_bytes_append(&joined, one.data, one.size);
        }
        assert_true(perch_sound_open(&reader, perch_bytes_span(joined), "", &(PerchError){0}));
        int64_t length = frames_left(&reader);
        assert_in_range(length, 3 * SAMPLES, 3 * SAMPLES + (reader.is_mp3 ? 9 * 1152 : 0));
        // An MP3 can name no part to repeat, so it goes back only to its start.
        for (int frame = 0; frame < (reader.is_mp3 ? 1 : 3 * SAMPLES); frame += SAMPLES * 3 / 4) {
            assert_true(perch_sound_seek(&reader, frame));
            assert_int_equal(frames_left(&reader), length - frame);
        }
        perch_sound_close(&reader);
        perch_bytes_free(&one);
        perch_bytes_free(&joined);
    }
}

TEST(a_flac_that_is_cut_short_is_a_fault) {
    PerchError error;
    PerchBytes bytes;
    assert_true(perch_file_read("tone.flac", 1 << 20, &bytes, &error));
    assert_true(perch_file_replace("cut.flac", bytes.data, bytes.size * 2 / 3, &error));
    assert_false(perch_sound_check("cut.flac", false, false, &error));
    assert_contains(error.cause, "cut or damaged");
    perch_bytes_free(&bytes);
}

// Its six quarters each have their number as their level, and one loop lies within the other.
TEST(a_tunes_counted_loops_play_in_their_order_and_outlast_becoming_a_plain_wav) {
    enum { QUARTER = 100 };
    SF_INSTRUMENT loops = {.loop_count = 2,
                           .loops = {{SF_LOOP_FORWARD, 2 * QUARTER, 3 * QUARTER, 3},
                                     {SF_LOOP_FORWARD, QUARTER, 4 * QUARTER, 2}}};
    SNDFILE *file =
        sf_open("parts.wav", SFM_WRITE, &(SF_INFO){0, 8000, 1, SF_FORMAT_WAV | SF_FORMAT_DOUBLE});
    sf_command(file, SFC_SET_INSTRUMENT, &loops, sizeof loops);
    for (int i = 0; i < 6 * QUARTER; i++) {
        int quarter = 1 + i / QUARTER;
        sf_writef_double(file, &(double){quarter / 32768.0},
                         1); // NOLINT(bugprone-integer-division)
    }
    sf_close(file);
    PerchError error;
    PerchBytes files[2] = {0};
    PerchBytes frames = {0};
    PerchTune tune;
    assert_true(perch_file_read("parts.wav", 1 << 20, &files[0], &error));
    assert_true(perch_sound_decode(&tune.reader, perch_bytes_span(files[0]), "", &frames, &error));
    perch_sound_file_write_wav(&tune.reader, frames, &files[1]);
    for (int i = 0; i < 2; i++) {
        char order[15] = "";
        assert_true(perch_tune_open(&tune, perch_bytes_span(files[i]), "", &error));
        for (int part = 0; part < 14; part++) {
            PerchStereo quarter[QUARTER];
            assert_int_equal(perch_tune_read(&tune, quarter, QUARTER), QUARTER);
            order[part] = (char)('0' + quarter[QUARTER - 1].left);
        }
        assert_string_equal(order, "12333423456123");
        perch_sound_close(&tune.reader);
        perch_bytes_free(&files[i]);
    }
    perch_bytes_free(&frames);
}

// The page is held to the same file, in music.test.mjs.
TEST(a_tunes_comments_name_the_part_that_repeats) {
    PerchError error;
    PerchBytes cases;
    assert_true(
        perch_file_read(SOURCE_FOLDER "/tests/sdl/loop_comments.txt", 1 << 20, &cases, &error));
    for (PerchSpan rest = perch_bytes_span(cases); rest.length; perch_span_skip(&rest, "\n")) {
        PerchSpan line = perch_span_take_until(&rest, "\n");
        PerchSpan expected = perch_span_take_until(&line, "|");
        PerchPath command = perch_path_format(
            "for c in %.*s; do echo $c; done | sed \"s/=BIG/=$(printf %%0100000d 0)/\" | "
            "vorbiscomment -w %s tagged.ogg",
            (int)line.length - 1, line.start + 1, SOURCE_FOLDER "/games/flappy/assets/music.ogg");
        PerchBytes bytes;
        PerchTune tune;
        assert_int_equal(system(command.text), 0);
        assert_true(perch_file_read("tagged.ogg", 1 << 22, &bytes, &error));
        assert_true(perch_tune_open(&tune, perch_bytes_span(bytes), "", &error));
        PerchRepeat part = tune.repeats.items[0];
        assert_string_equal(perch_path_format("%u %u ", part.start, part.end).text,
                            perch_path_of_span(expected).text);
        perch_sound_close(&tune.reader);
        perch_bytes_free(&bytes);
    }
    perch_bytes_free(&cases);
}

TEST(music_fades_in_loops_and_fades_out) {
    load(0, "tone.wav", true);
    perch_audio_set_volumes(audio, 0, 1);
    assert_true(hear(1, -1, 0).partial > 20);
    assert_int_equal(hear(0.6f, -1, 0).quietest, TONE);
    Heard leaving = hear(1, -1, -1);
    assert_true(leaving.partial > 20 && leaving.last == 0);
}

TEST(effects_and_music_have_separate_volumes) {
    load(0, "tone.ogg", true);
    load(1, "tone.wav", false);
    perch_audio_set_volumes(audio, 0.5f, 0);
    assert_int_equal(hear(0.7f, -1, 0).loudest, 0);
    assert_int_equal(hear(0.4f, 1, 0).loudest, TONE / 2);
    perch_audio_set_volumes(audio, 0, 1);
    assert_true(hear(0.2f, -1, 0).loudest > TONE / 2);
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

RUN_TESTS(WITH_AUDIO(each_kind_of_file_plays_as_an_effect_and_as_music),
          WITH_AUDIO(files_that_were_joined_play_to_the_end_and_can_go_back),
          WITH_AUDIO(a_flac_that_is_cut_short_is_a_fault),
          WITH_AUDIO(a_tunes_counted_loops_play_in_their_order_and_outlast_becoming_a_plain_wav),
          WITH_AUDIO(a_tunes_comments_name_the_part_that_repeats),
          WITH_AUDIO(music_fades_in_loops_and_fades_out),
          WITH_AUDIO(effects_and_music_have_separate_volumes),
          WITH_AUDIO(a_sound_that_cannot_be_decoded_is_named))
