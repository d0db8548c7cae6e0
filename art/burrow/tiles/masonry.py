"""Draws what stands in the ruins in place of trees: a gateway, columns and an idol's head."""

import math

from burrow.draw import line, polygon, rim, shade
from burrow.tiles.plants import LIT, leaves
from canvas import Canvas, box, disc, ellipse, grown, rounded_box

STONE = "pqrs"
# The inks across a fluted shaft, from its left edge.
FLUTES = "ssrssrrqrrqrqq"


def slab(canvas: Canvas, left: int, top: int, width: int, height: int) -> None:
    shade(canvas, set(box(left, top, width, height)), STONE)


def shaft(canvas: Canvas, x: int, top: int, broken: bool) -> None:
    """Drums on a plinth, up to a capital or a jagged break."""
    left, foot = x - len(FLUTES) // 2, canvas.height
    shape = {(left + dx, y) for dx in range(len(FLUTES))
             for y in range(top + (int("21001344356778"[dx]) if broken else 0), foot)}
    canvas.paint(grown(shape), "p")
    for px, py in shape:
        canvas.put(px, py, "q" if (foot - py) % 17 == 4 else FLUTES[px - left])
    canvas.paint(rim(shape, 0, -1), "s")
    canvas.paint(line((x + 6, foot - 19), (x + 2, foot - 15)), "p")
    slab(canvas, x - 9, foot - 7, 18, 3)
    slab(canvas, x - 11, foot - 3, 22, 3)
    if not broken:
        canvas.paint(box(left, top + 8, len(FLUTES), 2), "D")
        canvas.paint(box(left, top + 8, 9, 1), "E")
        slab(canvas, x - 9, top + 4, 18, 2)
        slab(canvas, x - 11, top, 22, 3)


def ivy(canvas: Canvas, x: int, top: int, length: int) -> None:
    for y in range(top, top + length):
        canvas.put(x + y // 5 % 2, y, "g")
    for y in range(top + 2, top + length, 4):
        shade(canvas, set(box(x - 1 + y // 4 % 2 * 2, y, 2, 2)), "ghij")


def gateway() -> Canvas:
    canvas = Canvas(80, 96)
    ring = {(x, y) for x, y in set(disc(40, 40, 33)) - set(disc(40, 40, 20)) if y < 40}
    for index in range(9):
        stone = {(x, y) for x, y in ring
                 if int(math.atan2(39.5 - y, x - 39.5) / math.pi * 9) == index}
        shade(canvas, stone & set(disc(40, 40, 27 if index in (1, 2) else 33)), STONE, 2)
    shade(canvas, polygon([(33, 4), (47, 4), (44, 23), (36, 23)]), STONE)
    shade(canvas, set(disc(40, 12, 3)), "qDDE")
    for x in (14, 66):
        shaft(canvas, x, 40, False)
    for x, top, length in ((12, 26, 40), (26, 20, 28), (51, 22, 20), (70, 40, 24)):
        ivy(canvas, x, top, length)
    leaves(canvas, LIT, (24, 15, 7, 5), (14, 24, 7, 5), (68, 37, 5, 3), (24, 93, 6, 5))
    return canvas


def column(width: int, height: int) -> Canvas:
    canvas = Canvas(width, height)
    shaft(canvas, width // 2, 8, False)
    ivy(canvas, width // 2 + 4, 8, 32)
    leaves(canvas, LIT, (width // 2 + 5, 7, 5, 3), (width // 2 - 11, height - 2, 6, 5))
    return canvas


def stub(width: int, height: int) -> Canvas:
    canvas = Canvas(width, height)
    shaft(canvas, width // 2, 14, True)
    ivy(canvas, width // 2 - 5, 22, 20)
    return canvas


def idol() -> Canvas:
    """A rabbit's head with one broken ear, sunk to the chin."""
    canvas = Canvas(32, 32)
    shade(canvas, set(rounded_box(7, 1, 7, 18, 3)), STONE)
    canvas.paint(box(10, 4, 2, 9), "q")
    shade(canvas, polygon([(18, 16), (18, 7), (21, 10), (25, 8), (25, 16)]), STONE)
    shade(canvas, set(rounded_box(3, 14, 26, 24, 7)), STONE, 2)
    for x in (8, 20):
        shade(canvas, set(box(x, 21, 4, 3)), "pABC")
    canvas.paint(box(14, 25, 4, 1) + box(15, 26, 2, 3) + box(12, 29, 3, 1) + box(17, 29, 3, 1), "p")
    shade(canvas, set(ellipse(22, 15, 5, 2.4)), "abcd")
    shade(canvas, set(ellipse(5, 32, 4, 3)), "abcd")
    return canvas
