// The decoders of SDL_mixer, which it offers only once some device is open.
#include "platform/audio.h"

#include <SDL.h>

PerchAudio *perch_audio_open_unheard(int sound_count, PerchError *error) {
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    SDL_setenv("SDL_AUDIO_DRIVER", "dummy", 1); // SDL3's name, under sdl2-compat.
    return perch_audio_open(sound_count, error);
}
