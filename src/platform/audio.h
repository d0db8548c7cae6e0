// Sound out. Sounds are numbered by the caller, from 0 up to the count given when opening.
#pragma once

#include "base/bytes.h"
#include "base/error.h"
#include "run/hearing.h"

enum { PERCH_MOST_VOICES = 24 }; // That play once. For one more, the oldest makes way.

enum { PERCH_UNHEARD_RATE = 48000 };

typedef struct PerchAudio PerchAudio;

// One playing of a sound. Its sound and its slot together name it.
typedef struct PerchAudioVoice {
    int sound, slot;
    PerchHeard heard;
    bool loops;
} PerchAudioVoice;

// NULL if there is no sound device.
PerchAudio *perch_audio_open(int sound_count, PerchError *error);
// One with no device, which goes only as fast as it is rendered. NULL in a build without sound.
PerchAudio *perch_audio_open_unheard(int sound_count);
// Its next frames, each a left and a right sample.
void perch_audio_render(PerchAudio *audio, int16_t *samples, size_t frames);
void perch_audio_close(PerchAudio *audio);

// Decodes a file, or for music prepares to stream it. Takes over `bytes`. On failure the sound that
// had the number stays.
bool perch_audio_load(PerchAudio *audio, int sound, PerchBytes bytes, bool music, const char *name,
                      PerchError *error);
// One that plays once begins anew, in place of any of its name. A loop glides to how it is now
// heard, and begins only if it is not on; that it does as soon as it can, so call it each frame.
void perch_audio_play(PerchAudio *audio, PerchAudioVoice voice);
// It fades just long enough not to click.
void perch_audio_stop(PerchAudio *audio, int sound, int slot);
// Call each frame with the music to loop, or -1. When it changes, the old fades out and the new in.
void perch_audio_keep_music(PerchAudio *audio, int sound);
// Both from 0 to 1.
void perch_audio_set_volumes(PerchAudio *audio, float effects, float music);
