"""Draws the meadow's backdrop: summer clouds, mountains, fields and hedges."""

from random import Random

from burrow.backdrops.heavens import cumulus, gradient, orb, streak
from burrow.backdrops.land import hill, mountain, thicket
from burrow.backdrops.layer import WIDTH, Layer, scattered, wave
from burrow.foliage import clump
from burrow.sources import SOURCES

# Centre, base row, width and height.
CLOUDS = ((190, 186, 170, 84), (420, 184, 130, 66), (20, 186, 90, 48), (320, 92, 64, 24),
          (470, 56, 76, 28), (170, 44, 52, 18))
# Column, summit row and rows of snow.
PEAKS = ((300, 126, 20), (84, 138, 15), (372, 150, 0), (240, 156, 0), (20, 162, 0), (456, 158, 0),
         (156, 168, 0))


def sky() -> Layer:
    layer = gradient(200)
    orb(layer, 76, 96, 13)
    for x, y, width in ((260, 60, 90), (40, 28, 80), (400, 104, 70)):
        streak(layer, x, y, width, "332" if y < 80 else "665")
    for cloud in CLOUDS:
        cumulus(layer, *cloud)
    return layer


def far() -> Layer:
    layer = Layer()
    for peak in PEAKS:
        mountain(layer, *peak)
    layer.fade(196, 16, "c")
    return layer


def field(layer: Layer, skyline: list[float], left: int, width: int, inks: str) -> None:
    """A slanting patch of furrows, with a hedge down one side."""
    for row in range(3, 30):
        for x in range(left + row * 2, left + width + row * 3):
            layer.put(x, round(skyline[x % WIDTH]) + row, inks[(x - row * 2) // 3 % 2])
    for row in range(2, 30, 2):
        x = left + row * 2
        layer.oval(x, skyline[x % WIDTH] + row, 3, 2.5, "g")


def middle() -> Layer:
    layer, random = Layer(), Random(2)
    sheet = SOURCES.sheet("distance", "backdrop")
    back, front = wave(4, 192, (2, 9), (3, 6)), wave(9, 212, (2, 8), (5, 3))
    hill(layer, back, "hij")
    for left, width, inks in ((30, 40, "DE"), (210, 50, "ij"), (350, 36, "DE")):
        field(layer, back, left, width, inks)
    for name, x in (("windmill", 150), ("cottage", 172), ("cottage", 330)):
        layer.paste(sheet[name], x, back[x] - 4)
    for x in (12, 22, 110, 190, 198, 286, 314, 430, 440, 452):
        layer.paste(clump(4, random.choice((4, 6)), "ggghi"), x, back[x] - 1)
    hill(layer, front, "ghi")
    for x in scattered(random, 13):
        layer.paste(clump(6, 5, "ffghi"), x, front[x] + random.randrange(-2, 8))
    layer.fade(236, 12, "g")
    return layer


def near() -> Layer:
    layer = Layer()
    for x, top in ((60, 204), (96, 216), (300, 208), (420, 218)):
        for y in range(top, 250):
            layer.span(x - 2, x + 2, y, "l")
        for dx, dy, radius in ((0, -6, 12), (11, 5, 10), (-10, 6, 11)):
            layer.paste(clump(radius, radius - 2, "llmno"), x + dx, top + dy)
    thicket(layer, 1, wave(2, 240, (3, 5), (7, 3)), 13, "llmno")
    thicket(layer, 2, wave(3, 260, (4, 3)), 15, "kklm")
    return layer
