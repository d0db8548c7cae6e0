"""Names notes and chords. A key is a note's distance in semitones from C0."""

import re
from dataclasses import dataclass

SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
ACCIDENTALS = {"#": 1, "b": -1, "": 0}
QUALITIES = {"": (0, 4, 7), "m": (0, 3, 7), "7": (0, 4, 7, 10), "m7": (0, 3, 7, 10)}
DEGREES = ("I", "III", "V", "VIII")
PLACES = ("1", "2", "3", "4", "5", "6")


@dataclass(frozen=True)
class Chord:
    root: int
    intervals: tuple[int, ...]

    def key(self, word: str, floor: int) -> int:
        """Places count the chord's notes up from the floor; degrees, from its next root."""
        if word in DEGREES:
            root = floor + (self.root - floor) % 12
            return root + (*self.intervals[:3], 12)[DEGREES.index(word)]
        keys = [key for key in range(floor, floor + 24) if (key - self.root) % 12 in self.intervals]
        return keys[PLACES.index(word)]


def parse_note(word: str) -> int:
    match = re.fullmatch("([A-G])([#b]?)([1-7])", word)
    if not match:
        raise ValueError(f"'{word}' is not a note such as A4, F#5 or Bb2")
    return SEMITONES[match[1]] + ACCIDENTALS[match[2]] + 12 * int(match[3])


def parse_chord(word: str) -> Chord:
    match = re.fullmatch("([A-G])([#b]?)(m?7?)", word)
    if not match:
        raise ValueError(f"'{word}' is not a chord such as C, F#m, Bb7 or Am7")
    return Chord(SEMITONES[match[1]] + ACCIDENTALS[match[2]], QUALITIES[match[3]])
