#include "platform/sdl/mixer.h"

#include <perch/math.h>

#include <stdlib.h>
#include <string.h>

enum { CEILING = 32000 };
static const float RECOVERY = 1.004f; // In a step. The gain doubles in a quarter of a second.

void perch_mixer_start(PerchMixer *mixer) {
    *mixer = (PerchMixer){.volume = PERCH_FULL_VOLUME, .limiter = {.from = 1, .to = 1}};
}

static void remove_voice(PerchMixer *mixer, int index) {
    mixer->voice_count--;
    memmove(mixer->voices + index, mixer->voices + index + 1,
            (size_t)(mixer->voice_count - index) * sizeof(PerchVoice));
}

void perch_mixer_play(PerchMixer *mixer, const int16_t *samples, size_t count) {
    if (!count) {
        return;
    }
    if (mixer->voice_count == PERCH_MOST_VOICES) {
        remove_voice(mixer, 0);
    }
    mixer->voices[mixer->voice_count++] = (PerchVoice){samples, count};
}

void perch_mixer_stop(PerchMixer *mixer, const int16_t *samples) {
    for (int i = mixer->voice_count - 1; i >= 0; i--) {
        if (mixer->voices[i].samples == samples) {
            remove_voice(mixer, i);
        }
    }
}

// Plans the gain over the next step. It is low enough at both ends, so it is in between.
static void begin_step(PerchLimiter *limiter) {
    float peak = perch_max((float)limiter->peaks[0], (float)limiter->peaks[1]);
    limiter->from = limiter->to;
    limiter->to = perch_min(limiter->from * RECOVERY, CEILING / perch_max(peak, CEILING));
    limiter->peaks[limiter->at / PERCH_LIMITER_STEP] = 0;
}

// Takes the sum of so many sources and gives a delayed sample. One source always fits as it is.
static int16_t limit(PerchLimiter *limiter, int32_t sum, int sources) {
    int along = limiter->at % PERCH_LIMITER_STEP;
    if (along == 0) {
        begin_step(limiter);
    }
    int32_t *peak = &limiter->peaks[limiter->at / PERCH_LIMITER_STEP];
    if (sources > 1 && abs(sum) > *peak) {
        *peak = abs(sum);
    }
    float gain = perch_lerp(limiter->from, limiter->to, (float)along / PERCH_LIMITER_STEP);
    int16_t out = (int16_t)((float)limiter->delayed[limiter->at] * gain);
    limiter->delayed[limiter->at] = sum;
    limiter->at = (limiter->at + 1) % (2 * PERCH_LIMITER_STEP);
    return out;
}

void perch_mixer_mix(PerchMixer *mixer, int16_t *stream, size_t count) {
    for (size_t at = 0; at < count; at++) {
        int32_t sum = stream[at];
        int sources = sum != 0;
        for (int i = mixer->voice_count - 1; i >= 0; i--) {
            PerchVoice *voice = &mixer->voices[i];
            int32_t sample = voice->samples[voice->played++] * mixer->volume / PERCH_FULL_VOLUME;
            sum += sample;
            sources += sample != 0;
            if (voice->played == voice->count) {
                remove_voice(mixer, i);
            }
        }
        stream[at] = limit(&mixer->limiter, sum, sources);
    }
}
