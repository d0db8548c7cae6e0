"""The instruments of Burrow's music."""

from sound.band import Band, Instrument, Kit
from sound.synth import (BELL, MARIMBA, PLUCK, PURE, Sound, Timbre, at_peak, faded, mix, noise,
                         tone)

FLUTE: Timbre = ((1, 1, 1), (2, 0.3, 1.3), (3, 0.1, 2), (4, 0.03, 3))
OCARINA: Timbre = ((1, 1, 1), (2, 0.05, 1), (3, 0.06, 2))
CLARINET: Timbre = ((1, 1, 1), (3, 0.4, 1.3), (5, 0.15, 1.8), (7, 0.04, 2.5))
HORN: Timbre = ((1, 1, 1), (2, 0.55, 1.2), (3, 0.28, 1.6), (4, 0.12, 2.2), (5, 0.04, 3))
STRING: Timbre = ((1, 1, 1), (2, 0.4, 1), (3, 0.2, 1), (4, 0.08, 1))
NYLON: Timbre = ((1, 1, 1), (2, 0.6, 1.4), (3, 0.35, 2), (4, 0.2, 3), (6, 0.07, 4))
TINE: Timbre = ((1, 1, 1), (2, 0.1, 2), (3, 0.1, 3), (5.9, 0.1, 12))
COMB: Timbre = ((1, 1, 1), (2, 0.2, 1.8), (4, 0.08, 4), (6.27, 0.03, 12))
ROUND: Timbre = ((1, 1, 1), (2, 0.4, 1.2), (3, 0.14, 1.6))


def flute(hertz: float, seconds: float) -> Sound:
    return tone(hertz, seconds + 0.02, FLUTE, 1.1, vibrato=0.005, attack=0.022)


def ocarina(hertz: float, seconds: float) -> Sound:
    return tone(hertz, seconds + 0.03, OCARINA, 0.7, vibrato=0.006, attack=0.04)


def clarinet(hertz: float, seconds: float) -> Sound:
    return tone(hertz, seconds, CLARINET, 1.4, vibrato=0.002, attack=0.02)


def horn(hertz: float, seconds: float) -> Sound:
    return tone(hertz, seconds + 0.02, HORN, 0.9, vibrato=0.004, attack=0.04)


def kalimba(hertz: float, _seconds: float) -> Sound:
    return tone(hertz, 1.1, TINE, 3.4, attack=0.003)


def musicbox(hertz: float, _seconds: float) -> Sound:
    return tone(hertz, 1.4, COMB, 2.8, attack=0.003)


def bells(hertz: float, _seconds: float) -> Sound:
    return tone(hertz, 0.8, BELL, 5.5)


def marimba(hertz: float, _seconds: float) -> Sound:
    return tone(hertz, 0.4, MARIMBA, 9)


def ukulele(hertz: float, _seconds: float) -> Sound:
    return tone(hertz, 0.24, NYLON, 12)


def guitar(hertz: float, seconds: float) -> Sound:
    return tone(hertz, seconds + 0.05, NYLON, 4)


def harp(hertz: float, _seconds: float) -> Sound:
    return tone(hertz, 0.9, PLUCK, 4.2, attack=0.006)


def strings(hertz: float, seconds: float) -> Sound:
    """Two players, one a little sharp, who swell into each note and overlap the next."""
    players = [(tone(hertz * tuning, seconds + 0.15, STRING, 0.2), 0, gain)
               for tuning, gain in ((0.999, 0.7), (1.003, 0.3))]
    return faded(mix(*players), 0.25, 0.3)


def bass(hertz: float, seconds: float) -> Sound:
    return tone(hertz, seconds, PLUCK, 3.2, attack=0.008)


def drone(hertz: float, seconds: float) -> Sound:
    return tone(hertz, seconds, ROUND, 0.9, attack=0.025)


def kick() -> Sound:
    return tone(130, 0.14, PURE, 24, glide=0.42)


def tom() -> Sound:
    return at_peak(tone(190, 0.2, ROUND, 18, glide=0.7, attack=0.002), -4)


def brush() -> Sound:
    return at_peak(noise(2200, 0.11, 30, attack=0.004), -7)


def woodblock() -> Sound:
    return at_peak(tone(800, 0.06, MARIMBA, 75, glide=0.92, attack=0.001), -8)


def shaker() -> Sound:
    return at_peak(noise(5000, 0.06, 50, attack=0.012), -15)


def drip() -> Sound:
    drop = tone(750, 0.07, PURE, 45, glide=2, attack=0.002)
    return at_peak(mix((drop, 0, 1), (drop, 0.17, 0.3)), -9)


BAND: Band = {
    "flute": Instrument(flute, 0.48, (0.14,)),
    "ocarina": Instrument(ocarina, 0.42, (0.18,)),
    "clarinet": Instrument(clarinet, 0.5, (0.1,)),
    "horn": Instrument(horn, 0.44, (0.16,)),
    "kalimba": Instrument(kalimba, 0.58, (0.28, 0.1)),
    "musicbox": Instrument(musicbox, 0.55, (0.14,)),
    "bells": Instrument(bells, 0.16, (0.3,)),
    "marimba": Instrument(marimba, 0.3),
    "ukulele": Instrument(ukulele, 0.17),
    "guitar": Instrument(guitar, 0.12),
    "harp": Instrument(harp, 0.19),
    "strings": Instrument(strings, 0.085),
    "bass": Instrument(bass, 0.46),
    "drone": Instrument(drone, 0.3),
    "drums": Kit({"k": kick, "t": tom, "b": brush, "w": woodblock, "s": shaker, "d": drip}, 0.4),
}
