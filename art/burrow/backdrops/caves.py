"""Draws the caves' backdrop: a vault of stalactites, spires, crystals and mushrooms."""

import math
from random import Random

from burrow.backdrops.heavens import DARKER, gradient
from burrow.backdrops.land import hill
from burrow.backdrops.layer import HEIGHT, Layer, scattered, wave
from burrow.draw import polygon, rim
from canvas import ellipse

# Far to near: the row of each roof, its longest stalactite, their number, and their inks.
ROOFS = ((66, 70, 20, "223"), (34, 66, 15, "qrs"), (14, 44, 13, "ppq"))


def spire(layer: Layer, x: int, tip: int, root: int, half: float, inks: str) -> None:
    """A knobbly cone that points up or down. The inks are its shade, body and light."""
    random = Random(x + tip)
    length = abs(root - tip)
    bulge = lean = 0.0
    for row in range(length):
        if row % 7 == 0:
            bulge, lean = random.uniform(0, 2) * min(row / 20, 1), random.uniform(-1, 1)
        t = row / length
        reach, y = 1 + half * (0.55 * t + 0.45 * t ** 4) + bulge, tip + row * (root - tip) // length
        layer.span(x - reach, x + reach, y, inks[0])
        layer.span(x - reach, x + reach * (0.2 + lean * 0.2), y, inks[1])
        layer.span(x - reach, x - reach * (0.3 if row % 7 == 0 and lean > 0 else 0.7), y, inks[2])


def pillar(layer: Layer, x: int, half: int) -> None:
    for y in range(HEIGHT):
        reach = half * (1 + ((y - 140) / 70) ** 2) + math.sin(y // 5 * 1.7 + x) * 1.2
        for left in (x - reach, x - reach * 0.2):
            columns = range(round(left), round(x + reach))
            layer.run(columns.start, y, [DARKER[layer.get(column, y)] for column in columns])


def crystals(layer: Layer, x: int, foot: float, size: int, inks: str) -> None:
    for lean, scale in ((-0.6, 0.6), (0.55, 0.75), (-0.08, 1.0)):
        height, half, base = size * scale, size / 9 + 0.6, x + lean * 5
        top, shoulder = base + lean * height * 0.8, foot - height * 0.78
        prism = polygon([(base - half, foot), (top - half, shoulder),
                         (base + lean * height, foot - height), (top + half, shoulder),
                         (base + half, foot)])
        layer.paint(prism, inks[1])
        layer.paint(rim(prism, round(half), 0), inks[0])
        layer.paint(rim(prism, -1, 0), inks[2])


def mushroom(layer: Layer, x: int, top: int, radius: int, inks: str) -> None:
    hem = top + radius * 2 // 3
    for y in range(hem, 260):
        middle = x + math.sin((y - hem) / 14) * 2
        layer.span(middle - radius / 6, middle + radius / 6, y, "j")
        layer.span(middle + 1, middle + radius / 6 + 1, y, "n")
    layer.oval(x, hem, radius - 1, 2.5, inks[2])
    cap = {(px, py) for px, py in ellipse(x, hem, radius, radius * 2 / 3) if py < hem}
    layer.paint(cap, inks[0])
    layer.paint(rim(cap, -2, -3), inks[1])
    for across, down in ((-0.4, 0.35), (0.1, 0.2), (0.5, 0.45)):
        layer.oval(x + across * radius, top + down * radius, 1.6, 1, inks[2])


def sky() -> Layer:
    layer, random = gradient(205), Random(4)
    for x, half in ((70, 9), (215, 5), (330, 12), (450, 6)):
        pillar(layer, x, half)
    for level, length, count, inks in ROOFS:
        roof = wave(level, level, (2, 9), (5, 6), (23, 1.5))
        for x in scattered(random, count):
            drop = random.randrange(length // 3, length)
            spire(layer, x, round(roof[x]) + drop, round(roof[x]) - 8, 4 + drop / 5, inks)
        for x, y in enumerate(roof):
            layer.column(x, 0, y - 2 + x % 2 * 3, inks[0])
    for y in range(2):
        layer.span(0, layer.width, y, "p")
    for x in scattered(random, 70):
        layer.put(x, random.randrange(10, 170), random.choice("KKKL"))
    return layer


def far() -> Layer:
    layer, random = Layer(), Random(1)
    for x in scattered(random, 19):
        tip = random.randrange(120, 196)
        spire(layer, x, tip, 226, 8 + (226 - tip) / 6, "bcd")
    hill(layer, wave(2, 214, (4, 4), (9, 3), (31, 1)), "bcd")
    return layer


def middle() -> Layer:
    layer, random = Layer(), Random(6)
    floor = wave(5, 228, (3, 6), (8, 3), (27, 1))
    for x in scattered(random, 10):
        tip = random.randrange(140, 205)
        spire(layer, x + 13, tip + 30, 244, 14, "fgi")
        spire(layer, x, tip, 244, 10 + (244 - tip) / 6, "ghj")
    for index, x in enumerate(scattered(random, 7)):
        crystals(layer, x, floor[x] + 4, random.randrange(20, 40), ("ABC", "DEF")[index % 3 == 0])
    hill(layer, floor, "fgi")
    return layer


def near() -> Layer:
    layer, random = Layer(), Random(9)
    for x, top, radius, inks in ((90, 204, 19, "DEF"), (114, 226, 10, "DEF"), (300, 214, 14, "ABC"),
                                 (282, 232, 8, "ABC"), (440, 226, 11, "DEF")):
        mushroom(layer, x, top, radius, inks)
    for x in scattered(random, 9):
        spire(layer, x, random.randrange(212, 240), 266, 16, "lmo")
    for level, inks in ((256, "lmo"), (268, "klm")):
        layer.land([level + 2] * layer.width, inks[0])
        for x in scattered(random, 24):
            rx, y = random.randrange(10, 18), level + random.randrange(-2, 5)
            for ink, inset in ((inks[2], 0), (inks[1], 1), (inks[0], 4)):
                layer.oval(x + inset * 0.7, y + inset, rx, rx * 0.55, ink)
    return layer
