"""Draws the burrow hole that ends a level, and home."""

import math

from burrow.draw import clip_sheet, outlined, rim, shade
from burrow.sources import SOURCES
from canvas import Canvas, Point, box, disc, ellipse, grown, shifted


def mound(canvas: Canvas, height: int, turf: int) -> None:
    """A dome of earth as wide as the canvas, under a shaggy cap of grass."""
    middle = canvas.width / 2
    dome = set(ellipse(middle, canvas.height - 4, middle - 1, height - 4))
    dome |= set(box(1, canvas.height - 4, canvas.width - 2, 4))
    shade(canvas, dome, ".utt", 3)
    for x, y in dome:
        if (x * 5 + y * 11) % 29 == 0:
            canvas.paint({(x, y), (x + 1, y)} & dome, "uT"[y % 2])
    grass = {(x, y) for x, y in dome if (x, y - turf - (0, 1, 2, 1, 0)[x % 5]) not in dome}
    canvas.paint(shifted(grass, 0, 1) & dome, "U")
    canvas.paint(grass, "G")
    canvas.paint(rim(grass, 0, 2), "g")
    canvas.paint({(x, y) for x, y in rim(dome, -1, -2) & grass if x < middle * 1.4}, "L")


def arch(canvas: Canvas, x: float, y: float, radius: float, stones: int) -> set[Point]:
    """Draws a ring of stones and returns the opening inside it."""
    opening = set(disc(x, y, radius))
    ring = set(disc(x, y, radius + 3))
    canvas.paint(grown(ring), "U")
    canvas.paint(ring, "z")
    for index in range(stones):
        stone = {(px, py) for px, py in ring - opening
                 if 0 < (math.atan2(py + 0.5 - y, px + 0.5 - x) / math.tau * stones - index)
                 % stones < 0.82}
        shade(canvas, stone, ".xxX")
    canvas.paint(opening, "#")
    return opening


def exit_hole() -> Canvas:
    canvas = Canvas(32, 32)
    sheet = SOURCES.sheet("things")
    mound(canvas, 29, 4)
    opening = arch(canvas, 16, 23, 9, 11)
    canvas.paint(opening - set(disc(17, 25, 8.5)), "U")
    canvas.paint(opening & set(ellipse(16, 33, 8, 4)), "U")
    canvas.paint(opening & set(ellipse(16, 33, 7, 2.4)), "u")
    for name, x, y in (("daisy", 21, 2), ("tuft", 8, 1), ("tuft", 1, 28), ("tuft", 26, 28)):
        canvas.stamp(sheet[name], x, y)
    return outlined(canvas)


def window(canvas: Canvas, x: float, y: float, radius: float, flicker: int) -> None:
    canvas.paint(disc(x, y, radius + 1.1), "U")
    canvas.paint(disc(x, y, radius), "yyoy"[flicker])
    canvas.paint(disc(x, y + 0.5, radius - (0.9, 1.5, 0.8, 0.5)[flicker]), "YYyY"[flicker])
    cross = {(px, py) for px, py in disc(x, y, radius) if px == int(x) or py == int(y)}
    canvas.paint(cross, "u")


def home(step: int) -> Canvas:
    canvas = Canvas(48, 48)
    sheet = SOURCES.sheet("things")
    shade(canvas, set(box(35, 10, 5, 10)), ".zxX")
    shade(canvas, set(box(34, 9, 7, 2)), ".xXX")
    mound(canvas, 39, 7)
    opening = arch(canvas, 24, 36, 12, 15)
    door = set(disc(24, 36, 11))
    shade(canvas, door, ".qrR", 2)
    canvas.paint({(x, y) for x, y in door if x % 4 == 1}, "q")
    canvas.paint(rim(opening, 0, -2) & door, "q")
    window(canvas, 23.5, 32.5, 4.5, step)
    shade(canvas, set(box(30, 38, 2, 2)), "UoyY")
    shade(canvas, set(box(14, 46, 20, 2)), "UzxX")
    for name, x, y in (("daisy", 13, 8), ("tuft", 21, 6), ("daisy", 3, 42), ("tuft", 5, 44),
                       ("daisy", 42, 42), ("tuft", 38, 44), ("daisy", 6, 20)):
        canvas.stamp(sheet[name], x, y)
    outlined(canvas)
    for age in (step, step + 4):
        puff = disc(37.5 + age * 0.9, 7 - age * 0.8, (1, 1.5, 1.9, 2.2, 2.2, 1.9, 1.4, 0.9)[age])
        shade(canvas, set(puff), ".xXX")
    return canvas


def win() -> Canvas:
    return clip_sheet([home(step) for step in range(4)])
