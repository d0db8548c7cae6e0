"""Reads score.txt and plays it into a seamless loop."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from source import Line, read_blocks
from synth import BELL, MARIMBA, PLUCK, PURE, RATE, REED, Sound, add, at_peak, noise, pitch, tone

BEATS_A_MINUTE = 112
STEPS_A_BAR = 8
STEP_SECONDS = 30 / BEATS_A_MINUTE
SWING = 0.16
PEAK_DECIBELS = -18
DRUMS = ("k", "t", "s")

# The level of each voice, and the share of it that echoes three steps later.
VOICES = {"lead": (0.5, 0.2), "bells": (0.17, 0.3), "marimba": (0.3, 0.12), "bass": (0.5, 0.0),
          "drums": (0.45, 0.0)}


@dataclass
class Note:
    voice: str
    name: str
    step: int
    length: int = 1


@dataclass
class Score:
    steps: int
    notes: list[Note]


def validate(voice: str, name: str, line: Line) -> None:
    if voice == "drums":
        if name not in DRUMS:
            raise line.error(f"'{name}' is not one of the drums: {', '.join(DRUMS)}")
        return
    try:
        pitch(name)
    except ValueError as error:
        raise line.error(str(error)) from error


def read_part(voice: str, bars: list[Line]) -> list[Note]:
    notes: list[Note] = []
    for bar, line in enumerate(bars):
        if len(line.words) != STEPS_A_BAR:
            raise line.error(f"a bar has {STEPS_A_BAR} steps, not {len(line.words)}")
        for step, word in enumerate(line.words, bar * STEPS_A_BAR):
            if word == "-":
                if not notes or notes[-1].step + notes[-1].length != step:
                    raise line.error("'-' has no note to hold")
                notes[-1].length += 1
            elif word != ".":
                validate(voice, word, line)
                notes.append(Note(voice, word, step))
    return notes


def read_score(path: Path) -> Score:
    parts = read_blocks(path)
    if not parts:
        raise Line(path, 1, []).error("the score has no parts")
    bar_count = len(parts[0][1])
    notes = []
    for header, bars in parts:
        voice = " ".join(header.words[1:])
        if voice not in VOICES:
            raise header.error(f"'{voice}' is not one of the voices: {', '.join(VOICES)}")
        if len(bars) != bar_count:
            raise header.error(f"'{voice}' has {len(bars)} bars, the first part {bar_count}")
        notes += read_part(voice, bars)
    return Score(bar_count * STEPS_A_BAR, notes)


def drum(name: str) -> Sound:
    if name == "k":
        return tone(140, 0.14, PURE, 24, glide=0.4)
    if name == "t":
        return at_peak(tone(pitch("C6"), 0.05, MARIMBA, 90, glide=0.9, attack=0.001), -11)
    return at_peak(noise(5500, 0.07, 45, attack=0.012), -14)


@cache
def play(voice: str, name: str, length: int) -> Sound:
    seconds = length * STEP_SECONDS
    if voice == "lead":
        return tone(pitch(name), seconds, REED, 1.8, vibrato=0.005, attack=0.018)
    if voice == "bells":
        return tone(pitch(name), 0.9, BELL, 5)
    if voice == "marimba":
        return tone(pitch(name), 0.45, MARIMBA, 8)
    if voice == "bass":
        return tone(pitch(name), seconds, PLUCK, 3, attack=0.008)
    return drum(name)


def time_of(step: int) -> float:
    return (step + SWING * (step % 2)) * STEP_SECONDS


def perform(score: Score) -> Sound:
    """Whatever still rings after the last bar is folded back onto the first."""
    length = round(time_of(score.steps) * RATE)
    track = [0.0] * length
    for note in score.notes:
        sound = play(note.voice, note.name, note.length)
        level, echo = VOICES[note.voice]
        level *= 0.85 if note.step % 2 else 1
        add(track, sound, time_of(note.step), level)
        if echo:
            add(track, sound, time_of(note.step + 3), level * echo)
    loop = track[:length]
    add(loop, track[length:], 0, 1)
    return at_peak(loop, PEAK_DECIBELS)
