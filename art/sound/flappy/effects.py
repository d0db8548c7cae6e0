"""The recipes of Flappy's sound effects."""

from sound.synth import BELL, MARIMBA, PLUCK, PURE, REED, Sound, at_peak, mix, noise, pitch, tone


def flap() -> Sound:
    """A breath of air over a soft rising thump, with no pitch to tire of."""
    air = noise(520, 0.13, 20, glide=2.6, attack=0.018)
    thump = tone(230, 0.09, PURE, 28, glide=2.0, attack=0.01)
    return at_peak(mix((air, 0, 1), (thump, 0, 0.6)), -10)


def point() -> Sound:
    """A chirp that lands on a chime, in the key of the music."""
    chirp = tone(pitch("F5"), 0.06, PURE, 8, glide=1.5)
    chime = tone(pitch("C6"), 0.3, BELL, 14)
    shine = tone(pitch("A6"), 0.26, BELL, 16)
    return at_peak(mix((chirp, 0, 0.7), (chime, 0.05, 1), (shine, 0.1, 0.55)), -8)


def hit() -> Sound:
    """A thud, and the clang of a hollow pipe."""
    thud = tone(210, 0.2, PLUCK, 18, glide=0.3, attack=0.002)
    clang = tone(390, 0.32, ((1, 1, 1), (1.51, 0.6, 1.2), (2.76, 0.5, 1.6), (5.4, 0.2, 3)), 15)
    crack = noise(1700, 0.09, 40, glide=0.4)
    return at_peak(mix((thud, 0, 1), (clang, 0, 0.4), (crack, 0, 0.8)), -2.5)


def fall() -> Sound:
    """A slide whistle going down."""
    return at_peak(tone(1050, 0.55, REED, 2.4, glide=0.27, vibrato=0.035, attack=0.03), -13)


def menu() -> Sound:
    """Two quick wooden taps."""
    low = tone(pitch("F5"), 0.07, MARIMBA, 45, attack=0.002)
    high = tone(pitch("A5"), 0.1, MARIMBA, 38, attack=0.002)
    return at_peak(mix((low, 0, 0.8), (high, 0.04, 1)), -11)


def medal() -> Sound:
    """A run of bells up to a ringing chord."""
    run = [(tone(pitch(note), 0.25, BELL, 12), index * 0.075, 0.8)
           for index, note in enumerate(("C5", "F5", "A5", "G5", "C6"))]
    chord = [(tone(pitch(note), 0.7, BELL, 5.5), 0.4 + index * 0.014, 0.55)
             for index, note in enumerate(("F5", "A5", "C6", "F6"))]
    return at_peak(mix(*run, *chord), -6)


def sound_effects() -> dict[str, Sound]:
    return {recipe.__name__: recipe() for recipe in (flap, point, hit, fall, menu, medal)}
