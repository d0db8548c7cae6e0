"""The instruments of Flappy's music."""

from sound.band import Band, Instrument, Kit
from sound.synth import BELL, MARIMBA, PLUCK, PURE, REED, Sound, at_peak, noise, pitch, tone


def lead(hertz: float, seconds: float) -> Sound:
    return tone(hertz, seconds, REED, 1.8, vibrato=0.005, attack=0.018)


def bells(hertz: float, _seconds: float) -> Sound:
    return tone(hertz, 0.9, BELL, 5)


def marimba(hertz: float, _seconds: float) -> Sound:
    return tone(hertz, 0.45, MARIMBA, 8)


def bass(hertz: float, seconds: float) -> Sound:
    return tone(hertz, seconds, PLUCK, 3, attack=0.008)


def kick() -> Sound:
    return tone(140, 0.14, PURE, 24, glide=0.4)


def tick() -> Sound:
    return at_peak(tone(pitch("C6"), 0.05, MARIMBA, 90, glide=0.9, attack=0.001), -11)


def shaker() -> Sound:
    return at_peak(noise(5500, 0.07, 45, attack=0.012), -14)


BAND: Band = {
    "lead": Instrument(lead, 0.5, (0.2,)),
    "bells": Instrument(bells, 0.17, (0.3,)),
    "marimba": Instrument(marimba, 0.3, (0.12,)),
    "bass": Instrument(bass, 0.5),
    "drums": Kit({"k": kick, "t": tick, "s": shaker}, 0.45),
}
