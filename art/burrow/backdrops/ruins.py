"""Draws the ruins' backdrop: stepped temples at dusk, and arcades that stand in a flood."""

from random import Random

from burrow.backdrops.heavens import gradient, orb, streak
from burrow.backdrops.land import thicket
from burrow.backdrops.layer import HEIGHT, WIDTH, Layer, scattered, wave
from burrow.foliage import clump
from canvas import Canvas, box, disc
from source import CLEAR

WATERLINE = 214
BAY = 26


def course(layer: Layer, x: int, top: int, half: int, height: int, inks: str) -> None:
    """A block lit from the left. The inks are its shade, body, light and rim."""
    for y in range(top, top + height):
        layer.span(x - half, x + half, y, inks[0])
        layer.span(x - half, x + half * 0.55, y, inks[1])
        layer.span(x - half, x - half + min(half * 0.6, 4), y, inks[2])
    layer.span(x - half, x + half * 0.7, top, inks[3])


def temple(layer: Layer, x: int, top: int, half: int) -> None:
    """A shrine with a lit door, on terraces that a stair climbs."""
    course(layer, x, top, half - 4, 4, "abce")
    course(layer, x, top + 6, half, 13, "abce")
    course(layer, x, top + 4, half + 2, 3, "abde")
    layer.paint(box(x - 2, top + 11, 4, 8), "D")
    for index, y in enumerate(range(top + 19, WATERLINE, 10), 1):
        reach = half + index * 8
        course(layer, x, y, reach, 10, "abde")
        layer.span(x - reach + 2, x + reach, y + 2, "a")
        for dx in range(6 - reach, reach // 2, 7):
            layer.paint(box(x + dx, y + 5, 2, 3), "a")
    for y in range(top + 19, WATERLINE):
        reach = 4 + (y - top - 19) // 8
        layer.span(x - reach - 1, x + reach + 2, y, "a")
        layer.span(x - reach - 1, x + reach, y, "d")
        layer.span(x - reach, x + reach, y, "cb"[y % 2])


def pillar(layer: Layer, x: int, top: int, foot: int, half: int, inks: str) -> None:
    """A fluted column. Those on odd columns of the layer have lost their capitals."""
    for dx in range(-half, half):
        across = (dx + half) / (2 * half)
        ink = inks[2 if across < 0.22 else 0 if across > 0.7 or dx % 3 == 0 else 1]
        start = top + x % 2 * (dx + half + dx * 5 % 3) * 2 // 3
        layer.column(x + dx, start, foot, ink)
        layer.put(x + dx, start, inks[3])
    for y in range(top + 16, foot, 15):
        layer.span(x - half + 1, x + half, y, inks[0])
    if x % 2 == 0:
        course(layer, x, top, half + 2, 3, inks)
        course(layer, x, top - 3, half + 4, 3, inks)


def creeper(layer: Layer, x: int, top: int, length: int, inks: str) -> None:
    for y in range(top, top + length):
        layer.put(x + y // 4 % 2, y, inks[0])
        if y % 3 == 0:
            layer.span(x - 1 + y % 2 * 2, x + 1 + y % 2 * 2, y, inks[1])


def arcade(layer: Layer, left: int, top: int, bays: int) -> None:
    """A wall of round arches, whose right end has fallen."""
    wall = Canvas(bays * BAY + 8, WATERLINE - top)
    for x, y in box(0, 0, wall.width, wall.height):
        if y >= (x - wall.width + 30) // 6 * 4:
            joint = y % 5 == 4 or (x + y // 5 * 4) % 9 == 0
            wall.put(x, y, "g" if joint else "h")
    for bay in range(bays):
        x = 8 + bay * BAY
        for radius, ink in ((12, "i"), (9, CLEAR)):
            wall.paint((point for point in disc(x + 9, 20, radius)
                        if point[1] < 20 and wall.get(*point) != CLEAR), ink)
        wall.paint(box(x, 20, 18, wall.height), CLEAR)
        wall.paint(box(x - 2, 21, 2, wall.height), "f")
        wall.paint(box(x - 9, 20, 10, 1), "j")
    for x, y in list(wall.inked()):
        if CLEAR in (wall.get(x - 1, y), wall.get(x, y - 1)):
            wall.put(x, y, "j" if y < 22 else "i")
    layer.stamp(wall, left, top)
    random = Random(left)
    for x in range(left + 10, left + wall.width - 34, 23):
        creeper(layer, x + 3, top, random.randrange(12, 30), "fE")
        layer.paste(clump(random.choice((5, 8)), 3, "ffEhi"), x, top)


def sky() -> Layer:
    layer, random = gradient(190), Random(4)
    for x in scattered(random, 60):
        layer.put(x, random.randrange(2, 84), random.choice("45F"))
    orb(layer, 92, 150, 18)
    for x, y, width in ((150, 44, 130), (400, 62, 150), (270, 86, 110)):
        streak(layer, x, y, width, "ppq")
    for x, y, width in ((30, 108, 130), (440, 120, 120), (160, 132, 110)):
        streak(layer, x, y, width, "qrs")
    return layer


def far() -> Layer:
    layer = Layer()
    for x, top, half in ((420, 146, 9), (262, 106, 13), (10, 164, 7)):
        temple(layer, x, top, half)
    thicket(layer, 7, wave(3, 200, (3, 3), (7, 2)), 9, "aabcd")
    layer.fade(204, 10, "b")
    return layer


def flood(layer: Layer) -> None:
    """Water that mirrors what stands in it, with ripples of the sunset."""
    random = Random(2)
    for y in range(WATERLINE, HEIGHT):
        above, sway = layer.rows[2 * WATERLINE - y - 1], (0, 1, 0, -1)[y // 2 % 4]
        open_water = "i" if y < WATERLINE + 6 or y < WATERLINE + 12 and y % 2 else "h"
        layer.rows[y] = [open_water if above[(x + sway) % WIDTH] == CLEAR else "g"
                         for x in range(WIDTH)]
    layer.span(0, WIDTH, WATERLINE, "j")
    for x in scattered(random, 70):
        y = WATERLINE + random.randrange(2, 24)
        layer.span(x, x + random.randrange(4, 16), y, "Dji"[(y - WATERLINE) // 8])
    layer.fade(238, 12, "g")


def middle() -> Layer:
    layer = Layer()
    arcade(layer, 118, 168, 3)
    arcade(layer, 330, 156, 4)
    for x, top in ((40, 176), (61, 192), (233, 194), (296, 182), (471, 186)):
        pillar(layer, x, top, WATERLINE, 4, "fhij")
    flood(layer)
    return layer


def near() -> Layer:
    layer = Layer()
    for x, top in ((18, 178), (187, 212), (213, 226), (391, 204), (488, 178)):
        pillar(layer, x, top, 256, 7, "mABC")
        creeper(layer, x + 2, top + 6, 34, "ln")
    course(layer, 509, 166, 35, 9, "mABC")
    for x in range(480, 540, 8):
        layer.paint(box(x, 169, 4, 3), "m")
    for x, length in ((500, 30), (510, 18), (519, 38)):
        creeper(layer, x, 168, length, "ln")
    for x, radius in ((496, 10), (514, 7)):
        layer.paste(clump(radius, 4, "llmno"), x, 165)
    thicket(layer, 10, wave(9, 250, (3, 4), (8, 3)), 11, "llmno")
    thicket(layer, 11, wave(10, 266, (4, 2)), 15, "kklm")
    return layer
