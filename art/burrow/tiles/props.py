"""Draws the trunk and the rocks, and chooses each theme's props."""

import math

from burrow.draw import cropped, limb, polygon, rim, shade
from burrow.tiles import masonry, plants
from canvas import Canvas, ellipse, grown

# The inks across a trunk, from its left edge.
GRAIN = "knnonnmnnmlmnnmmlmmmlmllmllklllk"


def trunk_with_foot() -> Canvas:
    """Two rows that repeat, over a row with roots."""
    canvas = Canvas(64, 48)
    for y in range(48):
        flare = max(y - 33, 0) ** 2.4 / 46
        left, right = round(16 - flare), round(48 + flare)
        for x in range(left, right):
            across = (x - left) * len(GRAIN) // (right - left)
            wander = round(math.sin(y * math.tau / 16 + across // 5 * 2) * 0.8)
            canvas.put(x, y, GRAIN[max(1, min(across + wander, len(GRAIN) - 2))])
        canvas.paint([(left, y), (right - 1, y)], "k")
    foot = set(canvas.inked())
    canvas.paint({(x, y) for x, y in rim(foot, 0, -1) if y > 32}, "k")
    shade(canvas, set(ellipse(30, 24, 4, 5.5)), "lmnn")
    shade(canvas, set(ellipse(30, 24, 2, 3.5)), ".lkk")
    for x, y in ((19, 46), (25, 48), (43, 48)):
        shade(canvas, set(ellipse(x, y, 5, 3)), "abcd")
    return canvas


def branch() -> Canvas:
    canvas = Canvas(16, 16)
    plants.bark(canvas, limb((-1, 13), (6, 13), (9, 7), 2.2, 1.2))
    plants.leaves(canvas, plants.LIT, (9, 6, 4, 3))
    return canvas


def boulder() -> Canvas:
    canvas = Canvas(32, 32)
    rock = polygon([(2, 32), (3, 20), (9, 11), (19, 9), (26, 15), (30, 26), (29, 32)])
    shade(canvas, rock, "pqrs", 2)
    canvas.paint(polygon([(4, 20), (9, 11), (19, 9), (21, 15), (12, 18)]) & rock, "s")
    canvas.paint(polygon([(21, 15), (26, 15), (31, 32), (17, 32), (22, 24)]) & rock, "q")
    canvas.paint(limb((12.5, 19), (10, 23), (13, 27), 0.6, 0.6), "q")
    shade(canvas, rock & set(ellipse(12, 10, 8, 4)), "abcd")
    shade(canvas, polygon([(20, 32), (22, 26), (27, 25), (31, 29), (31, 32)]), "pqrs")
    return canvas


def crystals() -> Canvas:
    canvas = Canvas(32, 32)
    for foot, lean, height, half, inks in ((11, -7, 19, 3, "ABC"), (20, 7, 21, 3, "ABC"),
                                           (16, -1, 30, 4.4, "DEF"), (22, 4, 11, 2.5, "DEF")):
        tip, shoulder = (foot + lean, 32 - height), 32 - height + half * 1.5
        top = foot + lean * 0.8
        prism = polygon([(foot - half, 32), (top - half, shoulder), tip, (top + half, shoulder),
                         (foot + half, 32)])
        canvas.paint(grown(prism), "p")
        canvas.paint(prism, inks[1])
        canvas.paint(prism & polygon([(foot + 1, 32), (top + 1, shoulder), tip, (40, 0), (40, 32)]),
                     inks[0])
        canvas.paint(rim(prism, -2, 0), inks[2])
    for x in (8, 23, 15):
        shade(canvas, set(ellipse(x, 32, 5, 3.5)), "pqrs")
    return canvas


def trees(theme: str) -> tuple[Canvas, Canvas, Canvas]:
    """Returns the large, the small and the smallest."""
    if theme == "caves":
        return (plants.toadstools(80, 96, (40, 14, 34, "ABC"), (60, 64, 13, "DEF")),
                plants.toadstools(48, 64, (24, 10, 20, "DEF"), (11, 46, 8, "ABC")),
                plants.toadstools(32, 48, (16, 14, 13, "ABC")))
    if theme == "cliffs":
        return plants.juniper(), plants.cactus(48, 64), plants.cactus(32, 48)
    if theme == "frost":
        return plants.fir(80, 96), plants.fir(48, 64), plants.fir(32, 48)
    if theme == "ruins":
        return masonry.gateway(), masonry.column(48, 64), masonry.stub(32, 48)
    small = plants.poplar(48, 64) if theme == "meadow" else plants.pine(48, 64)
    return plants.oak(), small, plants.poplar(32, 48)


def bush(theme: str) -> Canvas:
    if theme == "caves":
        return plants.toadstools(48, 32, (24, 6, 11, "DEF"), (10, 17, 8, "ABC"), (38, 19, 7, "DEF"))
    return plants.bush()


def props(theme: str) -> dict[str, Canvas]:
    tree, small_tree, sapling = trees(theme)
    trunk = trunk_with_foot()
    branch_right = branch()
    return {
        "tree": tree, "small_tree": small_tree, "sapling": sapling,
        "bush": bush(theme), "crown": plants.crown(),
        "trunk": cropped(trunk, 16, 0, 32, 32), "trunk_foot": cropped(trunk, 0, 32, 64, 16),
        "branch_left": branch_right.mirrored(), "branch_right": branch_right,
        "boulder": masonry.idol() if theme == "ruins" else boulder(), "cluster": crystals(),
    }
