"""Draws the backdrop of home: the moon, hills with lit burrows, pines and fireflies."""

import math
from random import Random

from burrow.backdrops.heavens import cumulus, gradient, orb, streak
from burrow.backdrops.land import hill, mountain, thicket
from burrow.backdrops.layer import WIDTH, Layer, scattered, wave
from burrow.foliage import clump, conifer
from burrow.sources import SOURCES

MOON_X, MOON_Y = 110, 108


def sky() -> Layer:
    layer, random = gradient(205), Random(3)
    sheet = SOURCES.sheet("distance", "backdrop")
    for x in scattered(random, 900):
        y = random.gauss(64 + 34 * math.sin(x * math.tau / WIDTH + 3), 11)
        layer.put(x, round(y), random.choice("556678"))
    for x in scattered(random, 150):
        layer.put(x, random.randrange(180), random.choice("8EEF"))
    for x in scattered(random, 16):
        layer.paste(sheet[random.choice(("star", "bright_star"))], x, random.randrange(8, 150))
    orb(layer, MOON_X, MOON_Y, 21)
    for dx, dy, radius in ((-8, -7, 4.5), (6, 5, 3.5), (-5, 9, 2.5), (7, -10, 2), (12, -2, 1.5)):
        layer.oval(MOON_X + dx, MOON_Y + dy, radius, radius * 0.9, "K")
    for x, y, width in ((150, 126, 90), (400, 110, 110)):
        streak(layer, x, y, width, "srq")
    cumulus(layer, 290, 196, 150, 56, "ppqr")
    cumulus(layer, 20, 196, 110, 44, "ppqr")
    return layer


def far() -> Layer:
    layer = Layer()
    for peak in ((400, 140, 17), (190, 152, 13), (470, 164, 0), (60, 170, 0), (300, 174, 0)):
        mountain(layer, *peak)
    layer.fade(198, 16, "c")
    return layer


def middle() -> Layer:
    layer, random = Layer(), Random(5)
    burrow = SOURCES.sheet("distance", "backdrop")["lit_burrow"]
    back, front = wave(12, 198, (3, 11), (2, 6)), wave(7, 222, (2, 6), (5, 4))
    for x in scattered(random, 26):
        layer.paste(conifer(random.choice((14, 18)), "gggh"), x, back[x] - 4)
    hill(layer, back, "hij")
    for x in range(WIDTH):
        if back[x - 1] > back[x] <= back[(x + 1) % WIDTH]:
            layer.paste(clump(9, 7, "gghij"), x + 4, back[x] - 6)
            layer.paste(burrow, x - 6, back[x] + 11)
            layer.paste(burrow.mirrored(), x + 26, back[x] + 20)
    hill(layer, front, "ghi")
    layer.fade(242, 10, "g")
    return layer


def near() -> Layer:
    layer, random = Layer(), Random(2)
    for x, height in ((30, 62), (52, 44), (8, 40), (210, 48), (330, 70), (356, 50), (306, 42),
                      (450, 44)):
        layer.paste(conifer(height, "klmo"), x, 250 - height / 2)
    thicket(layer, 8, wave(4, 248, (3, 4), (7, 3)), 13, "llmno")
    thicket(layer, 9, wave(5, 264, (4, 2)), 15, "kklm")
    for x in scattered(random, 22):
        layer.put(x, random.randrange(226, 266), "D")
    return layer
