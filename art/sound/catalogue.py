"""Lists every sound effect and piece of music, by its path from the root of the repository."""

from pathlib import Path

from sound.burrow import band as burrow_band, effects as burrow_effects
from sound.flappy import band as flappy_band, effects as flappy_effects
from sound.score import Score, read_score
from sound.synth import Sound

SOURCES = Path(__file__).resolve().parent
FLAPPY = Path("games/flappy/assets")
BURROW = Path("games/burrow/assets")


def sound_effects() -> dict[Path, Sound]:
    games = {FLAPPY: flappy_effects.sound_effects(),
             BURROW / "sounds": burrow_effects.sound_effects()}
    return {folder / f"{name}.wav": sound
            for folder, sounds in games.items() for name, sound in sounds.items()}


def read_scores() -> dict[Path, Score]:
    games = (("flappy", flappy_band.BAND, FLAPPY), ("burrow", burrow_band.BAND, BURROW / "music"))
    return {folder / f"{path.stem}.ogg": read_score(path, band)
            for game, band, folder in games for path in sorted((SOURCES / game).glob("*.txt"))}
