"""Draws the sky and its clouds, at half size."""

from random import Random

from canvas import Canvas, Point, box, disc, dither, ellipse, shifted
from palette import Sheet

BAND_ENDS = (34, 68, 102, 134, 164, 192, 218, 242, 266)
BLEND_ROWS = 8
LIGHT_X, LIGHT_Y = 34, 72

# Centre, base row, width and height.
CLOUDS = ((52, 62, 84, 30), (168, 24, 46, 15), (150, 122, 62, 19), (262, 84, 104, 36),
          (372, 34, 64, 22), (420, 112, 76, 24), (12, 132, 36, 10), (322, 134, 40, 11),
          (456, 66, 28, 9))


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
    sheet = Sheet("sky", "sky")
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
    """A heap of billows on a flat base, each lit from the upper left."""
    billows = [(0.0, 0.52, 0.46), (0.2, 0.36, 0.36), (-0.2, 0.3, 0.36), (0.36, 0.14, 0.24),
               (-0.37, 0.12, 0.23), (0.06, 0.14, 0.3)]
    side = random.choice((-1, 1))
    shape: set[Point] = set(ellipse(centre, base - 1, width * 0.56, height * 0.08 + 1))
    canvas.paint((point for point in shape if point[1] < base), "2")
    for across, up, size in billows:
        x = centre + side * round((across + random.uniform(-0.03, 0.03)) * width)
        billow = set(ellipse(x, base - round(up * height), size * height * 1.3, size * height))
        shape |= billow
        lit = billow & shifted(billow, -2, -1 - height // 12)
        for point in billow:
            if point[1] < base:
                canvas.put(*point, "3" if point in lit and point[1] < base - height // 6 else "2")
    canvas.paint(((x, y) for x, y in shape if base - 1 - height // 20 <= y < base), "1")


def clouds() -> Canvas:
    canvas = Canvas(480, 140, tiling=True)
    random = Random(3)
    for place in CLOUDS:
        cloud(canvas, random, *place)
    return canvas
