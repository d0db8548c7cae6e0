"""Draws the landforms that several themes share."""

from collections.abc import Sequence
from random import Random

from burrow.backdrops.layer import HEIGHT, WIDTH, Layer, scattered
from burrow.foliage import clump


def mountain(layer: Layer, x: int, top: int, snow: int) -> None:
    """Two faces that meet in a wandering ridge, with gullies, and snow for that many rows."""
    random = Random(x)
    left = right = ridge = float(x)
    slopes = [1.0, 1.0, 0.0]
    spurs: list[tuple[float, int, int]] = []
    for y in range(top, 236):
        if (y - top) % 6 == 0:
            slopes = [random.uniform(0.6, 2), random.uniform(0.6, 2), random.uniform(-1, 1.4)]
        left, right, ridge = left - slopes[0], right + slopes[1], ridge + slopes[2] * 0.8
        layer.span(left, ridge, y, "c")
        layer.span(ridge, right, y, "b")
        if (y - top) % 7 == 6:
            spurs.append((random.uniform(left + 4, right - 4), y, random.randrange(12, 30)))
    for start, first, length in spurs:
        ink, drift = ("b", -0.7) if layer.get(round(start), first) == "c" else ("a", 0.6)
        for row in range(length):
            middle = start + row * drift + row // 4 % 2
            half = min(row, (length - row) * 0.5) * 0.35
            layer.span(middle - half, middle + half, first + row, ink)
    for dx in range(-snow * 2, snow * 2):
        hem = snow - abs(dx % 11 - 5) * 1.4 + abs(dx % 7 - 3) - abs(dx) * 0.15
        for y in range(top, top + round(hem)):
            old = layer.get(x + dx, y)
            if abs(dx) <= (y - top + 1) * 2:
                layer.put(x + dx, y, {"c": "e", "b": "d", "a": "d"}.get(old, old))


def hill(layer: Layer, skyline: Sequence[float], inks: str) -> None:
    """The inks are the body, the slopes that face the light, and the crest."""
    layer.land(skyline, inks[0])
    for x, top in enumerate(skyline):
        depth = max(7 + (skyline[x - 6] - skyline[(x + 6) % WIDTH]) * 1.7, 2)
        layer.column(x, top, top + depth, inks[1])
        for y in range(round(top + depth), round(top + depth) + 4):
            if (x + y) % 2 == 0:
                layer.put(x, y, inks[1])
        layer.put(x, round(top), inks[2])


def thicket(layer: Layer, seed: int, skyline: Sequence[float], size: int, inks: str) -> None:
    """A row of bushes, and solid shade below it."""
    random = Random(seed)
    layer.land([min(y + 3, HEIGHT) for y in skyline], inks[1])
    for x in scattered(random, round(WIDTH / size / 1.2)):
        radius = size + random.randrange(-1, 2) * (size // 4)
        bush = clump(radius, radius * 3 // 4, inks, random.randrange(2))
        layer.paste(bush, x, skyline[x] + random.randrange(-3, 4))
