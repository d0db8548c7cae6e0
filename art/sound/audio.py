"""Writes and reads mono 16-bit WAV files, and encodes Ogg Vorbis with oggenc."""

import io
import struct
import subprocess
import wave
from dataclasses import dataclass

from sound.synth import RATE, Sound

OGGENC = ("oggenc", "--quiet", "--quality", "4", "--serial", "1", "--output", "-", "-")


class EncoderError(Exception):
    """oggenc is missing or has failed."""


@dataclass(frozen=True)
class Recording:
    """What a WAV file holds."""

    sound: Sound
    rate: int = RATE


def at_half_rate(sound: Sound) -> Recording:
    """Filters a sound and keeps every second sample. The filter wraps, so a loop stays seamless."""
    taps = ((-3, -1 / 32), (-1, 9 / 32), (0, 1 / 2), (1, 9 / 32), (3, -1 / 32))
    return Recording([sum(sound[(i + offset) % len(sound)] * weight for offset, weight in taps)
                      for i in range(0, len(sound), 2)], RATE // 2)


def quantise(sound: Sound) -> list[int]:
    return [round(value * 32767) for value in sound]


def encode_wav(sound: Sound, rate: int = RATE) -> bytes:
    buffer = io.BytesIO()
    with wave.open(buffer, "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(rate)
        file.writeframes(struct.pack(f"={len(sound)}h", *quantise(sound)))
    return buffer.getvalue()


def decode_wav(data: bytes, rate: int) -> list[int]:
    """Raises ValueError for anything but mono 16-bit sound at this rate."""
    try:
        with wave.open(io.BytesIO(data), "rb") as file:
            if (file.getnchannels(), file.getsampwidth(), file.getframerate()) != (1, 2, rate):
                raise ValueError(f"not mono 16-bit {rate} Hz")
            count = file.getnframes()
            return list(struct.unpack(f"={count}h", file.readframes(count)))
    except (wave.Error, EOFError, RuntimeError, struct.error) as error:
        raise ValueError("damaged WAV file") from error


def encode_ogg(sound: Sound) -> bytes:
    try:
        result = subprocess.run(OGGENC, input=encode_wav(sound), capture_output=True, check=False)
    except FileNotFoundError as error:
        raise EncoderError("the music needs oggenc, from the package vorbis-tools") from error
    if result.returncode != 0:
        raise EncoderError(f"oggenc failed: {result.stderr.decode(errors='replace').strip()}")
    return result.stdout
