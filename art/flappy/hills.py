"""Draws the middle layer of scenery, at half size: fields, villages and windmills."""

import math
from random import Random

from canvas import Canvas, box, disc
from flappy.sources import SOURCES

WIDTH, HEIGHT = 480, 100

# The grid, its column, and how far below the skyline it stands.
ON_THE_RIDGE = (
    ("poplar", 20, 2), ("poplar", 27, 3), ("windmill", 52, 3), ("oak", 76, 3), ("oak", 110, 3),
    ("house", 124, 4), ("clock_tower", 143, 4), ("cottage", 163, 4), ("poplar", 175, 3),
    ("cottage", 112, 15), ("barn", 134, 16), ("house", 154, 16), ("oak", 166, 16),
    ("cottage", 180, 15), ("oak", 212, 3), ("sheep", 232, 9), ("sheep", 243, 13),
    ("sheep", 251, 7), ("windmill", 292, 3), ("barn", 317, 6), ("poplar", 332, 3),
    ("poplar", 338, 3), ("oak", 376, 2), ("cottage", 392, 5), ("house", 408, 4),
    ("poplar", 419, 3), ("cottage", 402, 17), ("oak", 452, 3), ("sheep", 70, 14),
    ("sheep", 40, 16),
)


def wave(x: int, cycles: int, phase: float) -> float:
    return math.sin(x * cycles * math.tau / WIDTH + phase)


def back_line(x: int) -> int:
    return round(27 + 8 * wave(x, 3, 0.9) + 4 * wave(x, 7, 2.0))


def ridge_line(x: int) -> int:
    return round(39 + 7 * wave(x, 4, 2.6) + 4 * wave(x, 2, 2.2) + 1.5 * wave(x, 9, 0.0))


def field_line(x: int) -> int:
    return round(62 + 6 * wave(x, 3, 4.4) + 3 * wave(x, 5, 1.0))


def wooded_hills(canvas: Canvas, random: Random) -> None:
    for x in range(WIDTH):
        canvas.paint(box(x, back_line(x), 1, HEIGHT), "a")
        canvas.paint(box(x, back_line(x), 1, round(6 + 4 * wave(x, 6, 0.5))), "b")
    for x in range(0, WIDTH, 3):
        if wave(x, 5, 1.0) > 0.1:
            tip = back_line(x) - random.randrange(2, 6)
            for row in range(14):
                canvas.paint(box(x - row // 3, tip + row, row // 3 * 2 + 1, 1), "a")


def pasture(canvas: Canvas, random: Random) -> None:
    for x in range(WIDTH):
        top = ridge_line(x)
        canvas.paint(box(x, top, 1, HEIGHT), "3")
        canvas.paint(box(x, top, 1, round(4 + 3 * wave(x, 4, 1.0))), "4")
        canvas.paint(box(x, field_line(x) - round(5 + 3 * wave(x, 8, 0.0)), 1, HEIGHT), "2")
    for x in range(0, WIDTH, 5):
        canvas.paint(box(x, ridge_line(x) + random.randrange(7, 20), 2, 1), "4")


def fields(canvas: Canvas, random: Random) -> None:
    """Slanted strips of crops with furrows, edged by hedges."""
    crops = ("Yy", "43", "yY", "32", "Yy", "34", "43", "32")
    strip = WIDTH // len(crops)
    for x in range(WIDTH):
        for depth in range(HEIGHT - field_line(x)):
            index, across = divmod((x + depth * 2) % WIDTH, strip)
            is_furrow = across % 8 < 2 if index % 2 else depth % 3 == 2
            canvas.put(x, field_line(x) + depth, "2" if across < 3 else crops[index][is_furrow])
    for x in range(0, WIDTH, 3):
        if wave(x, 7, 0.3) > -0.3:
            radius = random.uniform(1.6, 3)
            canvas.paint(disc(x, field_line(x), radius), "1")
            canvas.paint(disc(x - 0.5, field_line(x) - 1, radius - 0.7), "2")


def hills() -> Canvas:
    canvas = Canvas(WIDTH, HEIGHT, tiling=True)
    random = Random(5)
    sheet = SOURCES.sheet("village", "mid")
    wooded_hills(canvas, random)
    pasture(canvas, random)
    fields(canvas, random)
    for name, x, depth in ON_THE_RIDGE:
        canvas.stand(sheet[name], x, ridge_line(x) + depth)
    return canvas
