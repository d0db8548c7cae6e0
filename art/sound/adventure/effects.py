"""The recipes of the adventure's sound effects."""

import math
from random import Random

from sound.synth import (BELL, MARIMBA, PLUCK, PURE, RATE, REED, Sound, at_peak, looped, mix,
                         noise, pitch, tone)


def step() -> Sound:
    scuff, heel = noise(900, 0.07, 55, glide=0.6), tone(150, 0.06, PURE, 55, glide=0.6)
    return at_peak(mix((scuff, 0, 0.7), (heel, 0, 1)), -17)


def cut() -> Sound:
    """A blade through the air, and a rustle."""
    air = noise(1100, 0.13, 14, glide=3.2, attack=0.03)
    return at_peak(mix((air, 0, 1), (noise(3600, 0.1, 35, glide=0.6), 0.07, 0.5)), -9)


def pickup() -> Sound:
    return at_peak(mix(*((tone(pitch(note), 0.28, BELL, 13), index * 0.06, 1)
                         for index, note in enumerate(("A5", "D6", "F#6")))), -8)


def door() -> Sound:
    """Two clicks of the lock, a creak and a thud."""
    click = noise(2600, 0.03, 110)
    creak = tone(170, 0.26, [(n, 1 / n, 1) for n in range(2, 9)], 3, glide=1.5, attack=0.05)
    thud = tone(110, 0.2, PLUCK, 20, glide=0.55)
    return at_peak(mix((click, 0, 0.6), (click, 0.07, 0.8), (creak, 0.13, 0.25), (thud, 0.36, 1)),
                   -6)


def hurt() -> Sound:
    cry = tone(560, 0.24, REED, 8, glide=0.4)
    return at_peak(mix((cry, 0, 1), (noise(1300, 0.08, 40, glide=0.4), 0, 0.9)), -5)


def talk() -> Sound:
    return at_peak(tone(pitch("A4"), 0.045, REED, 30, glide=1.08), -16)


def win() -> Sound:
    run = [(tone(pitch(note), 0.3, MARIMBA, 10), index * 0.11, 1)
           for index, note in enumerate(("D5", "E5", "F#5", "A5"))]
    chord = [(tone(pitch(note), 0.9, BELL, 4.5), 0.5 + index * 0.02, 0.55)
             for index, note in enumerate(("D5", "F#5", "A5", "D6"))]
    return at_peak(mix(*run, *chord), -6)


def slime() -> Sound:
    down, up = tone(340, 0.1, PLUCK, 20, glide=0.4), tone(170, 0.12, PURE, 16, glide=3.4)
    wet = noise(1900, 0.16, 20, glide=0.25, attack=0.01)
    return at_peak(mix((down, 0, 0.8), (wet, 0, 0.7), (up, 0.07, 0.9)), -10)


def fountain() -> Sound:
    """Bubbles over three hisses that cross-fade at an even power."""
    random = Random(4)
    hiss = noise(2300, 1.8, 0, attack=0.001)[1000:1000 + RATE]
    wash = [value * math.sin(math.pi * i / len(hiss)) for i, value in enumerate(hiss)]
    bubbles = [(tone(random.uniform(500, 1700), 0.05, PURE, 60, glide=1.6),
                (index + random.random()) * 1.5 / 60, random.uniform(0.1, 0.45))
               for index in range(60)]
    return at_peak(looped(mix((wash, 0, 0.6), (wash, 0.5, 0.6), (wash, 1, 0.6), *bubbles), 1.5),
                   -13)


def drip() -> Sound:
    """Three drops and their echoes."""
    drops = [(tone(hertz, 0.08, PURE, 45, glide=2, attack=0.002), start + echo * 0.19,
              gain * 0.35 ** echo)
             for hertz, start, gain in ((820, 0.1, 1), (1150, 0.83, 0.5), (660, 1.36, 0.75))
             for echo in range(4)]
    return at_peak(looped(mix(*drops), 2), -11)


def sound_effects() -> dict[str, Sound]:
    recipes = (step, cut, pickup, door, hurt, talk, win, slime, fountain, drip)
    return {recipe.__name__: recipe() for recipe in recipes}
