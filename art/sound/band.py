"""The voices that a score can call for."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from sound.synth import Sound


@dataclass(frozen=True)
class Instrument:
    """Plays a frequency for some seconds. Each echo is a share of the level, three steps on."""

    play: Callable[[float, float], Sound]
    level: float
    echoes: tuple[float, ...] = ()


@dataclass(frozen=True)
class Kit:
    """Drums, by the word that strikes each."""

    drums: Mapping[str, Callable[[], Sound]]
    level: float


Voice = Instrument | Kit
Band = Mapping[str, Voice]
