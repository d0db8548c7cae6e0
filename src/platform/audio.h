// Sound out. Sounds are numbered by the caller, from 0 up to the count given when opening.
#pragma once

#include "base/bytes.h"
#include "base/error.h"

typedef struct PerchAudio PerchAudio;

// NULL if there is no sound device.
PerchAudio *perch_audio_open(int sound_count, PerchError *error);
// One that only decodes, and needs no device. NULL in a build that has no decoders. Not in a page.
PerchAudio *perch_audio_open_unheard(int sound_count, PerchError *error);
void perch_audio_close(PerchAudio *audio);

// Decodes a WAV, Ogg or MP3 file, or for music prepares to stream it. Takes over `bytes`. On
// failure the sound that had the number stays.
bool perch_audio_load(PerchAudio *audio, int sound, PerchBytes bytes, bool music, const char *name,
                      PerchError *error);
void perch_audio_play(PerchAudio *audio, int sound);
// Call each frame with the music to loop, or -1. When it changes, the old fades out and the new in.
void perch_audio_keep_music(PerchAudio *audio, int sound);
// Both from 0 to 1.
void perch_audio_set_volumes(PerchAudio *audio, float effects, float music);
