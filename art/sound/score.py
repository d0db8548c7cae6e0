"""Reads a score, whose format README.md describes."""

import re
from dataclasses import dataclass
from pathlib import Path

from sound.band import Band, Kit, Voice
from sound.harmony import DEGREES, PLACES, Chord, parse_chord, parse_note
from source import Line, read_blocks

SETTINGS = {"tempo": (30, 300), "steps": (1, 32), "swing": (0, 0.5), "peak": (-60, 0)}


@dataclass
class Note:
    """What sounds from one step: keys on an instrument, or the names of drums."""

    step: int
    sounds: list[int | str]
    length: int = 1


@dataclass
class Part:
    voice: Voice
    notes: list[Note]


@dataclass
class Score:
    step_seconds: float
    swing: float
    peak_decibels: float
    steps: int
    parts: list[Part]


def read_settings(header: Line, lines: list[Line]) -> dict[str, float]:
    settings: dict[str, float] = {}
    for line in lines:
        name, value = line.words[0], " ".join(line.words[1:])
        if name not in SETTINGS:
            raise line.error(f"'{name}' is not one of the settings: {', '.join(SETTINGS)}")
        low, high = SETTINGS[name]
        kind, pattern = ("whole number", r"\d+") if name == "steps" else ("number", r"-?\d*\.?\d+")
        if not re.fullmatch(pattern, value) or not low <= float(value) <= high:
            raise line.error(f"'{name}' takes a {kind} from {low} to {high}")
        settings[name] = float(value)
    for name in SETTINGS:
        if name not in settings:
            raise header.error(f"'{name}' is not set")
    return settings


def read_bars(lines: list[Line]) -> list[Line]:
    """Splits lines at each '|', and repeats those that end in a count such as x4."""
    bars: list[Line] = []
    for line in lines:
        repeat = re.fullmatch("x([1-9][0-9]?)", line.words[-1])
        text = " ".join(line.words[:-1] if repeat else line.words)
        once = [Line(line.path, line.number, bar.split()) for bar in text.split("|")]
        bars += once * (int(repeat[1]) if repeat else 1)
    return bars


def read_chords(bars: list[Line], steps: int) -> list[Chord]:
    """Returns the chord at every step."""
    chords: list[Chord] = []
    for bar in bars:
        if not bar.words or steps % len(bar.words):
            raise bar.error(f"{len(bar.words)} chords cannot share {steps} steps equally")
        try:
            for word in bar.words:
                chords += [parse_chord(word)] * (steps // len(bar.words))
        except ValueError as error:
            raise bar.error(str(error)) from error
    return chords


def read_header(header: Line, band: Band) -> tuple[Voice, int | None]:
    """Returns a part's voice, and the floor that its chord notes count from."""
    name, *rest = header.words[1:]
    if name not in band:
        raise header.error(f"'{name}' is not one of the voices: {', '.join(band)}")
    if rest and (len(rest) != 2 or rest[0] != "from"):
        raise header.error(f"expected '@ {name}' or a header such as '@ {name} from G3'")
    try:
        return band[name], parse_note(rest[1]) if rest else None
    except ValueError as error:
        raise header.error(str(error)) from error


def parse_sound(word: str, voice: Voice, floor: int | None, chord: Chord | None) -> int | str:
    if isinstance(voice, Kit):
        if word not in voice.drums:
            raise ValueError(f"'{word}' is not one of the drums: {', '.join(voice.drums)}")
        return word
    if word not in DEGREES + PLACES:
        return parse_note(word)
    if floor is None or chord is None:
        raise ValueError(f"'{word}' needs '@ chords' above, and 'from' in its part's header")
    return chord.key(word, floor)


def read_part(header: Line, bars: list[Line], band: Band, steps: int, chords: list[Chord]) -> Part:
    voice, floor = read_header(header, band)
    notes: list[Note] = []
    for number, bar in enumerate(bars):
        if len(bar.words) != steps:
            raise bar.error(f"a bar has {steps} steps, not {len(bar.words)}")
        for step, word in enumerate(bar.words, number * steps):
            if word == "-":
                if not notes or notes[-1].step + notes[-1].length != step:
                    raise bar.error("'-' has no note to hold")
                notes[-1].length += 1
            elif word != ".":
                chord = chords[step] if chords else None
                try:
                    sounds = [parse_sound(each, voice, floor, chord) for each in word.split("+")]
                except ValueError as error:
                    raise bar.error(str(error)) from error
                notes.append(Note(step, sounds))
    return Part(voice, notes)


def read_score(path: Path, band: Band) -> Score:
    blocks = read_blocks(path)
    if len(blocks) < 2 or blocks[0][0].words != ["@", "settings"]:
        raise Line(path, 1, []).error("a score is '@ settings' followed by parts")
    settings = read_settings(*blocks[0])
    steps = int(settings["steps"])
    bar_count = len(read_bars(blocks[1][1]))
    chords: list[Chord] = []
    parts = []
    for header, lines in blocks[1:]:
        bars = read_bars(lines)
        if len(bars) != bar_count:
            raise header.error(f"'{header.words[1]}' has {len(bars)} bars, not {bar_count}")
        if header.words == ["@", "chords"]:
            chords = read_chords(bars, steps)
        else:
            parts.append(read_part(header, bars, band, steps, chords))
    return Score(30 / settings["tempo"], settings["swing"], settings["peak"], bar_count * steps,
                 parts)
