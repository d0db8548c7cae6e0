"""The recipes of the arena's sound effects."""

import math

from sound.synth import BELL, PLUCK, RATE, REED, Sound, at_peak, mix, noise, pitch, tone


def engine() -> Sound:
    """A hum on 110 Hz. Every partial makes whole cycles in the half second, so that it loops."""
    partials = ((110, 1), (220, 0.7), (222, 0.15), (330, 0.45), (440, 0.3), (436, 0.08),
                (550, 0.16), (660, 0.1), (880, 0.05))
    return at_peak([sum(level * math.sin(math.tau * hertz * i / RATE) for hertz, level in partials)
                    for i in range(RATE // 2)], -14)


def shot() -> Sound:
    zap = tone(1500, 0.15, REED, 16, glide=0.2, attack=0.002)
    return at_peak(mix((zap, 0, 1), (noise(3000, 0.03, 90), 0, 0.4)), -11)


def boom() -> Sound:
    rumble, thump = noise(900, 0.75, 5.5, glide=0.1), tone(130, 0.45, PLUCK, 8, glide=0.3)
    return at_peak(mix((rumble, 0, 1), (thump, 0, 0.6), (noise(2600, 0.1, 35), 0, 0.5)), -3)


def join() -> Sound:
    low, high = tone(pitch("A4"), 0.09, REED, 10, glide=1.5), tone(pitch("A5"), 0.22, BELL, 13)
    return at_peak(mix((low, 0, 0.8), (high, 0.08, 1)), -9)


def win() -> Sound:
    run = [(tone(pitch(note), 0.13, REED, 8), start, 1)
           for note, start in (("E5", 0), ("E5", 0.12), ("C#5", 0.24), ("E5", 0.36))]
    chord = [(tone(pitch(note), 0.75, REED, 3.5, vibrato=0.006), 0.5, 0.5)
             for note in ("A4", "C#5", "E5", "A5")]
    return at_peak(mix(*run, *chord), -6)


def sound_effects() -> dict[str, Sound]:
    return {recipe.__name__: recipe() for recipe in (engine, shot, boom, join, win)}
