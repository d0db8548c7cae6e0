"""Draws the floor and icon of examples/versus."""

from pathlib import Path

from burrow.draw import line, polygon, shade
from canvas import Canvas, box, rounded_box
from palette import Sources
from png import Image

SOURCES = Sources(Path(__file__).resolve().parent)


def floor() -> Canvas:
    """A riveted plate."""
    canvas = Canvas(32, 32, "1")
    shade(canvas, set(rounded_box(0, 0, 31, 31, 2)), ".223")
    for x, y in ((3, 3), (27, 3), (3, 27), (27, 27)):
        canvas.put(x, y, "4")
        canvas.put(x + 1, y + 1, "1")
    canvas.paint(box(13, 15, 5, 1) + box(15, 13, 1, 5), "3")
    return canvas


def icon() -> Canvas:
    """Two ships that pass each other."""
    canvas = Canvas(32, 32)
    shade(canvas, set(rounded_box(1, 1, 30, 30, 5)), "#234")
    hull = polygon([(16, 11), (12, 29), (9, 23), (2, 22)])
    shade(canvas, hull, "#bBL", 2)
    shade(canvas, {(31 - x, 31 - y) for x, y in hull}, "#rRP", 2)
    canvas.paint(box(10, 18, 2, 2) + box(20, 12, 2, 2), "w")
    flame = line((7, 25), (6, 27)) | line((8, 25), (6, 28))
    canvas.paint([point for x, y in flame for point in ((x, y), (31 - x, 31 - y))], "y")
    return canvas


def versus_images() -> dict[str, Image]:
    return {draw.__name__: SOURCES.colourise(draw(), "common") for draw in (floor, icon)}
