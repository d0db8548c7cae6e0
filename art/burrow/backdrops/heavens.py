"""Draws what the skies share: the gradient, the sun or moon, and clouds."""

import math
from random import Random

from burrow.backdrops.layer import HEIGHT, WIDTH, Layer
from canvas import disc, dither

DARKER = dict(zip("012345678", "001234567"))
# A cloud's billows, back to front: place across, height and radius, as shares of its size.
HEAP = ((-0.04, 1, 0.3), (0.17, 0.74, 0.28), (-0.2, 0.66, 0.27), (0.34, 0.42, 0.22),
        (0.02, 0.58, 0.3), (-0.36, 0.36, 0.2), (0.48, 0.16, 0.13), (-0.48, 0.14, 0.12),
        (0.2, 0.24, 0.22), (-0.16, 0.22, 0.22))


def gradient(horizon: int, inks: str = "012345678") -> Layer:
    """Flat bands with narrow dithered joins. The last begins near the horizon."""
    layer = Layer()
    for y in range(HEIGHT):
        band, part = divmod(min(y / horizon, 1) * (len(inks) - 1), 1)
        share = round((part - 0.6) * 10) / 4
        layer.rows[y] = [inks[int(band) + dither(x, y, share)] for x in range(4)] * (WIDTH // 4)
    return layer


def orb(layer: Layer, x: int, y: int, radius: int) -> None:
    layer.paint((point for point in disc(x, y, radius + 16) if dither(*point, 0.5)), "I")
    for extra, ink in ((11, "I"), (4, "J"), (0, "K")):
        layer.oval(x, y, radius + extra, radius + extra, ink)
    layer.oval(x - 1, y - 1, radius - 2, radius - 2, "L")


def billow(layer: Layer, random: Random, x: float, y: float, radius: float, inks: str) -> None:
    """A dome with a scalloped edge, whose light repeats that edge further in."""
    bumps = [(0.0, 0.0, radius * 0.85)]
    for index in range(9):
        angle = (index + random.random() * 0.5) * math.tau / 9
        bumps.append((math.cos(angle) * radius * 0.95, math.sin(angle) * radius * 0.66,
                      radius * random.uniform(0.3, 0.44)))
    for ink, scale in zip(inks, (1, 0.9, 0.68)):
        cx, cy = x - radius * (1 - scale) * 0.7, y - radius * (1 - scale) * 0.95
        for dx, dy, size in bumps:
            layer.oval(cx + dx * scale, cy + dy * scale, size * scale * 1.15, size * scale, ink)


def cumulus(layer: Layer, x: int, base: int, width: int, height: int, inks: str = "pqrs") -> None:
    """A heap of billows on a flat base. The inks run from dark to light."""
    random = Random(x)
    below = [row[:] for row in layer.rows[base:]]
    for across, rise, size in HEAP:
        radius = size * (height + width / 2) / 2
        billow(layer, random, x + across * width * (1 if x % 20 else -1),
               base - rise * height + radius, radius, inks[1:] if rise > 0.3 else inks[:3])
    layer.rows[base:] = below


def streak(layer: Layer, x: int, y: int, width: int, inks: str) -> None:
    """A long, thin cloud. The inks are its top, body and underside."""
    random = Random(x)
    wisps = [(x + random.uniform(-0.35, 0.35) * width, y + row * 3,
              width * random.uniform(0.2, 0.4), random.uniform(2, 3.5)) for row in range(-1, 3)]
    for ink, drop in zip(inks[::-1], (1, 0, -2)):
        for cx, cy, rx, ry in wisps:
            layer.oval(cx + drop * 2, cy + drop, rx - abs(drop) * 3, ry - (drop < 0), ink)
