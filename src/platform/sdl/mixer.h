// Adds sound effects to the music, and turns the whole down wherever it would clip. SDL_mixer's own
// channels cannot be used for this, because they clip as each is added.
#pragma once

#include <stddef.h>
#include <stdint.h>

enum {
    PERCH_MOST_VOICES = 24,
    PERCH_FULL_VOLUME = 128,
    PERCH_LIMITER_STEP = 128, // In samples. The sound is late by two steps: 3 ms.
};

typedef struct PerchVoice {
    const int16_t *samples;
    size_t count, played;
} PerchVoice;

// It looks a step ahead, so that the gain can slide down before a peak and not bend the wave.
typedef struct PerchLimiter {
    int32_t delayed[2 * PERCH_LIMITER_STEP];
    int at;
    int32_t peaks[2]; // Of each half of `delayed`.
    float from, to;   // The gain at the two ends of the step that is going out.
} PerchLimiter;

typedef struct PerchMixer {
    PerchVoice voices[PERCH_MOST_VOICES]; // The oldest first.
    int voice_count;
    int volume; // Of the voices.
    PerchLimiter limiter;
} PerchMixer;

void perch_mixer_start(PerchMixer *mixer);
// With every voice busy, the oldest makes way.
void perch_mixer_play(PerchMixer *mixer, const int16_t *samples, size_t count);
// Stops the voices that play these samples, so that they can be freed.
void perch_mixer_stop(PerchMixer *mixer, const int16_t *samples);
// `stream` comes with the music in it, as stereo samples like the voices'.
void perch_mixer_mix(PerchMixer *mixer, int16_t *stream, size_t count);
