#include "platform/sdl/mixer.h"

#include <math.h>
#include <string.h>

enum { CEILING = 32000, TAIL = 3 }; // After its last frame, a track needs so many to come to rest.
static const float RECOVERY = 1.004f; // In a step. The gain doubles in a quarter of a second.
static const float GLIDE_SECONDS = 0.015f, FADE_SECONDS = 0.6f;

void perch_mixer_start(PerchMixer *mixer, int rate) {
    *mixer = (PerchMixer){rate, 1, 1, .limiter = {.from = 1, .to = 1}};
}

static void remove_track(PerchMixer *mixer, int index) {
    mixer->track_count--;
    memmove(mixer->tracks + index, mixer->tracks + index + 1,
            (size_t)(mixer->track_count - index) * sizeof(PerchTrack));
}

static PerchTrack *find_track(PerchMixer *mixer, int sound, int slot) {
    for (PerchTrack *track = mixer->tracks; track < mixer->tracks + mixer->track_count; track++) {
        if (!track->is_leaving && track->voice.sound == sound && track->voice.slot == slot) {
            return track;
        }
    }
    return NULL;
}

static void dismiss(PerchTrack *track) {
    if (track) {
        track->is_leaving = true;
        track->voice.heard.left = track->voice.heard.right = 0;
    }
}

void perch_mixer_stop(PerchMixer *mixer, int sound, int slot) {
    dismiss(find_track(mixer, sound, slot));
}

static void make_room(PerchMixer *mixer, bool for_loop) {
    int once = !for_loop;
    int oldest_leaving = 0;
    for (int i = mixer->track_count - 1; i >= 0; i--) {
        PerchTrack *track = &mixer->tracks[i];
        if (!track->is_leaving && !track->voice.loops && ++once > PERCH_MOST_VOICES) {
            dismiss(track);
        }
        oldest_leaving = track->is_leaving ? i : oldest_leaving;
    }
    if (mixer->track_count == PERCH_MIXER_TRACKS) {
        remove_track(mixer, oldest_leaving);
    }
}

void perch_mixer_play(PerchMixer *mixer, PerchAudioVoice voice, PerchSamples samples) {
    PerchTrack *old = find_track(mixer, voice.sound, voice.slot);
    if (old && voice.loops) {
        old->voice = voice;
    } else if (samples.count) {
        dismiss(old);
        make_room(mixer, voice.loops);
        PerchHeard now = voice.loops ? (PerchHeard){0, 0, voice.heard.pitch} : voice.heard;
        mixer->tracks[mixer->track_count++] = (PerchTrack){voice, now, samples};
    }
}

void perch_mixer_forget(PerchMixer *mixer, int sound, const PerchTune *tune) {
    for (int i = mixer->track_count - 1; i >= 0; i--) {
        if (mixer->tracks[i].voice.sound == sound) {
            remove_track(mixer, i);
        }
    }
    mixer->fade = mixer->tune == tune ? 0 : mixer->fade;
    mixer->tune = mixer->tune == tune ? NULL : mixer->tune;
    mixer->next_tune = mixer->next_tune == tune ? NULL : mixer->next_tune;
}

static PerchStereo take_frame(PerchMixer *mixer, PerchTrack *track) {
    if (track->next >= track->samples.count && track == &mixer->music) {
        track->samples.count = (size_t)perch_tune_read(mixer->tune, mixer->block, PERCH_TUNE_BLOCK);
        track->next = 0;
        if (!track->samples.count) { // So that an empty tune is not asked in each frame.
            memset(mixer->block, 0, sizeof mixer->block);
            track->samples.count = PERCH_TUNE_BLOCK;
        }
    } else if (track->next >= track->samples.count && track->voice.loops) {
        track->next = 0;
    }
    size_t at = track->next++;
    return at < track->samples.count ? track->samples.frames[at] : (PerchStereo){0};
}

// A Catmull-Rom curve, which is `b` at 0 and `c` at 1.
static float curve(float a, float b, float c, float d, float at) {
    return b + at * (c - a + at * (2 * a - 5 * b + 4 * c - d + at * (3 * (b - c) + d - a))) / 2;
}

static float toward(float value, float goal, float step) {
    return perch_clamp(goal, value - step, value + step);
}

// Adds the track's next frame to `sum`, and returns whether that made any sound.
static bool add_track(PerchMixer *mixer, PerchTrack *track, float volume, PerchVec2 *sum) {
    const float glide = 1 / (GLIDE_SECONDS * (float)mixer->rate);
    PerchHeard *now = &track->now;
    PerchStereo *at = track->recent;
    now->left = toward(now->left, track->voice.heard.left, glide);
    now->right = toward(now->right, track->voice.heard.right, glide);
    now->pitch = toward(now->pitch, track->voice.heard.pitch, glide * now->pitch);
    track->phase += now->pitch * ((float)track->samples.rate / (float)mixer->rate);
    int passed = perch_floor(track->phase);
    track->phase -= (float)passed;
    for (; passed > 0; passed--) {
        memmove(at, at + 1, 3 * sizeof *at);
        at[3] = take_frame(mixer, track);
    }
    float left = curve(at[0].left, at[1].left, at[2].left, at[3].left, track->phase);
    float right = curve(at[0].right, at[1].right, at[2].right, at[3].right, track->phase);
    PerchVec2 level = {left * now->left * volume, right * now->right * volume};
    *sum = perch_vec2_add(*sum, level);
    return level.x != 0 || level.y != 0;
}

static bool add_music(PerchMixer *mixer, PerchVec2 *sum) {
    if (mixer->tune != mixer->next_tune && mixer->fade <= 0) {
        PerchTune *tune = mixer->tune = mixer->next_tune;
        const PerchHeard plain = {1, 1, 1};
        if (tune) {
            perch_tune_rewind(tune);
            mixer->music =
                (PerchTrack){{.heard = plain}, plain, {mixer->block, 0, tune->reader.rate}};
        }
    }
    if (!mixer->tune) {
        return false;
    }
    mixer->fade = toward(mixer->fade, (float)(mixer->tune == mixer->next_tune),
                         1 / (FADE_SECONDS * (float)mixer->rate));
    return add_track(mixer, &mixer->music, mixer->fade * mixer->music_volume, sum);
}

// Plans the gain over the next step. It is low enough at both ends, so it is in between.
static void begin_step(PerchLimiter *limiter) {
    float peak = perch_max(limiter->peaks[0], limiter->peaks[1]);
    limiter->from = limiter->to;
    limiter->to = perch_min(limiter->from * RECOVERY, CEILING / perch_max(peak, CEILING));
    limiter->peaks[limiter->at / PERCH_LIMITER_STEP] = 0;
}

// Takes the sum of so many sources and gives a delayed frame. One that fits is left as it is.
static PerchStereo limit(PerchLimiter *limiter, PerchVec2 sum, int sources) {
    int along = limiter->at % PERCH_LIMITER_STEP;
    if (along == 0) {
        begin_step(limiter);
    }
    float *peak = &limiter->peaks[limiter->at / PERCH_LIMITER_STEP];
    if (sources > 1 || perch_max(sum.x, sum.y) > INT16_MAX || perch_min(sum.x, sum.y) < INT16_MIN) {
        *peak = perch_max(*peak, perch_max(fabsf(sum.x), fabsf(sum.y)));
    }
    float gain = perch_lerp(limiter->from, limiter->to, (float)along / PERCH_LIMITER_STEP);
    PerchVec2 out = perch_vec2_scale(limiter->delayed[limiter->at], gain);
    limiter->delayed[limiter->at] = sum;
    limiter->at = (limiter->at + 1) % (2 * PERCH_LIMITER_STEP);
    return (PerchStereo){(int16_t)out.x, (int16_t)out.y};
}

static bool has_ended(const PerchTrack *track) {
    return track->next >= track->samples.count + TAIL ||
           (track->is_leaving && track->now.left == 0 && track->now.right == 0);
}

void perch_mixer_mix(PerchMixer *mixer, PerchStereo *out, size_t count) {
    for (size_t at = 0; at < count; at++) {
        PerchVec2 sum = {0};
        int sources = add_music(mixer, &sum);
        for (int i = mixer->track_count - 1; i >= 0; i--) {
            sources += add_track(mixer, &mixer->tracks[i], mixer->effects_volume, &sum);
            if (has_ended(&mixer->tracks[i])) {
                remove_track(mixer, i);
            }
        }
        out[at] = limit(&mixer->limiter, sum, sources);
    }
}
