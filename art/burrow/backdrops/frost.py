"""Draws the frost's backdrop: a haloed sun, high peaks, a frozen lake and firs under snow."""

import math
from random import Random

from burrow.backdrops.heavens import gradient, orb, streak
from burrow.backdrops.land import hill, mountain
from burrow.backdrops.layer import Layer, scattered, wave
from burrow.foliage import snowy_conifer
from canvas import disc, dither

SUN_X, SUN_Y = 96, 104
# Column, summit row and rows of snow.
PEAKS = ((250, 88, 58), (410, 112, 44), (176, 132, 30), (330, 140, 28), (20, 146, 26),
         (480, 150, 22), (100, 166, 16))


def sky() -> Layer:
    layer, random = gradient(196), Random(6)
    halo = set(disc(SUN_X, SUN_Y, 46)) - set(disc(SUN_X, SUN_Y, 43))
    layer.paint((point for point in halo if dither(*point, 0.5)), "J")
    for side in (-1, 1):
        layer.oval(SUN_X + side * 44.5, SUN_Y, 2.5, 6, "K")
    orb(layer, SUN_X, SUN_Y, 11)
    for x, y, width in ((210, 36, 140), (420, 54, 120), (330, 92, 150), (10, 24, 100),
                        (480, 118, 110), (150, 140, 120)):
        streak(layer, x, y, width, "srq")
    for x in scattered(random, 130):
        y = random.randrange(4, 200)
        layer.paint(disc(x, y, 1) if x % 4 == 0 else [(x, y)], "F")
    return layer


def far() -> Layer:
    layer = Layer()
    for peak in PEAKS:
        alone = Layer()  # Or its snow would spill onto the peaks behind.
        mountain(alone, *peak)
        layer.paste(alone, alone.width // 2, alone.height // 2)
    layer.fade(190, 18, "c")
    return layer


def middle() -> Layer:
    layer, random = Layer(), Random(7)
    back = wave(5, 196, (2, 7), (3, 5))
    hill(layer, back, "hij")
    for x in sorted(scattered(random, 70), key=lambda x: x % 7):
        if math.sin(x * math.tau * 3 / layer.width) > -0.3:
            tree = snowy_conifer(random.choice((15, 19, 23)), "BfBhij")
            layer.paste(tree, x, back[x] - 6 + x % 7 * 2)
    for x, reach in ((130, 84), (400, 62)):
        layer.oval(x, 219, reach + 3, 8, "j")
        layer.oval(x, 220, reach, 7, "C")
        for _ in range(12):
            left = x + random.uniform(-0.7, 0.5) * reach
            layer.span(left, left + random.randrange(5, 18), random.randrange(216, 225), "D")
    hill(layer, wave(8, 229, (2, 3), (5, 2)), "ghj")
    layer.fade(242, 10, "g")
    return layer


def near() -> Layer:
    layer, random = Layer(), Random(9)
    for x, height in ((44, 70), (20, 46), (66, 40), (226, 44), (290, 76), (266, 54), (318, 48),
                      (452, 50), (470, 34)):
        layer.paste(snowy_conifer(height, "EEAmno"), x, 250 - height / 2)
    drift = wave(3, 244, (3, 4), (7, 2))
    hill(layer, drift, "mno")
    for x in scattered(random, 15):
        layer.paste(snowy_conifer(random.choice((18, 24)), "EEAmno"), x, drift[x] + 6)
    hill(layer, wave(4, 264, (4, 3), (9, 1)), "kln")
    return layer
