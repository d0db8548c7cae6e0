"""Shapes, shading and outlines that Burrow's drawings share."""

import math
from collections.abc import Sequence
from itertools import pairwise

from canvas import OUTLINE, Canvas, Point, disc, grown, shifted
from source import CLEAR

Spot = tuple[float, float]


def polygon(corners: Sequence[Spot]) -> set[Point]:
    """Returns the pixels whose centres lie in a polygon."""
    points: set[Point] = set()
    edges = list(pairwise([*corners, corners[0]]))
    heights = [y for _, y in corners]
    for y in range(math.floor(min(heights)), math.ceil(max(heights))):
        crossings = sorted(ax + (y + 0.5 - ay) * (bx - ax) / (by - ay)
                           for (ax, ay), (bx, by) in edges if (ay <= y + 0.5) != (by <= y + 0.5))
        for left, right in zip(crossings[::2], crossings[1::2]):
            points.update((x, y) for x in range(math.ceil(left - 0.5), math.ceil(right - 0.5)))
    return points


def line(start: Point, end: Point) -> set[Point]:
    (ax, ay), (bx, by) = start, end
    steps = max(abs(bx - ax), abs(by - ay), 1)
    return {(ax + round((bx - ax) * step / steps), ay + round((by - ay) * step / steps))
            for step in range(steps + 1)}


def limb(start: Spot, bend: Spot, end: Spot, first: float, last: float) -> set[Point]:
    """Returns a curve whose radius goes from first to last."""
    steps = round(math.dist(start, bend) + math.dist(bend, end)) + 1
    points: set[Point] = set()
    for step in range(steps + 1):
        t = step / steps
        x, y = ((1 - t) ** 2 * a + 2 * t * (1 - t) * b + t * t * c
                for a, b, c in zip(start, bend, end))
        points.update(disc(x, y, first + (last - first) * t))
    return points


def rim(shape: set[Point], dx: int, dy: int) -> set[Point]:
    """Returns the part of a shape that a step would leave: rim(shape, 0, -1) is its top."""
    return shape - shifted(shape, -dx, -dy)


def shade(canvas: Canvas, shape: set[Point], inks: str, depth: int = 1) -> None:
    """Paints a shape lit from the upper left. The inks are its outline, shade, body and light."""
    if inks[0] != CLEAR:
        canvas.paint(grown(shape), inks[0])
    canvas.paint(shape, inks[2])
    canvas.paint(rim(shape, depth, depth), inks[1])
    canvas.paint(rim(shape, -1, -1) - rim(shape, 1, 1), inks[3])


def outlined(canvas: Canvas, ink: str = OUTLINE) -> Canvas:
    """Draws a line around everything on a canvas, and returns it."""
    shape = set(canvas.inked())
    canvas.paint(grown(shape) - shape, ink)
    return canvas


def overlay(canvas: Canvas, part: Canvas, left: int, top: int, seam: str) -> None:
    """Stamps a part, with a line of the seam's ink where it meets what is already there."""
    edge = grown(shifted(part.inked(), left, top))
    canvas.paint([point for point in edge if canvas.get(*point) != CLEAR], seam)
    canvas.stamp(part, left, top)


def recoloured(canvas: Canvas, old: str, new: str) -> Canvas:
    swaps = dict(zip(old, new))
    return Canvas.from_rows([[swaps.get(ink, ink) for ink in row] for row in canvas.rows])


def cropped(canvas: Canvas, left: int, top: int, width: int, height: int) -> Canvas:
    return Canvas.from_rows([[canvas.get(left + x, top + y) for x in range(width)]
                             for y in range(height)])


def standing(picture: Canvas, width: int, height: int) -> Canvas:
    """Returns a frame with a picture in the middle of its lower edge."""
    frame = Canvas(width, height)
    frame.stand(picture, width // 2, height)
    return frame


def clip_sheet(*clips: Sequence[Canvas]) -> Canvas:
    """Lays out frames of one size, one clip to a row."""
    width, height = clips[0][0].width, clips[0][0].height
    sheet = Canvas(width * max(map(len, clips)), height * len(clips))
    for row, clip in enumerate(clips):
        sheet.stamp(Canvas.strip(clip), 0, row * height)
    return sheet
