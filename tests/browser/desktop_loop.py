"""Prints, as JSON, where SDL_mixer begins and ends the loop of each tune: 0 and 0 for none."""
import ctypes
import ctypes.util
import json
import os
import sys

os.environ["SDL_AUDIODRIVER"] = "dummy"
SIGNED_16_BITS = 0x8010

mixer = ctypes.CDLL(ctypes.util.find_library("SDL2_mixer") or "libSDL2_mixer.so")
mixer.Mix_LoadMUS.restype = ctypes.c_void_p
ends = (mixer.Mix_GetMusicLoopStartTime, mixer.Mix_GetMusicLoopEndTime)
for end in ends:
    end.restype = ctypes.c_double
assert mixer.Mix_OpenAudio(44100, SIGNED_16_BITS, 2, 512) == 0
tunes = [ctypes.c_void_p(mixer.Mix_LoadMUS(os.fsencode(name))) for name in sys.argv[1:]]
assert all(tunes)
print(json.dumps([[max(end(tune), 0) for end in ends] for tune in tunes]))
