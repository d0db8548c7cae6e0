"""Draws what the skies share: the gradient, the sun or moon, and clouds."""

from random import Random

from burrow.backdrops.layer import HEIGHT, WIDTH, Layer
from canvas import disc, dither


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


def cumulus(layer: Layer, x: int, base: int, width: int, height: int) -> None:
    """Heaps of billows on a flat base, each lit from the upper left."""
    random = Random(x)
    below = [row[:] for row in layer.rows[base:]]
    summit = random.uniform(-0.15, 0.15)
    for rise, spread, inks in ((1.0, 0.45, "qrs"), (0.66, 0.75, "qrs"), (0.3, 1.0, "qqr")):
        count = max(round(width * spread / 13), 3)
        billows = []
        for index in range(count):
            across = (index / (count - 1) - 0.5) * spread
            top = height * rise * (1 - 1.3 * abs(across - summit)) * random.uniform(0.85, 1.1)
            radius = min(max(top * 0.55, 5), random.uniform(11, 16))
            cx, cy = x + across * width, base - top + radius
            billows.append((cx, cy, radius))
            for drop in range(8, round(base - cy), 8):
                billows.append((cx + (cx - x) * drop / 70, cy + drop, radius))
        for ink, inset in zip(inks, (0, 0.14, 0.34)):
            for cx, cy, radius in billows:
                size = radius * (1 - inset)
                layer.oval(cx - radius * inset * 0.8, cy - radius * inset * 0.9, size * 1.3, size,
                           ink)
    layer.rows[base:] = below


def streak(layer: Layer, x: int, y: int, width: int, inks: str) -> None:
    """A long, thin cloud. The inks are its top, body and underside."""
    random = Random(x)
    wisps = [(x + random.uniform(-0.35, 0.35) * width, y + row * 3,
              width * random.uniform(0.2, 0.4), random.uniform(2, 3.5)) for row in range(-1, 3)]
    for ink, drop in zip(inks[::-1], (1, 0, -2)):
        for cx, cy, rx, ry in wisps:
            layer.oval(cx + drop * 2, cy + drop, rx - abs(drop) * 3, ry - (drop < 0), ink)
