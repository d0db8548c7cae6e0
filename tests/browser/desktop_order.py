"""Prints, as JSON, the first levels that SDL_mixer plays of a tune: four for each second."""
import array
import ctypes
import ctypes.util
import json
import os
import queue
import sys

os.environ["SDL_AUDIODRIVER"] = "dummy"
SIGNED_16_BITS = 0x8010
RATE = 44100

blocks = queue.Queue()
tap = ctypes.CFUNCTYPE(None, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_int)(
    lambda _, start, size: blocks.put(ctypes.string_at(start, size)))
mixer = ctypes.CDLL(ctypes.util.find_library("SDL2_mixer") or "libSDL2_mixer.so")
mixer.Mix_LoadMUS.restype = ctypes.c_void_p
assert mixer.Mix_OpenAudioDevice(RATE, SIGNED_16_BITS, 1, 512, None, 0) == 0
mixer.Mix_SetPostMix(tap, None)
assert mixer.Mix_PlayMusic(ctypes.c_void_p(mixer.Mix_LoadMUS(os.fsencode(sys.argv[1]))), -1) == 0
length = int(sys.argv[2]) * RATE // 4
samples = array.array("h")
while len(samples) < length:
    block = array.array("h", blocks.get(timeout=100))
    samples.extend(sample for sample in block if sample)  # Silence comes before the tune.
mixer.Mix_CloseAudio()
print(json.dumps(list(samples[RATE // 8:length:RATE // 4])))
