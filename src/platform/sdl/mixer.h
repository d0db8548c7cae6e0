// Adds up the voices and the music, each at its own pitch, and turns the whole down wherever it
// would clip.
#pragma once

#include "codecs/tune.h"
#include "platform/audio.h"

enum {
    PERCH_LIMITER_STEP = 64, // In frames. The sound is late by two steps: 3 ms.
    PERCH_TUNE_BLOCK = 1024,
    // With as many again that are fading out.
    PERCH_MIXER_TRACKS = 2 * (PERCH_MOST_VOICES + PERCH_MAX_LOOPS),
};

// A decoded sound, or the part of a tune that has been.
typedef struct PerchSamples {
    const PerchStereo *frames;
    size_t count;
    int rate;
} PerchSamples;

typedef struct PerchTrack {
    PerchAudioVoice voice; // As it should be heard; `now` glides there.
    PerchHeard now;
    PerchSamples samples;
    size_t next;
    PerchStereo recent[4]; // It is between the middle two, by `phase`.
    float phase;
    bool is_leaving;
} PerchTrack;

// It looks a step ahead, so that the gain can slide down before a peak and not bend the wave.
typedef struct PerchLimiter {
    PerchVec2 delayed[2 * PERCH_LIMITER_STEP];
    int at;
    float peaks[2]; // Of each half of `delayed`.
    float from, to; // The gain at the two ends of the step that is going out.
} PerchLimiter;

typedef struct PerchMixer {
    int rate;
    float effects_volume, music_volume;
    PerchTrack tracks[PERCH_MIXER_TRACKS]; // The oldest first.
    int track_count;
    PerchTune *tune, *next_tune; // Either may be NULL. While they differ, the first fades out.
    float fade;
    PerchTrack music;
    PerchStereo block[PERCH_TUNE_BLOCK];
    PerchLimiter limiter;
} PerchMixer;

void perch_mixer_start(PerchMixer *mixer, int rate);
// These two are as in audio.h.
void perch_mixer_play(PerchMixer *mixer, PerchAudioVoice voice, PerchSamples samples);
void perch_mixer_stop(PerchMixer *mixer, int sound, int slot);
// Ends all use of a sound at once, so that it can be freed. `tune` is NULL for an effect.
void perch_mixer_forget(PerchMixer *mixer, int sound, const PerchTune *tune);
void perch_mixer_mix(PerchMixer *mixer, PerchStereo *out, size_t count);
