"""Draws the woods' backdrop: shafts of sun, and ranks of trees from gold to deep green."""

import math
from random import Random

from burrow.backdrops.heavens import DARKER, gradient
from burrow.backdrops.land import thicket
from burrow.backdrops.layer import HEIGHT, Layer, scattered, wave
from burrow.foliage import clump

LIGHTER = dict(zip("012345678pqrs", "23456788Lrs45"))


def trunk(layer: Layer, x: int, top: int, foot: int, half: float, inks: str) -> None:
    """The inks are its shade, body and light."""
    for y in range(top, foot + 12):
        middle = x + math.sin(y / 47 + x) * 3
        reach = half * (0.8 + y / HEIGHT * 0.3 + min(max(y - foot + 30, 0) / 30, 1.2) ** 3 * 0.8)
        layer.span(middle - reach, middle + reach, y, inks[0])
        layer.span(middle - reach, middle + reach * 0.35 + y // 9 % 2, y, inks[1])
        layer.span(middle - reach, middle - reach * 0.6 + y // 7 % 2, y, inks[2])
        for index, across in enumerate((-0.35, 0.05, -0.15) if half > 6 else ()):
            if (y + x + index * 13) % 37 < 14:
                layer.put(round(middle + reach * across), y, inks[0])


def bough(layer: Layer, x: int, y: int, reach: int, thickness: float, ink: str) -> None:
    for step in range(abs(reach) + 1):
        t = step / abs(reach)
        size = thickness * (1 - t * 0.55)
        layer.oval(x + reach * t, y - abs(reach) * (0.35 * t + 0.45 * t ** 3), size, size, ink)


def tree(layer: Layer, x: int, top: int, foot: int, half: int, wood: str, leaves: str) -> None:
    random = Random(x)
    size = 10 + half
    tips = [(x + dx * size, top + dy * size // 2 + random.randrange(-4, 5))
            for dx, dy in ((0, -1), (-1, 0), (1, 0), (0, 1))]
    for index, y in enumerate(range(top + 46, foot - 70, 36)):
        reach = random.randrange(22, 34) * (1 if (index + x) % 2 else -1)
        bough(layer, x, y, reach, 1 + half / 4, wood[0])
        tips.append((x + reach, y - abs(reach)))
    trunk(layer, x, top, foot, half, wood)
    for index, (tip_x, tip_y) in enumerate(tips):
        radius = size + 3 if index < 4 else size - 4
        layer.paste(clump(radius, radius * 3 // 5, leaves, index % 2), tip_x, tip_y)


def sky() -> Layer:
    layer, random = gradient(210), Random(5)
    for x in scattered(random, 17):
        for y in range(HEIGHT):
            left = round(x + math.sin(y / 60 + x) * 2)
            layer.run(left, y, [DARKER[layer.get(left + dx, y)] for dx in range(3 + x % 3 * 2)])
    for level, inks in ((52, "rrs"), (28, "qqr"), (4, "ppq")):
        hem = wave(level, level, (3, 8), (7, 5))
        for x, bottom in enumerate(hem):
            layer.column(x, 0, bottom, inks[0])
        for x in scattered(random, 22):
            layer.paste(clump(18, 12, inks, x % 2), x, hem[x])
    for left, width in ((20, 26), (58, 8), (190, 16), (300, 32), (344, 10), (430, 12)):
        for y in range(20, HEIGHT):
            start = left + y // 2
            for x in range(start, start + width + y // 24):
                if y > 60 or (x + y) % 2:
                    old = layer.get(x, y)
                    layer.put(x, y, LIGHTER.get(old, old))
    return layer


def far() -> Layer:
    layer, random = Layer(), Random(3)
    for x in scattered(random, 8):
        tree(layer, x, random.randrange(44, 84), 216, random.randrange(3, 6), "bcd", "bbcd")
    thicket(layer, 3, wave(1, 208, (3, 6), (5, 3)), 14, "bbcd")
    return layer


def middle() -> Layer:
    layer = Layer()
    green, russet = "ffghi", "DDEEF"
    for x, top, half, leaves in ((40, 38, 10, green), (171, 82, 7, russet), (290, 36, 12, green),
                                 (411, 66, 8, russet)):
        tree(layer, x, top, 232, half, "ABC", leaves)
    thicket(layer, 4, wave(2, 230, (2, 5), (5, 4)), 14, "gghij")
    layer.fade(246, 10, "g")
    return layer


def frond(layer: Layer, x: int, foot: int, reach: int, height: int) -> None:
    """An arching blade with a toothed underside."""
    for step in range(48):
        t = step / 47
        px, py = round(x + reach * t ** 1.5), round(foot - height * math.sin(t * 2.1))
        layer.column(px, py, py + 1 + math.sin(t * math.pi) * (2, 5, 4)[px % 3], "m")
        layer.put(px, py, "o")


def near() -> Layer:
    layer, random = Layer(), Random(8)
    for x in scattered(random, 5):
        for reach, height in ((-16, 32), (18, 30), (-26, 19), (26, 20)):
            frond(layer, x, 250, reach, height)
    thicket(layer, 5, wave(6, 250, (3, 4), (8, 3)), 13, "llmno")
    thicket(layer, 6, wave(7, 266, (4, 2)), 15, "kklm")
    return layer
