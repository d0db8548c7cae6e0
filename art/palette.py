"""Reads a game's palette.txt, checks grids against a palette, and turns canvases into RGBA."""

import re
from functools import cached_property
from pathlib import Path

from canvas import Canvas
from png import Image
from source import CLEAR, Line, SourceError, read_blocks, read_grids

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


class Sheet:
    """The grids of one file in grids/, looked up by name and checked against a palette."""

    def __init__(self, path: Path, palette: str, colours: Colours) -> None:
        self.path = path
        self.palette = palette
        self.colours = colours
        self.grids = read_grids(self.path)

    def __getitem__(self, name: str) -> Canvas:
        if name not in self.grids:
            raise SourceError(f"{self.path}: there is no grid '{name}'")
        grid = self.grids[name]
        for line, row in zip(grid.lines, grid.rows):
            for ink in row:
                if ink not in self.colours:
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


class Sources:
    """A game's folder of art, which holds palette.txt and grids/."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.path = folder / "palette.txt"

    @cached_property
    def palettes(self) -> dict[str, dict[str, Colours]]:
        palettes = {}
        for header, lines in read_blocks(self.path):
            if header.words[1] in palettes:
                raise header.error(f"there is already a palette '{header.words[1]}'")
            palettes[header.words[1]] = read_variants(header, lines)
        return palettes

    def own_colours(self, palette: str, variant: str | None) -> Colours:
        variants = self.palettes.get(palette)
        if variants is None:
            raise SourceError(f"{self.path}: there is no palette '{palette}'")
        if variant is None:
            return next(iter(variants.values()))
        if variant not in variants:
            raise SourceError(f"{self.path}: the palette '{palette}' has no variant '{variant}'")
        return variants[variant]

    def colours(self, palette: str, variant: str | None = None) -> Colours:
        common = self.own_colours("common", None)
        return {CLEAR: bytes(4)} | common | self.own_colours(palette, variant)

    def colourise(self, canvas: Canvas, palette: str, variant: str | None = None) -> Image:
        """Looks up every pixel in a variant of a palette, by default the first."""
        colours = self.colours(palette, variant)
        try:
            return Image([b"".join(map(colours.__getitem__, row)) for row in canvas.rows])
        except KeyError as error:
            raise SourceError(f"{self.path}: the palette '{palette}' lacks {error}") from error

    def sheet(self, name: str, palette: str = "common") -> Sheet:
        return Sheet(self.folder / "grids" / f"{name}.txt", palette, self.colours(palette))
