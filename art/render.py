#!/usr/bin/env python3
"""Renders the built-in font and the games' art and sound from the sources in this folder."""

import argparse
import sys
from pathlib import Path

import png
from adventure.outputs import adventure_files
from burrow.outputs import burrow_files
from flappy.images import coin_images, flappy_images, minimal_images
from font import glyph_table
from shooter.images import shooter_images
from sound import audio
from sound.catalogue import ADVENTURE, VERSUS, read_scores, sound_effects
from sound.music import perform
from sound.score import Score
from source import ART_DIR, SourceError
from versus.images import versus_images

ROOT = ART_DIR.parent
FLAPPY = Path("games/flappy/assets")
BURROW = Path("games/burrow/assets")
MINIMAL = Path("examples/minimal/assets")
SHOOTER = Path("examples/shooter/assets")
DOCS = Path("docs/images")
GLYPHS = Path("src/gfx/pixel_font_glyphs.c")

Output = png.Image | audio.Recording | str


def render_outputs() -> dict[Path, Output]:
    """Returns everything but the music, by its path from the root of the repository."""
    outputs: dict[Path, Output] = {GLYPHS: glyph_table(ART_DIR / "font.txt")}
    for folder, images in ((FLAPPY, flappy_images()), (MINIMAL, minimal_images()),
                           (SHOOTER, shooter_images()), (VERSUS, versus_images()),
                           (DOCS, coin_images())):
        for name, image in images.items():
            outputs[folder / f"{name}.png"] = image
    outputs.update({BURROW / name: output for name, output in burrow_files().items()})
    outputs.update({ADVENTURE / name: output for name, output in adventure_files().items()})
    outputs.update(sound_effects())
    return outputs


def encode(output: Output) -> bytes:
    if isinstance(output, png.Image):
        return png.encode(output)
    if isinstance(output, str):
        return output.encode()
    return audio.encode_wav(output.sound, output.rate)


def matches(data: bytes, output: Output) -> bool:
    """Compares content, since zlib and the C library's sine vary between systems."""
    if isinstance(output, png.Image):
        return png.decode(data) == output
    if isinstance(output, str):
        return data.decode().splitlines() == output.splitlines()
    found, wanted = audio.decode_wav(data, output.rate), audio.quantise(output.sound)
    return len(found) == len(wanted) and all(abs(a - b) <= 1 for a, b in zip(found, wanted))


def problem_with(path: Path, output: Output) -> str | None:
    try:
        return None if matches((ROOT / path).read_bytes(), output) else "differs from its source"
    except OSError as error:
        return error.strerror
    except ValueError as error:
        return str(error)


def check(outputs: dict[Path, Output], scores: dict[Path, Score]) -> int:
    problems = {path: problem_with(path, output) for path, output in outputs.items()}
    for path in scores:
        problems[path] = None if (ROOT / path).is_file() else "No such file or directory"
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


def write(outputs: dict[Path, Output], scores: dict[Path, Score]) -> int:
    for path, output in outputs.items():
        save(path, encode(output))
    for path, score in scores.items():
        save(path, audio.encode_ogg(perform(score)))
    print(f"Wrote {len(outputs) + len(scores)} files.")
    return 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true",
                        help="write nothing; name the files that differ from their sources")
    arguments = parser.parse_args()
    try:
        scores = read_scores()
        outputs = render_outputs()
        return check(outputs, scores) if arguments.check else write(outputs, scores)
    except (SourceError, audio.EncoderError, OSError) as error:
        print(error, file=sys.stderr)
        return 2


if __name__ == "__main__":
    sys.exit(main())
