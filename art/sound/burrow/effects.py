"""The recipes of Burrow's sound effects. Chimes use D, E, G and A, which every tune's key has."""

from sound.synth import (BELL, MARIMBA, PLUCK, PURE, REED, Sound, Timbre, at_peak, mix, noise,
                         pitch, tone)

SOFT: Timbre = ((1, 1, 1), (2, 0.2, 1.5), (3, 0.08, 2))

# The music's motif, as notes and the steps they start on.
MOTIF = (("G4", 0), ("C5", 1), ("E5", 3), ("A5", 5), ("G5", 6))


def run(notes: str, gap: float, seconds: float, timbre: Timbre, decay: float) -> Sound:
    """Notes that start one after another and ring on together."""
    return mix(*((tone(pitch(note), seconds, timbre, decay), index * gap, 1)
                 for index, note in enumerate(notes.split())))


def motif(step_seconds: float, timbre: Timbre, decay: float) -> Sound:
    return mix(*((tone(pitch(note), 0.28, timbre, decay), step * step_seconds, 1)
                 for note, step in MOTIF))


def jump() -> Sound:
    """A round upward swoop, with a little air."""
    swoop = tone(270, 0.14, SOFT, 15, glide=2.3, attack=0.006)
    air = noise(700, 0.08, 30, glide=1.8, attack=0.01)
    return at_peak(mix((swoop, 0, 1), (air, 0, 0.15)), -13)


def land() -> Sound:
    """Paws on soil."""
    thump = tone(210, 0.08, SOFT, 42, glide=0.55, attack=0.003)
    dust = noise(650, 0.07, 45, glide=0.6, attack=0.004)
    return at_peak(mix((thump, 0, 1), (dust, 0, 0.8)), -12)


def stomp() -> Sound:
    """A squash, then the pop of the rebound."""
    squash = tone(330, 0.11, PLUCK, 24, glide=0.35, attack=0.002)
    puff = noise(1100, 0.06, 50, glide=0.5)
    pop = tone(380, 0.12, SOFT, 24, glide=2.2)
    return at_peak(mix((squash, 0, 1), (puff, 0, 0.5), (pop, 0.06, 0.8)), -7)


def hurt() -> Sound:
    """A knock and two falling squeaks."""
    knock = noise(1200, 0.07, 42, glide=0.4)
    high = tone(720, 0.1, REED, 12, glide=0.72)
    low = tone(540, 0.2, REED, 12, glide=0.55)
    return at_peak(mix((knock, 0, 0.9), (high, 0, 0.9), (low, 0.085, 1)), -7)


def die() -> Sound:
    """A bump, three drooping steps, and a last note that sinks."""
    bump = tone(220, 0.16, PLUCK, 20, glide=0.35, attack=0.002)
    steps = [(tone(pitch(note), 0.15, REED, 7, glide=0.96, attack=0.01), 0.08 + index * 0.14, 0.7)
             for index, note in enumerate(("E5", "D5", "A4"))]
    sink = tone(pitch("G4"), 0.42, REED, 5, glide=0.6, vibrato=0.03, attack=0.01)
    return at_peak(mix((bump, 0, 1), *steps, (sink, 0.5, 0.75)), -6.5)


def gem() -> Sound:
    """Two glassy notes, short enough to come in rows."""
    low = tone(pitch("A5"), 0.08, BELL, 30)
    high = tone(pitch("D6"), 0.22, BELL, 19)
    return at_peak(mix((low, 0, 0.8), (high, 0.05, 1)), -12)


def fruit() -> Sound:
    """Two nibbles and a contented run upwards."""
    nibble = noise(1300, 0.045, 55, glide=0.6, attack=0.003)
    notes = run("D5 G5 A5", 0.06, 0.2, MARIMBA, 17)
    return at_peak(mix((nibble, 0, 0.8), (nibble, 0.065, 0.6), (notes, 0.1, 1)), -9)


def spring() -> Sound:
    """A boing: two rising tones that beat against each other."""
    coils = [(tone(hertz, 0.38, PLUCK, 7, glide=3.2, vibrato=0.05), 0, gain)
             for hertz, gain in ((170, 1), (181, 0.55))]
    return at_peak(mix(*coils), -7)


def checkpoint() -> Sound:
    """A flutter and a rising peal."""
    flutter = noise(800, 0.16, 14, glide=2, attack=0.03)
    peal = run("G4 D5 G5 D6", 0.08, 0.42, BELL, 9)
    return at_peak(mix((flutter, 0, 0.3), (peal, 0, 1)), -9)


def leave() -> Sound:
    """The motif, quickly, landing on its home chord."""
    chord = run("C4 E5 G5 C6", 0.012, 0.6, BELL, 6.5)
    return at_peak(mix((motif(0.07, MARIMBA, 13), 0, 1), (chord, 0.58, 0.5)), -7)


def win() -> Sound:
    """The motif as a fanfare, with a cadence and a shower of bells."""
    chords = [(run(notes, 0.008, seconds, REED, decay), start, 0.4)
              for notes, start, seconds, decay in (("F3 C5 F5 A5", 0.88, 0.22, 5),
                                                   ("G3 D5 G5 B5", 1.1, 0.22, 5),
                                                   ("C3 E5 G5 C6", 1.32, 0.95, 3.6))]
    bells = run("G5 C6 E6 G6", 0.09, 0.5, BELL, 8)
    return at_peak(mix((motif(0.11, REED, 9), 0, 0.85), *chords, (bells, 1.45, 0.22)), -6)


def hop() -> Sound:
    """A toad's low double gulp."""
    first = tone(210, 0.06, PLUCK, 28, glide=1.4, attack=0.008)
    second = tone(260, 0.1, PLUCK, 24, glide=1.7, attack=0.008)
    return at_peak(mix((first, 0, 0.7), (second, 0.05, 1)), -15)


def sign() -> Sound:
    """One soft blip."""
    return at_peak(tone(pitch("D5"), 0.09, PURE, 28, glide=1.06, attack=0.008), -17)


def menu() -> Sound:
    """Two quick wooden taps."""
    return at_peak(run("D5 G5", 0.04, 0.09, MARIMBA, 42), -12)


def key() -> Sound:
    """A jingle of small metal, and a bright answer."""
    clink = noise(5200, 0.03, 90)
    notes = run("E6 A5 E6 A6", 0.05, 0.26, BELL, 16)
    return at_peak(mix((clink, 0, 0.4), (clink, 0.05, 0.3), (notes, 0, 1)), -10)


def door() -> Sound:
    """A latch, bars that rattle upwards, and a clunk."""
    latch = noise(1800, 0.04, 70)
    rattle = [(tone(150 + index * 18, 0.05, PLUCK, 50, attack=0.002), 0.05 + index * 0.04, 0.55)
              for index in range(6)]
    scrape = noise(500, 0.28, 4, glide=2, attack=0.04)
    clunk = tone(190, 0.14, PLUCK, 26, glide=0.6, attack=0.002)
    return at_peak(mix((latch, 0, 0.8), *rattle, (scrape, 0.03, 0.35), (clunk, 0.3, 1)), -9)


def switch() -> Sound:
    """A click and a clack."""
    click = noise(2600, 0.025, 130, attack=0.001)
    notes = run("G4 D5", 0.055, 0.08, MARIMBA, 48)
    return at_peak(mix((click, 0, 0.7), (click, 0.055, 0.9), (notes, 0, 1)), -11)


def tick() -> Sound:
    """One beat of a small clock."""
    wood = tone(pitch("E6"), 0.03, MARIMBA, 140, attack=0.001)
    return at_peak(mix((wood, 0, 1), (noise(3000, 0.012, 250, attack=0.001), 0, 0.4)), -17)


def power() -> Sound:
    """A swell of air under two octaves of rising bells."""
    swell = tone(pitch("D4"), 0.34, SOFT, 4, glide=4, vibrato=0.03, attack=0.03)
    bells = run("D5 G5 A5 D6 G6 A6", 0.055, 0.34, BELL, 11)
    return at_peak(mix((swell, 0, 0.5), (bells, 0.03, 1)), -8)


def crumble() -> Sound:
    """A crack, then grit that falls away."""
    grit = [(noise(hertz, 0.07, 48, glide=0.6), start, gain)
            for hertz, start, gain in ((1700, 0, 1), (900, 0.05, 0.7), (1300, 0.12, 0.6),
                                       (700, 0.17, 0.5), (1000, 0.25, 0.3))]
    return at_peak(mix(*grit, (noise(260, 0.3, 9, glide=0.6), 0, 0.6)), -12)


def crate() -> Sound:
    """A hollow wooden thud."""
    thud = tone(160, 0.14, PLUCK, 28, glide=0.6, attack=0.002)
    boards = tone(310, 0.07, MARIMBA, 55, attack=0.001)
    return at_peak(mix((thud, 0, 1), (boards, 0, 0.5), (noise(700, 0.05, 65), 0, 0.5)), -10)


def shot() -> Sound:
    """A cork's pop."""
    pop = tone(640, 0.09, SOFT, 36, glide=0.35, attack=0.002)
    return at_peak(mix((pop, 0, 1), (noise(1500, 0.05, 60, glide=0.5), 0, 0.45)), -17)


def dash() -> Sound:
    """A rush of air."""
    air = noise(700, 0.2, 12, glide=4.5, attack=0.025)
    body = tone(240, 0.13, SOFT, 20, glide=2.6, attack=0.01)
    return at_peak(mix((air, 0, 1), (body, 0, 0.3)), -12)


def splash() -> Sound:
    """A plunge, spray, and three bubbles."""
    plunge = tone(320, 0.1, SOFT, 26, glide=0.45)
    spray = noise(2600, 0.32, 11, glide=0.4, attack=0.012)
    bubbles = [(tone(hertz, 0.06, PURE, 36, glide=1.9), start, 0.35)
               for hertz, start in ((480, 0.1), (700, 0.18), (580, 0.27))]
    return at_peak(mix((plunge, 0, 0.7), (spray, 0, 1), *bubbles), -11)


def locked() -> Sound:
    """A handle tried twice, on two dull falling notes."""
    rattle = noise(2000, 0.03, 90)
    notes = run("G3 E3", 0.11, 0.12, REED, 22)
    return at_peak(mix((rattle, 0, 0.6), (rattle, 0.11, 0.5), (notes, 0, 1)), -12)


def sound_effects() -> dict[str, Sound]:
    recipes = (jump, land, stomp, hurt, die, gem, fruit, spring, checkpoint, win, hop, sign, menu,
               key, door, switch, tick, power, crumble, crate, shot, dash, splash, locked)
    return {recipe.__name__: recipe() for recipe in recipes} | {"exit": leave()}
