"""Draws the medals, the result board and the window icon."""

from random import Random

from canvas import OUTLINE, Canvas, box, disc, grown, rounded_box, shifted
from flappy.sources import SOURCES
from flappy.sprites import bird_frame

MEDALS = ("bronze", "silver", "gold", "platinum")


def medal(metal: str) -> Canvas:
    """A coin with a raised rim and emblem, hanging from a ribbon."""
    sheet = SOURCES.sheet("awards", "medal")
    canvas = Canvas(28, 28)
    canvas.stamp(sheet["ribbon"], 3, 0)
    coin = set(disc(14.5, 16.5, 10.6))
    field = set(disc(14.5, 16.5, 8.3))
    canvas.paint(grown(coin), OUTLINE)
    for x, y in coin:
        slant = (x - 14) + (y - 16)
        canvas.put(x, y, "5" if slant < -10 else "4" if slant < 0 else "3" if slant < 9 else "2")
    canvas.paint(field, "1")
    canvas.paint(field & shifted(field, 1, 1), "2")
    canvas.paint(shifted(sheet[metal].inked(), 9, 12), "1")
    canvas.stamp(sheet[metal], 9, 11)
    return canvas


def panel() -> Canvas:
    """Parchment in a wooden frame with brass corners."""
    width, height = 150, 75
    canvas = Canvas(width, height)
    canvas.paint(rounded_box(0, 0, width, height, 3), OUTLINE)
    canvas.paint(rounded_box(1, 1, width - 2, height - 2, 2), "2")
    canvas.paint(rounded_box(1, 1, width - 3, height - 3, 2), "3")
    canvas.paint(box(2, 1, width - 4, 1) + box(1, 2, 1, height - 4), "4")
    random = Random(2)
    for x in range(8, width - 16, 13):
        for y in (2 + random.randrange(2), height - 4 + random.randrange(2)):
            canvas.paint(box(x + random.randrange(5), y, random.randrange(3, 8), 1), "2")
    for y in range(9, height - 14, 12):
        for x in (2 + random.randrange(2), width - 4 + random.randrange(2)):
            canvas.paint(box(x, y + random.randrange(4), 1, random.randrange(3, 7)), "2")
    canvas.paint(box(4, 4, width - 8, height - 8), "1")
    canvas.paint(box(5, 5, width - 10, height - 10), "R")
    canvas.paint(box(6, 6, width - 11, height - 11), "Q")
    canvas.paint(rounded_box(7, 7, width - 14, height - 14, 4), "P")
    corner = SOURCES.sheet("awards", "panel")["corner"]
    for piece, y in ((corner, 0), (corner.flipped(), height - corner.height)):
        canvas.stamp(piece, 0, y)
        canvas.stamp(piece.mirrored(), width - corner.width, y)
    return canvas


def icon() -> Canvas:
    """The bird on a rounded tile of sky."""
    canvas = Canvas(32, 32)
    canvas.paint(rounded_box(0, 0, 32, 32, 7), OUTLINE)
    tile = set(rounded_box(1, 1, 30, 30, 6))
    canvas.paint(tile, "1")
    canvas.paint(tile & set(box(0, 14, 32, 18)), "2")
    for x, y in ((14, 31), (23, 29), (3, 26), (30, 24), (8, 30)):
        canvas.paint(tile & set(disc(x, y, 5)), "w")
        canvas.paint(tile & set(disc(x + 1, y + 3, 4)), "x")
    canvas.stamp(bird_frame("up"), 4, 4)
    return canvas
