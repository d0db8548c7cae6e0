"""Draws the nearest layer of scenery, at half size: trees, bushes and a fence."""

import math
from random import Random

from canvas import Canvas, box, disc, grown, shifted
from flappy.sources import SOURCES

WIDTH, HEIGHT = 480, 55

# The column and height of each tree.
PINES = ((14, 44), (30, 34), (196, 50), (214, 38), (262, 32), (352, 42), (446, 36), (462, 52))
OAKS = ((84, 46), (232, 42), (372, 48))
# The first column and number of posts of each fence.
FENCES = ((122, 5), (288, 4))


def foliage(canvas: Canvas, random: Random, x: float, y: float, radius: float, inks: str) -> None:
    """Draws a scalloped clump of leaves. The inks are its edge, shade, body and light."""
    clump = set(disc(x, y, radius - 1))
    scallops = round(radius * 1.4)
    for index in range(scallops):
        angle = (index + random.random() * 0.5) * math.tau / scallops
        reach = radius - 1.8
        clump.update(disc(x + reach * math.cos(angle), y + reach * math.sin(angle), 2.3))
    canvas.paint(grown(clump), inks[0])
    canvas.paint(clump, inks[1])
    body = clump & shifted(clump, -1, -round(radius * 0.45))
    canvas.paint(body, inks[2])
    canvas.paint(body & shifted(clump, -round(radius * 0.5), -round(radius * 1.1)), inks[3])
    for _ in range(round(radius / 2)):
        left = round(x + random.uniform(-0.6, 0.4) * radius)
        top = round(y + random.uniform(-0.3, 0.4) * radius)
        canvas.paint({(left, top), (left + 1, top + 1), (left + 2, top)} & clump, inks[3])


def oak(canvas: Canvas, random: Random, trunk: Canvas, x: int, height: int) -> None:
    top = HEIGHT - height
    canvas.paint(box(x - 2, top + 24, 2, height), "l")
    canvas.paint(box(x, top + 24, 2, height), "k")
    for dx, dy in ((-7, 20), (8, 20)):
        foliage(canvas, random, x + dx, top + dy, 7, "0112")
    canvas.stamp(trunk, x - trunk.width // 2, top + 23)
    for dx, dy, radius in ((1, 9, 9), (11, 16, 7), (-10, 15, 8), (1, 18, 6)):
        foliage(canvas, random, x + dx, top + dy, radius, "1234")


def pine(canvas: Canvas, x: int, height: int) -> None:
    """Tiers of boughs with ragged hems, drawn from the bottom up."""
    top = HEIGHT - height
    canvas.paint(box(x - 1, top + 10, 3, height), "k")
    for tier in reversed(range((height - 8) // 6)):
        boughs = {
            (x + dx, top + tier * 6 + row)
            for row in range(11)
            for dx in range(-14, 15)
            if abs(dx) <= row * (0.5 + tier * 0.1) + tier * 0.5 and (row < 10 or dx % 4 < 2)
        }
        canvas.paint(grown(boughs), "0")
        for column, row in boughs:
            slant = (column - x) * 2 + (row - top - tier * 6)
            canvas.put(column, row, "d" if slant < 1 else "b" if slant < 11 else "a")


def bushes(canvas: Canvas, random: Random, low: int, high: int, inks: str) -> None:
    columns = list(range(0, WIDTH, 12))
    random.shuffle(columns)
    for x in columns:
        rise = random.randrange(low, high)
        foliage(canvas, random, x + random.randrange(4), HEIGHT - rise, random.uniform(6, 9), inks)


def woods() -> Canvas:
    canvas = Canvas(WIDTH, HEIGHT, tiling=True)
    random = Random(9)
    sheet = SOURCES.sheet("woods", "near")
    canvas.paint(box(0, HEIGHT - 9, WIDTH, 9), "0")
    for x, height in PINES:
        pine(canvas, x, height)
    bushes(canvas, random, 6, 13, "1123")
    for x, height in OAKS:
        oak(canvas, random, sheet["trunk"], x, height)
    bushes(canvas, random, -3, 3, "0012")
    for left, posts in FENCES:
        fence = sheet["fence"]
        for post in range(posts):
            canvas.stamp(fence, left + post * fence.width, HEIGHT - fence.height)
        foliage(canvas, random, left + posts * fence.width + 3, HEIGHT - 5, 8, "0123")
    for x in range(0, WIDTH, 16):
        name = random.choice(("blossom", "glint"))
        canvas.stamp(sheet[name], x + random.randrange(12), HEIGHT - random.randrange(6, 15))
    return canvas
