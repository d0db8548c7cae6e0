"""Draws the cliffs' backdrop: a low sun behind mesas and buttes."""

from random import Random

from burrow.backdrops.heavens import gradient, orb, streak
from burrow.backdrops.land import hill
from burrow.backdrops.layer import Layer, scattered, wave
from burrow.sources import SOURCES


def butte(layer: Layer, x: int, top: int, foot: int, half: int, inks: str) -> None:
    """Stepped walls over a skirt of scree. The inks are its shade, body, light and rim."""
    random = Random(x)
    skirt = top + (foot - top) * 0.55
    left, right = x - half + 2.0, x + half - 2.0
    cracks = [(random.uniform(-0.6, 0.4), random.randrange(40)) for _ in range(half // 4)]
    split = 0.6
    for y in range(top, foot):
        ledge = y < skirt and (y - top) % 11 == 2
        if ledge:
            left, right = left - random.randrange(4), right + random.randrange(4)
            split = random.uniform(0.58, 0.72)
        elif y >= skirt:
            spread = 0.6 + (y - skirt) / 14
            left, right = left - spread * random.uniform(0.5, 1.3), right + spread
        width = right - left
        layer.span(left, right, y, inks[0])
        layer.span(left, left + width * split, y, inks[1])
        layer.span(left, left + width * (0.5 if ledge else 0.16 + y // 4 % 3 * 0.03), y, inks[2])
        if y < skirt and (y - top) % 11 == 1:
            layer.span(left + width * 0.2, right, y, inks[0])
        layer.span(left, right - 2 if y == top else left + 1 + 3 * ledge, y, inks[3])
        for across, phase in cracks:
            if top + 3 < y < skirt + 4 and (y + phase) % 29 < 15:
                layer.put(round(x + across * half), y, inks[0])


def sky() -> Layer:
    layer = gradient(196)
    orb(layer, 130, 158, 25)
    for x, y, width in ((60, 40, 130), (300, 26, 110), (420, 66, 150), (220, 80, 120)):
        streak(layer, x, y, width, "pqr")
    for x, y, width in ((40, 112, 120), (340, 118, 140), (176, 146, 90), (470, 148, 100)):
        streak(layer, x, y, width, "qrs" if y < 130 else "rsK")
    bird = SOURCES.sheet("distance", "backdrop")["bird"]
    for x, y in ((232, 112), (246, 106), (255, 117)):
        layer.paste(bird, x, y)
    return layer


def far() -> Layer:
    layer = Layer()
    for x, top, half in ((30, 166, 30), (215, 174, 16), (290, 156, 36), (350, 170, 6),
                         (430, 178, 26), (120, 190, 22)):
        butte(layer, x, top, 216, half, "bcde")
    layer.fade(200, 14, "c")
    return layer


def middle() -> Layer:
    layer = Layer()
    for x, top, half in ((246, 150, 5), (222, 170, 12), (400, 138, 22), (440, 168, 7),
                         (50, 184, 26)):
        butte(layer, x, top, 238, half, "fghj")
    hill(layer, wave(3, 226, (3, 4), (7, 2)), "ghi")
    layer.fade(240, 10, "g")
    return layer


def near() -> Layer:
    layer, random = Layer(), Random(4)
    cactus = SOURCES.sheet("distance", "backdrop")["cactus"]
    for x, top, half in ((140, 208, 12), (166, 226, 7), (340, 220, 20), (490, 230, 8)):
        butte(layer, x, top, 262, half, "lmno")
    dune = wave(8, 248, (3, 5), (8, 2))
    for x in (30, 52, 232, 270, 420):
        layer.paste(cactus, x, dune[x] - 7)
    hill(layer, dune, "lmo")
    for x in scattered(random, 12):
        y, size = dune[x] + random.randrange(6, 12), random.randrange(3, 7)
        layer.oval(x + 3, y + size / 2, size + 3, 1.5, "k")
        layer.oval(x, y, size, size * 0.6, "n")
        layer.oval(x + 1, y + 1, size - 0.5, size * 0.5, "m")
    hill(layer, wave(2, 266, (4, 3), (9, 1)), "kln")
    return layer
