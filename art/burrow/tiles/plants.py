"""Draws the trees, bushes, cacti and giant mushrooms that span several tiles."""

import math
from random import Random

from burrow.draw import limb, rim, shade
from burrow.foliage import clump, conifer, place, snowy_conifer
from canvas import Canvas, Point, box, ellipse, grown

LIT, SHADED = "fghij", "fggh"


def bark(canvas: Canvas, wood: set[Point]) -> None:
    canvas.paint(grown(wood), "k")
    canvas.paint(wood, "m")
    canvas.paint(rim(wood, -2, 0), "n")
    canvas.paint(rim(wood, 3, 1), "l")
    canvas.paint({(x, y) for x, y in wood if (x + y // 9) % 4 == 0 and (y + x * 3) % 9 < 5}, "l")


def leaves(canvas: Canvas, inks: str, *clumps: tuple[int, int, int, int]) -> None:
    for x, y, rx, ry in clumps:
        place(canvas, clump(rx, ry, inks, x), x, y)


def berries(canvas: Canvas, *places: Point) -> None:
    for x, y in places:
        shade(canvas, set(box(x, y, 2, 2)), ".ABC")


def oak() -> Canvas:
    canvas = Canvas(80, 96)
    leaves(canvas, SHADED, (22, 50, 15, 9), (58, 50, 15, 10), (40, 42, 20, 12))
    bark(canvas, limb((40, 98), (36, 72), (41, 44), 7, 4) | limb((39, 70), (30, 64), (24, 50), 3, 2)
         | limb((40, 66), (52, 62), (56, 48), 3, 2) | limb((38, 86), (35, 95), (27, 97), 4, 2)
         | limb((41, 86), (45, 95), (53, 97), 4, 2))
    shade(canvas, set(ellipse(39, 77, 2, 3)), "lkkk")
    leaves(canvas, LIT, (41, 17, 18, 13), (59, 27, 15, 12), (22, 27, 16, 12), (65, 41, 11, 9),
           (15, 42, 12, 9), (40, 36, 17, 12))
    berries(canvas, (20, 32), (46, 40), (62, 30), (36, 19), (12, 45), (67, 44))
    return canvas


def poplar(width: int, height: int) -> Canvas:
    canvas = Canvas(width, height)
    x, r = width // 2, width // 4
    bark(canvas, limb((x, height + 1), (x - 3, height * 0.7), (x + 1, height * 0.4), r / 3, r / 5))
    leaves(canvas, LIT, (x, r + 3, r, r), (x + r * 2 // 3, height * 7 // 16, r, r - 2),
           (x - r * 2 // 3, height * 7 // 16 + 2, r, r - 2))
    return canvas


def pine(width: int, height: int) -> Canvas:
    canvas = Canvas(width, height)
    bark(canvas, set(box(width // 2 - 3, height - 20, 6, 20)))
    canvas.stand(conifer(height - 8, "fghi"), width // 2, height - 6)
    return canvas


def fir(width: int, height: int) -> Canvas:
    canvas = Canvas(width, height)
    half = width // 20 + 1
    bark(canvas, set(box(width // 2 - half, height - 20, half * 2, 20)))
    canvas.stand(snowy_conifer(height - 8, "fghcde"), width // 2, height - 6)
    shade(canvas, set(ellipse(width / 2 - 2, height + 1, half * 3, 4)), "acde")
    return canvas


def juniper() -> Canvas:
    """A tree that the wind has bent."""
    canvas = Canvas(80, 96)
    bark(canvas, limb((38, 98), (24, 74), (40, 56), 6, 4) | limb((40, 56), (52, 42), (42, 24), 4, 2)
         | limb((34, 64), (20, 60), (18, 46), 2.5, 1.5) | limb((42, 54), (60, 58), (62, 44), 3, 1.5)
         | limb((36, 90), (42, 95), (50, 97), 4, 2))
    leaves(canvas, LIT, (42, 16, 17, 7), (54, 24, 14, 6), (32, 25, 15, 6), (17, 44, 13, 6),
           (62, 42, 14, 6))
    return canvas


def cactus(width: int, height: int) -> Canvas:
    canvas = Canvas(width, height)
    x, reach, r = width // 2, width // 4 + 1, width / 12 + 0.4
    body = limb((x, height), (x, 20), (x, 9), r + 1, r + 0.8)
    for side, y in ((-1, height * 0.66), (1, height * 0.52)):
        arm = x + side * reach
        body |= limb((x, y), (arm + side, y + 2), (arm, y - height * 0.24), r - 0.4, r - 0.4)
    shade(canvas, body, "fghj", 2)
    canvas.paint({(px, py) for px, py in body - rim(body, 2, 2) - rim(body, -1, -1)
                  if px % 3 == 1 and py % 5}, "i")
    shade(canvas, set(ellipse(x + 1, 8 - r, 3, 2)), "ABCF")
    return canvas


def toadstool(canvas: Canvas, x: int, top: int, radius: int, inks: str) -> None:
    """The inks are the cap's shade, body and light."""
    hem = top + radius * 0.8
    stalk = limb((x - 2, canvas.height + 1), (x + radius / 4, (hem + canvas.height) / 2), (x, hem),
                 radius / 5 + 1, radius / 7 + 0.7)
    shade(canvas, stalk, "pqrs", radius // 10 + 1)
    gills = set(ellipse(x, hem, radius - 1, radius / 5 + 0.5))
    shade(canvas, gills, "pqqq")
    canvas.paint({(px, py) for px, py in gills if round(px - (px - x) * (py - hem) / -9) % 3 == 0},
                 inks[0])
    cap = {(px, py) for px, py in ellipse(x, hem, radius, radius * 0.8)
           if py < hem - 1.5 * math.cos((px - x) / radius * 1.5)}
    shade(canvas, cap, "p" + inks, radius // 7 + 1)
    canvas.paint(rim(cap, -2, -2) - rim(cap, 2, 2), inks[2])
    for across, down, size in ((-0.55, 0.5, 0.13), (-0.1, 0.2, 0.15), (0.15, 0.55, 0.11),
                               (0.55, 0.42, 0.12), (-0.28, 0.62, 0.06)):
        spot = ellipse(x + across * radius, top + down * radius, size * radius, size * radius * 0.7)
        canvas.paint(set(spot) & cap, "F")


def toadstools(width: int, height: int, *stools: tuple[int, int, int, str]) -> Canvas:
    canvas = Canvas(width, height)
    for stool in stools:
        toadstool(canvas, *stool)
    return canvas


def bush() -> Canvas:
    canvas = Canvas(48, 32)
    leaves(canvas, LIT, (24, 17, 13, 11), (36, 26, 9, 8), (12, 25, 9, 8), (24, 30, 9, 6))
    berries(canvas, (20, 15), (29, 19), (10, 25), (37, 26))
    return canvas


def shrub() -> Canvas:
    canvas = Canvas(16, 16)
    leaves(canvas, LIT, (8, 13, 5, 6))
    return canvas


def crown() -> Canvas:
    canvas = Canvas(96, 48)
    leaves(canvas, SHADED, (48, 38, 22, 8), (26, 36, 14, 8), (70, 36, 14, 8))
    leaves(canvas, LIT, (38, 14, 16, 11), (60, 15, 16, 11), (80, 27, 13, 9), (17, 27, 14, 9),
           (60, 29, 13, 9), (38, 29, 14, 9))
    random = Random(1)
    canvas.paint([(random.randrange(20, 76), random.randrange(12, 32)) for _ in range(8)], "j")
    return canvas
