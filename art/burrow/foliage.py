"""Draws clumps of leaves and conifers, for both the tiles and the backdrops."""

import math
from functools import cache
from random import Random

from burrow.draw import polygon, rim
from canvas import Canvas, Point, ellipse, grown, shifted

LEAF = ((0, 0), (1, 0), (2, 0), (-1, 1), (0, 1), (1, 1), (2, 1), (3, 1), (0, 2), (1, 2), (2, 2),
        (1, 3))


@cache
def clump(rx: int, ry: int, inks: str, seed: int = 0) -> Canvas:
    """A ball of overlapping leaves. The inks are its edge, then its tones from dark to light."""
    random = Random(seed * 997 + rx * 31 + ry)
    canvas = Canvas(2 * rx + 8, 2 * ry + 8)
    cx, cy, tones = rx + 4, ry + 4, inks[1:]
    body = set(ellipse(cx, cy, rx - 1, ry - 1))
    canvas.paint(body, tones[0])
    shape = set(body)
    for row in reversed(range(cy - ry, cy + ry, 3)):
        for column in range(cx - rx + row % 2 * 2, cx + rx + 1, 4):
            x, y = column + random.randrange(-1, 1), row + random.randrange(-1, 1)
            u, v = (x + 1 - cx) / rx, (y + 1.5 - cy) / ry
            if math.hypot(u, v) < 0.97:
                light = 1 - math.hypot(u + 0.35, v + 0.65) / 1.5 + random.uniform(-0.07, 0.07)
                leaf = shifted(LEAF, x, y)
                canvas.paint(leaf, tones[max(0, min(int(light * len(tones)), len(tones) - 1))])
                shape |= leaf
    canvas.paint(grown(shape) - shape, inks[0])
    return canvas


def place(canvas: Canvas, picture: Canvas, x: int, y: int) -> None:
    """Stamps a picture by its centre."""
    canvas.stamp(picture, x - picture.width // 2, y - picture.height // 2)


@cache
def conifer(height: int, inks: str) -> Canvas:
    """Tiers of boughs with ragged hems. The inks are edge, shade, body and light."""
    canvas = Canvas(height * 2 // 3 + 4, height + 1)
    middle = canvas.width / 2
    step = max(height // 7, 3)
    for top in reversed(range(1, height - step * 2 + 1, step)):
        half, hem = 1.5 + (top + step) * 0.3, top + step * 2
        boughs: set[Point] = polygon([
            (middle, top - min(top - 1, step)), (middle + half * 0.5, hem - step * 0.8),
            (middle + half, hem - 1), (middle, hem + 1), (middle - half, hem - 1),
            (middle - half * 0.5, hem - step * 0.8)])
        boughs -= {(x, y) for x, y in rim(boughs, 0, 2) if x % 4 == top % 4}
        canvas.paint(shifted(boughs, 0, 1) | grown(boughs), inks[0])
        for x, y in boughs:
            across = (x + 0.5 - middle) / half + (0, 0.15, 0.3)[(x + y) % 3] * (height > 30)
            canvas.put(x, y, inks[3 if across < -0.2 else 2 if across < 0.35 else 1])
    return canvas


@cache
def snowy_conifer(height: int, inks: str) -> Canvas:
    """The inks are edge, the needles' shade and light, and the snow's shade, body and light."""
    canvas = Canvas(height * 2 // 3 + 6, height + 1)
    middle, tiers = canvas.width / 2, 3 + height // 30
    step = (height - 3) / (tiers + 0.3)
    for tier in reversed(range(tiers)):
        hem = 1 + (tier + 1.3) * step
        half, top = hem * 0.3 + 1.5, max(hem - step * 1.9, 1)
        boughs = polygon([(middle, top), (middle + half * 0.55, hem - step * 0.6),
                          (middle + half, hem - 1.5), (middle, hem + 1), (middle - half, hem - 1.5),
                          (middle - half * 0.55, hem - step * 0.6)])
        boughs -= {(x, y) for x, y in rim(boughs, 0, 2) if x % 4 == tier % 4}
        canvas.paint(shifted(boughs, 0, 1) | grown(boughs), inks[0])
        for x, y in boughs:
            across = (x + 0.5 - middle) / half
            lobe = abs(math.sin(across * (2.5 + tier) + tier))
            if y < hem - step * (0.56 - lobe * 0.26):
                canvas.put(x, y, inks[5 if across < -0.1 else 4 if across < 0.22 else 3])
            else:
                canvas.put(x, y, inks[2 if across < 0.2 and (x + y // 2) % 3 else 1])
    return canvas
