// SDL's sound device, which the mixer fills from a thread of SDL's.
#include "platform/audio.h"

#include "base/memory.h"
#include "platform/sdl/mixer.h"

#include <SDL.h>

typedef struct Sound {
    PerchBytes bytes; // An effect's frames, or the file that a tune streams from.
    int rate;         // An effect's.
    PerchTune *tune;
} Sound;

struct PerchAudio {
    SDL_AudioDeviceID device; // Its lock is the mixer's. With none, locking does nothing.
    PerchMixer mixer;
    bool is_unheard;
    int count;
    Sound sounds[];
};

static void fill(void *audio, Uint8 *stream, int size) {
    perch_mixer_mix(&((PerchAudio *)audio)->mixer, (void *)stream,
                    (size_t)size / sizeof(PerchStereo));
}

PerchAudio *perch_audio_open(int sound_count, PerchError *error) {
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) {
        perch_error_set(error, PERCH_NOWHERE, "%s", SDL_GetError());
        return NULL;
    }
    PerchAudio *audio = perch_allocate(1, sizeof *audio + (size_t)sound_count * sizeof(Sound));
    // 512 frames are 12 ms: a sound follows its key within a frame.
    SDL_AudioSpec wanted = {.freq = 44100,
                            .format = AUDIO_S16SYS,
                            .channels = 2,
                            .samples = 512,
                            .callback = fill,
                            .userdata = audio};
    SDL_AudioSpec given;
    audio->device = SDL_OpenAudioDevice(NULL, 0, &wanted, &given, SDL_AUDIO_ALLOW_FREQUENCY_CHANGE);
    if (!audio->device) {
        perch_error_set(error, PERCH_NOWHERE, "%s", SDL_GetError());
        perch_audio_close(audio);
        return NULL;
    }
    audio->count = sound_count;
    perch_mixer_start(&audio->mixer, given.freq);
    SDL_PauseAudioDevice(audio->device, 0);
    return audio;
}

PerchAudio *perch_audio_open_unheard(int sound_count) {
    PerchAudio *audio = perch_allocate(1, sizeof *audio + (size_t)sound_count * sizeof(Sound));
    audio->count = sound_count;
    audio->is_unheard = true;
    perch_mixer_start(&audio->mixer, PERCH_UNHEARD_RATE);
    return audio;
}

void perch_audio_render(PerchAudio *audio, int16_t *samples, size_t frames) {
    perch_mixer_mix(&audio->mixer, (void *)samples, frames);
}

static void free_sound(Sound *sound) {
    if (sound->tune) {
        perch_sound_close(&sound->tune->reader);
    }
    free(sound->tune);
    perch_bytes_free(&sound->bytes);
}

void perch_audio_close(PerchAudio *audio) {
    if (!audio) {
        return;
    }
    SDL_CloseAudioDevice(audio->device);
    for (int i = 0; i < audio->count; i++) {
        free_sound(&audio->sounds[i]);
    }
    if (!audio->is_unheard) {
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
    free(audio);
    if (!SDL_WasInit(0)) {
        SDL_Quit();
    }
}

static bool decode(Sound *sound, PerchBytes bytes, bool music, const char *name,
                   PerchError *error) {
    if (music) {
        *sound = (Sound){bytes, .tune = perch_allocate(1, sizeof *sound->tune)};
        return perch_tune_open(sound->tune, perch_bytes_span(bytes), name, error);
    }
    PerchSoundReader reader;
    bool done = perch_sound_decode(&reader, perch_bytes_span(bytes), name, &sound->bytes, error);
    sound->rate = reader.rate;
    perch_bytes_free(&bytes);
    return done;
}

bool perch_audio_load(PerchAudio *audio, int sound, PerchBytes bytes, bool music, const char *name,
                      PerchError *error) {
    Sound loaded = {0};
    if (!decode(&loaded, bytes, music, name, error)) {
        free_sound(&loaded);
        return false;
    }
    SDL_LockAudioDevice(audio->device);
    perch_mixer_forget(&audio->mixer, sound, audio->sounds[sound].tune);
    SDL_UnlockAudioDevice(audio->device);
    free_sound(&audio->sounds[sound]);
    audio->sounds[sound] = loaded;
    return true;
}

void perch_audio_play(PerchAudio *audio, PerchAudioVoice voice) {
    const Sound *sound = &audio->sounds[voice.sound];
    size_t count = sound->tune ? 0 : sound->bytes.size / sizeof(PerchStereo);
    SDL_LockAudioDevice(audio->device);
    perch_mixer_play(&audio->mixer, voice,
                     (PerchSamples){(const void *)sound->bytes.data, count, sound->rate});
    SDL_UnlockAudioDevice(audio->device);
}

void perch_audio_stop(PerchAudio *audio, int sound, int slot) {
    SDL_LockAudioDevice(audio->device);
    perch_mixer_stop(&audio->mixer, sound, slot);
    SDL_UnlockAudioDevice(audio->device);
}

void perch_audio_keep_music(PerchAudio *audio, int sound) {
    SDL_LockAudioDevice(audio->device);
    audio->mixer.next_tune = sound >= 0 && sound < audio->count ? audio->sounds[sound].tune : NULL;
    SDL_UnlockAudioDevice(audio->device);
}

void perch_audio_set_volumes(PerchAudio *audio, float effects, float music) {
    SDL_LockAudioDevice(audio->device);
    audio->mixer.effects_volume = effects;
    audio->mixer.music_volume = music;
    SDL_UnlockAudioDevice(audio->device);
}
