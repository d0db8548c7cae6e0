"""A picture made of palette characters, and the ways to draw on it."""

import math
from collections.abc import Iterable, Iterator, Sequence

from source import CLEAR

OUTLINE = "#"
Point = tuple[int, int]

BAYER = ((0, 8, 2, 10), (12, 4, 14, 6), (3, 11, 1, 9), (15, 7, 13, 5))


def dither(x: int, y: int, share: float) -> bool:
    """Is true for the given share of pixels, in an even pattern that repeats every 4."""
    return BAYER[y % 4][x % 4] + 0.5 < share * 16


def ellipse(cx: float, cy: float, rx: float, ry: float) -> list[Point]:
    """Returns the pixels whose centres lie in an ellipse."""
    return [
        (x, y)
        for y in range(math.floor(cy - ry), math.ceil(cy + ry))
        for x in range(math.floor(cx - rx), math.ceil(cx + rx))
        if ((x + 0.5 - cx) / rx) ** 2 + ((y + 0.5 - cy) / ry) ** 2 <= 1
    ]


def disc(cx: float, cy: float, radius: float) -> list[Point]:
    return ellipse(cx, cy, radius, radius)


def box(left: int, top: int, width: int, height: int) -> list[Point]:
    return [(x, y) for y in range(top, top + height) for x in range(left, left + width)]


def rounded_box(left: int, top: int, width: int, height: int, radius: int) -> list[Point]:
    def is_inside(x: int, y: int) -> bool:
        dx = max(abs(x + 0.5 - left - width / 2) - (width / 2 - radius), 0)
        dy = max(abs(y + 0.5 - top - height / 2) - (height / 2 - radius), 0)
        return math.hypot(dx, dy) <= radius

    return [point for point in box(left, top, width, height) if is_inside(*point)]


def shifted(points: Iterable[Point], dx: int, dy: int) -> set[Point]:
    return {(x + dx, y + dy) for x, y in points}


def grown(points: set[Point]) -> set[Point]:
    """Returns a shape with one more pixel on every side, as for an outline."""
    return points.union(*(shifted(points, *step) for step in ((1, 0), (-1, 0), (0, 1), (0, -1))))


class Canvas:
    """Drawing is clipped at the edges, except that a tiling canvas wraps from right to left."""

    def __init__(self, width: int, height: int, fill: str = CLEAR, tiling: bool = False) -> None:
        self.width = width
        self.height = height
        self.tiling = tiling
        self.rows = [[fill] * width for _ in range(height)]

    @staticmethod
    def from_rows(rows: Sequence[Sequence[str]]) -> "Canvas":
        canvas = Canvas(len(rows[0]), len(rows))
        canvas.rows = [list(row) for row in rows]
        return canvas

    @staticmethod
    def strip(frames: Sequence["Canvas"]) -> "Canvas":
        """Lays frames of one size side by side."""
        canvas = Canvas(frames[0].width * len(frames), frames[0].height)
        for index, frame in enumerate(frames):
            canvas.stamp(frame, index * frames[0].width, 0)
        return canvas

    def contains(self, x: int, y: int) -> bool:
        return 0 <= y < self.height and (self.tiling or 0 <= x < self.width)

    def get(self, x: int, y: int) -> str:
        return self.rows[y][x % self.width] if self.contains(x, y) else CLEAR

    def put(self, x: int, y: int, ink: str) -> None:
        if self.contains(x, y):
            self.rows[y][x % self.width] = ink

    def paint(self, points: Iterable[Point], ink: str) -> None:
        for x, y in points:
            self.put(x, y, ink)

    def inked(self) -> Iterator[Point]:
        return (point for point in box(0, 0, self.width, self.height) if self.get(*point) != CLEAR)

    def stamp(self, other: "Canvas", left: int, top: int) -> None:
        for x, y in other.inked():
            self.put(left + x, top + y, other.rows[y][x])

    def stand(self, other: "Canvas", centre: int, bottom: int) -> None:
        """Stamps a picture by the middle of its lower edge."""
        self.stamp(other, centre - other.width // 2, bottom - other.height)

    def mirrored(self) -> "Canvas":
        return Canvas.from_rows([row[::-1] for row in self.rows])

    def flipped(self) -> "Canvas":
        return Canvas.from_rows(self.rows[::-1])

    def doubled(self) -> "Canvas":
        wide = [[ink for ink in row for _ in range(2)] for row in self.rows]
        return Canvas.from_rows([row for row in wide for _ in range(2)])
