"""Draws the sky and its clouds, at half size."""

from random import Random

from canvas import Canvas, Point, box, disc, dither, ellipse, shifted
from flappy.sources import SOURCES

BAND_ENDS = (34, 68, 102, 134, 164, 192, 218, 242, 266)
BLEND_ROWS = 8
LIGHT_X, LIGHT_Y = 34, 72

# Centre, base row, width and height.
CLOUDS = ((52, 62, 84, 30), (168, 26, 44, 18), (150, 122, 62, 19), (262, 84, 104, 36),
          (372, 34, 64, 22), (420, 112, 76, 24), (12, 134, 38, 16), (322, 136, 42, 17),
          (456, 66, 32, 14))


def gradient() -> Canvas:
    canvas = Canvas(240, 360, str(len(BAND_ENDS)), tiling=True)
    for band, end in reversed(list(enumerate(BAND_ENDS))):
        for x, y in box(0, max(end - 44, 0), canvas.width, min(end, 44)):
            if dither(x, y, (end - y) // 2 * 2 / BLEND_ROWS):
                canvas.put(x, y, str(band))
    return canvas


def halo(canvas: Canvas, radius: int) -> None:
    canvas.paint((p for p in disc(LIGHT_X, LIGHT_Y, radius + 12) if dither(*p, 0.5)), "I")
    canvas.paint(disc(LIGHT_X, LIGHT_Y, radius + 8), "I")
    canvas.paint(disc(LIGHT_X, LIGHT_Y, radius + 3.5), "H")


def day() -> Canvas:
    canvas = gradient()
    halo(canvas, 15)
    canvas.paint(disc(LIGHT_X, LIGHT_Y, 15), "U")
    canvas.paint(disc(LIGHT_X, LIGHT_Y, 13.5), "T")
    canvas.paint(disc(LIGHT_X - 1, LIGHT_Y - 1, 10.5), "S")
    return canvas


def night() -> Canvas:
    canvas = gradient()
    sheet = SOURCES.sheet("sky", "sky")
    random = Random(7)
    for column, row in box(0, 0, 12, 12):
        x, y = column * 20 + random.randrange(16), row * 20 + random.randrange(16)
        brightness = random.random() - row * 0.025
        if brightness > 0.8:
            canvas.stamp(sheet["bright_star" if brightness > 0.9 else "star"], x, y)
        elif brightness > 0.05:
            canvas.put(x, y, "T" if brightness > 0.55 else "s")
    halo(canvas, 13)
    moon = set(disc(LIGHT_X, LIGHT_Y, 13))
    canvas.paint(moon, "U")
    canvas.paint(moon & shifted(moon, -1, -1), "T")
    canvas.paint(moon & shifted(moon, -4, -3), "S")
    for dx, dy, radius in ((-5, -4, 3.2), (4, 3, 2.4), (-3, 6, 1.8), (4, -7, 1.5)):
        crater = set(disc(LIGHT_X + dx, LIGHT_Y + dy, radius))
        canvas.paint(crater, "U")
        canvas.paint(crater & shifted(crater, 1, 1), "T")
    return canvas


def cloud(canvas: Canvas, random: Random, centre: int, base: int, width: int, height: int) -> None:
    """Two rows of billows on a flat base, each lit from the upper left."""
    summit = random.uniform(-0.2, 0.2)
    shape: set[Point] = set()
    for rise, span, count in ((1.0, 0.6, 4), (0.5, 0.84, 6)):
        for index in random.sample(range(count), count):
            across = (index / (count - 1) - 0.5) * span + random.uniform(-0.03, 0.03)
            top = height * rise * (1 - 1.1 * abs(across - summit)) * random.uniform(0.85, 1.1)
            radius = max(top * 0.55, width * 0.09)
            x, y = centre + round(across * width), round(base - top + radius)
            billow = {point for point in ellipse(x, y, radius * 1.2, radius) if point[1] < base}
            canvas.paint(billow, "2")
            canvas.paint(billow & shifted(billow, -2, -1 - height // 9), "3")
            shape |= billow
    canvas.paint(shape - shifted(shape, 0, -1 - height // 20), "1")


def clouds() -> Canvas:
    canvas = Canvas(480, 140, tiling=True)
    random = Random(3)
    for place in CLOUDS:
        cloud(canvas, random, *place)
    return canvas
