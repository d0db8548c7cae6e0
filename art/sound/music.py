"""Plays a score into a seamless loop."""

from functools import cache

from sound.band import Instrument, Kit
from sound.score import Part, Score
from sound.synth import Sound, add, at_peak, frequency, looped

ECHO_STEPS = 3
OFFBEAT_LEVEL = 0.85


def time_of(step: int, score: Score) -> float:
    return (step + score.swing * (step % 2)) * score.step_seconds


def add_part(track: Sound, part: Part, score: Score) -> None:
    voice = part.voice
    shares = (1, *voice.echoes) if isinstance(voice, Instrument) else (1,)

    @cache
    def play(what: int | str, length: int) -> Sound:
        if isinstance(voice, Kit):
            return voice.drums[str(what)]()
        return voice.play(frequency(int(what)), length * score.step_seconds)

    for note in part.notes:
        level = voice.level * (OFFBEAT_LEVEL if note.step % 2 else 1)
        for what in note.sounds:
            for echo, share in enumerate(shares):
                time = time_of(note.step + echo * ECHO_STEPS, score)
                add(track, play(what, note.length), time, level * share)


def perform(score: Score) -> Sound:
    """Whatever still rings after the last bar is folded back onto the first."""
    track: Sound = []
    for part in score.parts:
        add_part(track, part, score)
    return at_peak(looped(track, time_of(score.steps, score)), score.peak_decibels)
