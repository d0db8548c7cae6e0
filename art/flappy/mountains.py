"""Draws the farthest layer of scenery, at half size."""

import math
from random import Random

from canvas import Canvas, box, dither
from source import CLEAR

# The column and row of each summit, in the order of drawing.
BACK_PEAKS = ((10, 38), (112, 30), (205, 44), (292, 26), (415, 36))
FRONT_PEAKS = ((62, 12), (246, 22), (358, 4), (160, 42), (452, 44), (300, 66), (102, 66))
SNOW_LINE = 34


def wander(random: Random, length: int, slopes: tuple[float, ...]) -> list[int]:
    """Returns a column offset for each row of a line that keeps changing its slope."""
    offsets: list[int] = []
    offset = 0.0
    while len(offsets) < length:
        slope = random.choice(slopes)
        for _ in range(random.randrange(3, 9)):
            offsets.append(round(offset))
            offset += slope
    return offsets


def gullies(random: Random, left: list[int], right: list[int]) -> set[tuple[int, int]]:
    """Returns slivers, relative to the summit, that catch the opposite light to their face."""
    slivers: set[tuple[int, int]] = set()
    for start in range(10, len(left) - 24, 7):
        side = 1 if start % 2 else -1
        x = side * random.uniform(0.35, 0.8) * (right if side > 0 else left)[start]
        length = random.randrange(9, 18)
        for step in range(length):
            thickness = 1 + min(step, (length - step) * 2) // 3
            slivers.update(box(round(x + side * step * 0.5), start + step, thickness, 1))
    return slivers


def peak(canvas: Canvas, random: Random, summit: tuple[int, int], rock: str, snow: str) -> None:
    """Draws a mountain. The rock and the snow each have an ink for shade and one for light."""
    centre, top = summit
    height = canvas.height - top
    left = wander(random, height, (0.5, 1, 1, 1, 2))
    right = wander(random, height, (0.5, 1, 1, 1, 2))
    spine = wander(random, height, (-1, -0.5, 0.5, 1, 1))
    slivers = gullies(random, left, right)
    for row in range(height):
        for dx in range(-left[row] - 1, right[row] + 2):
            is_lit = (dx <= spine[row] * 0.7) != ((dx, row) in slivers)
            fringe = abs((dx + top) % 14 - 7) + abs(dx % 6 - 3) - abs(dx) // 5
            inks = snow if top + row < SNOW_LINE + top // 3 + fringe else rock
            canvas.put(centre + dx, top + row, inks[is_lit])


def mountains() -> Canvas:
    canvas = Canvas(480, 150, tiling=True)
    random = Random(12)
    for summit in BACK_PEAKS:
        peak(canvas, random, summit, rock="ab", snow="ab")
    for summit in FRONT_PEAKS:
        peak(canvas, random, summit, rock="de", snow="st")
    for ink, top, waves in (("h", 80, 5), ("i", 96, 3)):
        for x, y in box(0, top - 4, canvas.width, canvas.height):
            edge = top + 3 * math.sin(x * waves * math.tau / canvas.width)
            if canvas.get(x, y) != CLEAR and dither(x, y, (y - edge) / 8):
                canvas.put(x, y, ink)
    return canvas
