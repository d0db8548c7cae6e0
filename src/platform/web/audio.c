// Sound through WebAudio. The page has the files already, or fetches them, so it needs only paths.
#include "platform/audio.h"

#include "base/path.h"
#include "platform/web/page.h"

struct PerchAudio {
    int music;
};

PerchAudio *perch_audio_open(int sound_count, PerchError *error) {
    static PerchAudio audio = {-1};
    return &audio;
}

void perch_audio_close(PerchAudio *audio) {
}

bool perch_audio_load(PerchAudio *audio, int sound, PerchBytes bytes, bool music, const char *name,
                      PerchError *error) {
    perch_bytes_free(&bytes);
    page_sound_load(sound, perch_path_clean(name).text, music);
    audio->music = audio->music == sound ? -1 : audio->music;
    return true;
}

void perch_audio_play(PerchAudio *audio, PerchAudioVoice voice) {
    page_sound_play(voice.sound, voice.slot, voice.heard.left, voice.heard.right, voice.heard.pitch,
                    voice.loops);
}

void perch_audio_stop(PerchAudio *audio, int sound, int slot) {
    page_sound_stop(sound, slot);
}

void perch_audio_keep_music(PerchAudio *audio, int sound) {
    if (sound != audio->music) {
        page_keep_music(sound);
    }
    audio->music = sound;
}

void perch_audio_set_volumes(PerchAudio *audio, float effects, float music) {
    page_set_volumes(effects, music);
}

// A page makes no films.
PerchAudio *perch_audio_open_unheard(int sound_count) {
    return NULL;
}
