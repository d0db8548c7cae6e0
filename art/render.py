#!/usr/bin/env python3
"""Renders the built-in font and the games' art and sound from the sources in this folder."""

import argparse
import sys
from pathlib import Path

import audio
import png
from effects import sound_effects
from flappy.images import flappy_images, minimal_images
from font import glyph_table
from music import Score, perform, read_score
from source import ART_DIR, SourceError
from synth import Sound

ROOT = ART_DIR.parent
FLAPPY = Path("games/flappy/assets")
MINIMAL = Path("examples/minimal/assets")
GLYPHS = Path("src/gfx/pixel_font_glyphs.c")
MUSIC = FLAPPY / "music.ogg"

Output = png.Image | Sound | str


def render_outputs() -> dict[Path, Output]:
    """Returns everything but the music, by its path from the root of the repository."""
    outputs: dict[Path, Output] = {GLYPHS: glyph_table(ART_DIR / "font.txt")}
    for folder, images in ((FLAPPY, flappy_images()), (MINIMAL, minimal_images())):
        for name, image in images.items():
            outputs[folder / f"{name}.png"] = image
    for name, sound in sound_effects().items():
        outputs[FLAPPY / f"{name}.wav"] = sound
    return outputs


def encode(output: Output) -> bytes:
    if isinstance(output, png.Image):
        return png.encode(output)
    if isinstance(output, str):
        return output.encode()
    return audio.encode_wav(output)


def matches(data: bytes, output: Output) -> bool:
    """Compares content, since zlib and the C library's sine vary between systems."""
    if isinstance(output, png.Image):
        return png.decode(data) == output
    if isinstance(output, str):
        return data.decode().splitlines() == output.splitlines()
    found, wanted = audio.decode_wav(data), audio.quantise(output)
    return len(found) == len(wanted) and all(abs(a - b) <= 1 for a, b in zip(found, wanted))


def problem_with(path: Path, output: Output) -> str | None:
    try:
        return None if matches((ROOT / path).read_bytes(), output) else "differs from its source"
    except OSError as error:
        return error.strerror
    except ValueError as error:
        return str(error)


def check(outputs: dict[Path, Output]) -> int:
    problems = {path: problem_with(path, output) for path, output in outputs.items()}
    problems[MUSIC] = None if (ROOT / MUSIC).is_file() else "No such file or directory"
    for path, problem in problems.items():
        if problem:
            print(f"{path}: {problem}", file=sys.stderr)
    if any(problems.values()):
        print("Run python3 art/render.py to bring them up to date.", file=sys.stderr)
        return 1
    print(f"{len(outputs)} files match their sources.")
    return 0


def save(path: Path, data: bytes) -> None:
    (ROOT / path).parent.mkdir(parents=True, exist_ok=True)
    (ROOT / path).write_bytes(data)


def write(outputs: dict[Path, Output], score: Score) -> int:
    for path, output in outputs.items():
        save(path, encode(output))
    save(MUSIC, audio.encode_ogg(perform(score)))
    print(f"Wrote {len(outputs) + 1} files.")
    return 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true",
                        help="write nothing; name the files that differ from their sources")
    arguments = parser.parse_args()
    try:
        score = read_score(ART_DIR / "score.txt")
        outputs = render_outputs()
        return check(outputs) if arguments.check else write(outputs, score)
    except (SourceError, audio.EncoderError, OSError) as error:
        print(error, file=sys.stderr)
        return 2


if __name__ == "__main__":
    sys.exit(main())
