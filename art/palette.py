"""Reads palette.txt, checks grids against a palette, and turns canvases into RGBA."""

import re
from functools import cache

from canvas import Canvas
from png import Image
from source import ART_DIR, CLEAR, Line, SourceError, read_blocks, read_grids

PALETTE_PATH = ART_DIR / "palette.txt"
Colours = dict[str, bytes]


def read_variants(header: Line, lines: list[Line]) -> dict[str, Colours]:
    names = header.words[2:]
    if not names or len(set(names)) != len(names):
        raise header.error("expected '@ palette variant...', each variant once")
    variants: dict[str, Colours] = {name: {} for name in names}
    for line in lines:
        ink, *colours = line.words
        if len(ink) != 1 or ink == CLEAR or len(colours) != len(names):
            raise line.error(f"expected one character other than '.' and {len(names)} colour(s)")
        for name, colour in zip(names, colours):
            if not re.fullmatch("[0-9a-fA-F]{6}", colour):
                raise line.error(f"'{colour}' is not a colour such as ffc233")
            if ink in variants[name]:
                raise line.error(f"'{ink}' is already in this palette")
            variants[name][ink] = bytes.fromhex(colour + "ff")
    return variants


@cache
def read_palettes() -> dict[str, dict[str, Colours]]:
    palettes = {}
    for header, lines in read_blocks(PALETTE_PATH):
        if header.words[1] in palettes:
            raise header.error(f"there is already a palette '{header.words[1]}'")
        palettes[header.words[1]] = read_variants(header, lines)
    return palettes


def own_colours(palette: str, variant: str | None) -> Colours:
    variants = read_palettes().get(palette)
    if variants is None:
        raise SourceError(f"{PALETTE_PATH}: there is no palette '{palette}'")
    if variant is None:
        return next(iter(variants.values()))
    if variant not in variants:
        raise SourceError(f"{PALETTE_PATH}: the palette '{palette}' has no variant '{variant}'")
    return variants[variant]


def colours_of(palette: str, variant: str | None = None) -> Colours:
    return {CLEAR: bytes(4)} | own_colours("common", None) | own_colours(palette, variant)


def colourise(canvas: Canvas, palette: str, variant: str | None = None) -> Image:
    """Looks up every pixel in a variant of a palette, by default the first."""
    colours = colours_of(palette, variant)
    try:
        return Image([b"".join(map(colours.__getitem__, row)) for row in canvas.rows])
    except KeyError as error:
        raise SourceError(f"{PALETTE_PATH}: the palette '{palette}' lacks {error}") from error


class Sheet:
    """The grids of one file in grids/, looked up by name and checked against a palette."""

    def __init__(self, name: str, palette: str = "common") -> None:
        self.path = ART_DIR / "grids" / f"{name}.txt"
        self.palette = palette
        self.grids = read_grids(self.path)

    def __getitem__(self, name: str) -> Canvas:
        if name not in self.grids:
            raise SourceError(f"{self.path}: there is no grid '{name}'")
        grid = self.grids[name]
        colours = colours_of(self.palette)
        for line, row in zip(grid.lines, grid.rows):
            for ink in row:
                if ink not in colours:
                    raise line.error(f"'{ink}' in '{name}' is not in the palette '{self.palette}'")
        return Canvas.from_rows(grid.rows)

    def sized(self, name: str, width: int, height: int) -> Canvas:
        """Returns a grid whose size the game depends on."""
        canvas = self[name]
        if (canvas.width, canvas.height) != (width, height):
            raise self.grids[name].header.error(
                f"'{name}' is {canvas.width}x{canvas.height}, but must be {width}x{height}"
            )
        return canvas
