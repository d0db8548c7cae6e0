// The platform with no sound device. Opening one fails, so the other functions are never reached.
#include "platform/audio.h"

#include <stdlib.h>

PerchAudio *perch_audio_open(int sound_count, PerchError *error) {
    perch_error_set(error, PERCH_NOWHERE, "this is a headless build");
    return NULL;
}

void perch_audio_close(PerchAudio *audio) {
}

bool perch_audio_load(PerchAudio *audio, int sound, PerchBytes bytes, bool music, const char *name,
                      PerchError *error) {
    abort();
}

void perch_audio_play(PerchAudio *audio, PerchAudioVoice voice) {
    abort();
}

void perch_audio_stop(PerchAudio *audio, int sound, int slot) {
    abort();
}

void perch_audio_keep_music(PerchAudio *audio, int sound) {
    abort();
}

void perch_audio_set_volumes(PerchAudio *audio, float effects, float music) {
    abort();
}

PerchAudio *perch_audio_open_unheard(int sound_count) {
    return NULL;
}

void perch_audio_render(PerchAudio *audio, int16_t *samples, size_t frames) {
    abort();
}
