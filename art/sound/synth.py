"""A small synthesiser. A sound is a list of samples from -1 to 1."""

import math
from collections.abc import Sequence
from random import Random

from sound.harmony import parse_note

RATE = 44100
Sound = list[float]

# Each partial is a frequency ratio, a level, and how much faster than the note it dies away.
Timbre = Sequence[tuple[float, float, float]]
PURE: Timbre = ((1, 1, 1),)
BELL: Timbre = ((1, 1, 1), (2, 0.28, 1.6), (3, 0.1, 2.5), (4.2, 0.05, 5))
MARIMBA: Timbre = ((1, 1, 1), (2, 0.12, 2), (4, 0.22, 5))
REED: Timbre = ((1, 1, 1), (2, 0.18, 1.2), (3, 0.2, 1.6), (5, 0.05, 2.5))
PLUCK: Timbre = ((1, 1, 1), (2, 0.5, 1.6), (3, 0.25, 2.4), (4, 0.08, 3.5))


def frequency(key: int) -> float:
    return 440 * math.pow(2, (key - 57) / 12)


def pitch(note: str) -> float:
    """Returns the frequency of a note such as A4, F#5 or Bb2."""
    return frequency(parse_note(note))


def faded(sound: Sound, attack: float, release: float) -> Sound:
    """Ramps a sound from and to silence, so that it cannot click."""
    last = len(sound) - 1
    return [
        value * min(1, i / (attack * RATE), (last - i) / (release * RATE))
        for i, value in enumerate(sound)
    ]


def tone(hertz: float, seconds: float, timbre: Timbre, decay: float, *, glide: float = 1,
         vibrato: float = 0, attack: float = 0.004) -> Sound:
    """A note that dies away by e^-decay a second, while its pitch is multiplied by glide."""
    sound = []
    phase = 0.0
    for i in range(round(seconds * RATE)):
        time = i / RATE
        wobble = 1 + vibrato * min(1, time * 4) * math.sin(math.tau * 5.5 * time)
        phase += math.tau * hertz * math.pow(glide, time / seconds) * wobble / RATE
        value = 0.0
        for ratio, level, haste in timbre:
            value += level * math.exp(-decay * haste * time) * math.sin(phase * ratio)
        sound.append(value)
    return faded(sound, attack, min(0.05, seconds / 3))


def noise(hertz: float, seconds: float, decay: float, *, glide: float = 1,
          attack: float = 0.002) -> Sound:
    """A burst of noise in a band round a frequency, from a state-variable filter."""
    random = Random(1)
    sound = []
    low = band = 0.0
    for i in range(round(seconds * RATE)):
        time = i / RATE
        tuning = 2 * math.sin(math.pi * hertz * math.pow(glide, time / seconds) / RATE)
        low += tuning * band
        band += tuning * (random.uniform(-1, 1) - low - 0.7 * band)
        sound.append(band * math.exp(-decay * time))
    return at_peak(faded(sound, attack, seconds / 3), 0)


def add(track: Sound, sound: Sound, seconds: float, gain: float) -> None:
    """Mixes a sound into a track from a given time, lengthening the track if need be."""
    start = round(seconds * RATE)
    end = start + len(sound)
    track.extend([0.0] * (end - len(track)))
    track[start:end] = [old + new * gain for old, new in zip(track[start:end], sound)]


def mix(*layers: tuple[Sound, float, float]) -> Sound:
    """Sums layers, each a sound with its start time and gain."""
    track: Sound = []
    for layer in layers:
        add(track, *layer)
    return track


def looped(sound: Sound, seconds: float) -> Sound:
    """Makes a loop of this length, by folding whatever sounds after it back onto its start."""
    length = round(seconds * RATE)
    return [sum(sound[i::length]) for i in range(length)]


def at_peak(sound: Sound, decibels: float) -> Sound:
    """Scales a sound so that its peak is this far from full scale."""
    gain = math.pow(10, decibels / 20) / (max(abs(value) for value in sound) or 1)
    return [value * gain for value in sound]
