// Sound through SDL_mixer, which decodes it all and plays the music.
#include "platform/audio.h"

#include "base/memory.h"
#include "platform/sdl/mixer.h"

#include <perch/math.h>

#include <SDL.h>
#include <SDL_mixer.h>

enum { FADE_MS = 600 };

typedef struct Sound {
    Mix_Chunk *effect;
    Mix_Music *music;
    PerchBytes bytes; // Music streams from these.
} Sound;

struct PerchAudio {
    SDL_SpinLock lock; // For `mixer`, which the device's thread works.
    PerchMixer mixer;
    int playing; // The music that is sounding, though perhaps fading out; or -1.
    int count;
    Sound sounds[];
};

static void add_effects(int channel, void *stream, int size, void *user) {
    PerchAudio *audio = user;
    SDL_AtomicLock(&audio->lock);
    perch_mixer_mix(&audio->mixer, stream, (size_t)size / sizeof(int16_t));
    SDL_AtomicUnlock(&audio->lock);
}

static void stop_audio(void) {
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
    if (!SDL_WasInit(0)) {
        SDL_Quit();
    }
}

PerchAudio *perch_audio_open(int sound_count, PerchError *error) {
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) {
        perch_error_set(error, PERCH_NOWHERE, "%s", SDL_GetError());
        return NULL;
    }
    PerchAudio *audio = perch_allocate(1, sizeof *audio + (size_t)sound_count * sizeof(Sound));
    // 512 samples is 12 ms: a sound follows its key within a frame.
    if (Mix_OpenAudioDevice(44100, AUDIO_S16SYS, 2, 512, NULL, SDL_AUDIO_ALLOW_FREQUENCY_CHANGE) !=
        0) {
        perch_error_set(error, PERCH_NOWHERE, "%s", Mix_GetError());
        free(audio);
        stop_audio();
        return NULL;
    }
    perch_mixer_start(&audio->mixer);
    Mix_RegisterEffect(MIX_CHANNEL_POST, add_effects, NULL, audio);
    audio->playing = -1;
    audio->count = sound_count;
    return audio;
}

static void unload(PerchAudio *audio, Sound *sound) {
    if (sound->effect) {
        SDL_AtomicLock(&audio->lock);
        perch_mixer_stop(&audio->mixer, (const void *)sound->effect->abuf);
        SDL_AtomicUnlock(&audio->lock);
    }
    Mix_FreeChunk(sound->effect);
    Mix_FreeMusic(sound->music);
    perch_bytes_free(&sound->bytes);
    *sound = (Sound){0};
}

void perch_audio_close(PerchAudio *audio) {
    if (!audio) {
        return;
    }
    Mix_HaltMusic();
    Mix_UnregisterEffect(MIX_CHANNEL_POST, add_effects);
    for (int i = 0; i < audio->count; i++) {
        unload(audio, &audio->sounds[i]);
    }
    free(audio);
    Mix_CloseAudio();
    Mix_Quit();
    stop_audio();
}

bool perch_audio_load(PerchAudio *audio, int sound, PerchBytes bytes, bool music, const char *name,
                      PerchError *error) {
    Sound loaded = {0};
    SDL_RWops *stream = SDL_RWFromConstMem(bytes.data, (int)bytes.size);
    if (music) {
        loaded = (Sound){.music = Mix_LoadMUS_RW(stream, SDL_TRUE), .bytes = bytes};
    } else {
        loaded.effect = Mix_LoadWAV_RW(stream, SDL_TRUE);
        perch_bytes_free(&bytes);
    }
    if (!loaded.music && !loaded.effect) {
        perch_bytes_free(&loaded.bytes);
        return PERCH_FAIL(error, perch_place_of(name), "the sound cannot be decoded: %s",
                          Mix_GetError());
    }
    if (sound == audio->playing) { // Freeing it would wait for a fade to end.
        Mix_HaltMusic();
    }
    unload(audio, &audio->sounds[sound]);
    audio->sounds[sound] = loaded;
    return true;
}

void perch_audio_play(PerchAudio *audio, int sound) {
    Mix_Chunk *effect = audio->sounds[sound].effect;
    if (effect) {
        SDL_AtomicLock(&audio->lock);
        perch_mixer_play(&audio->mixer, (const void *)effect->abuf, effect->alen / sizeof(int16_t));
        SDL_AtomicUnlock(&audio->lock);
    }
}

void perch_audio_keep_music(PerchAudio *audio, int sound) {
    if (Mix_PlayingMusic()) {
        if (sound != audio->playing && Mix_FadingMusic() != MIX_FADING_OUT) {
            Mix_FadeOutMusic(FADE_MS);
        }
        return;
    }
    bool known = sound >= 0 && sound < audio->count && audio->sounds[sound].music;
    audio->playing = known ? sound : -1;
    if (known) {
        Mix_FadeInMusic(audio->sounds[sound].music, -1, FADE_MS);
    }
}

void perch_audio_set_volumes(PerchAudio *audio, float effects, float music) {
    SDL_AtomicLock(&audio->lock);
    audio->mixer.volume = perch_round(effects * PERCH_FULL_VOLUME);
    SDL_AtomicUnlock(&audio->lock);
    Mix_VolumeMusic(perch_round(music * MIX_MAX_VOLUME));
}
