"""Lists every sound effect and piece of music, by its path from the root of the repository."""

from pathlib import Path

from sound.adventure import effects as adventure_effects
from sound.audio import Recording, at_half_rate
from sound.burrow import band as burrow_band, effects as burrow_effects
from sound.flappy import band as flappy_band, effects as flappy_effects
from sound.score import Score, read_score
from sound.versus import effects as versus_effects

SOURCES = Path(__file__).resolve().parent
FLAPPY = Path("games/flappy/assets")
BURROW = Path("games/burrow/assets")
ADVENTURE = Path("examples/adventure/assets")
VERSUS = Path("examples/versus/assets")


def sound_effects() -> dict[Path, Recording]:
    games = {FLAPPY: flappy_effects.sound_effects(),
             BURROW / "sounds": burrow_effects.sound_effects()}
    examples = {ADVENTURE: adventure_effects.sound_effects(),
                VERSUS: versus_effects.sound_effects()}
    return {folder / f"{name}.wav": at_half_rate(sound) if folder in examples else Recording(sound)
            for folder, sounds in (games | examples).items() for name, sound in sounds.items()}


def read_scores() -> dict[Path, Score]:
    games = (("flappy", flappy_band.BAND, FLAPPY), ("burrow", burrow_band.BAND, BURROW / "music"),
             ("adventure", burrow_band.BAND, ADVENTURE))
    return {folder / f"{path.stem}.ogg": read_score(path, band)
            for game, band, folder in games for path in sorted((SOURCES / game).glob("*.txt"))}
