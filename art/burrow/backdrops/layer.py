"""A backdrop's canvas, with ways to draw that are quick on large areas."""

import math
from collections.abc import Sequence
from functools import cache
from itertools import groupby
from random import Random

from canvas import Canvas, dither
from source import CLEAR

WIDTH, HEIGHT = 512, 288


@cache
def runs(picture: Canvas) -> list[tuple[int, int, list[str]]]:
    """Returns each unbroken stretch of ink, with its x and y."""
    found = []
    for y, row in enumerate(picture.rows):
        x = 0
        for is_clear, group in groupby(row, CLEAR.__eq__):
            inks = list(group)
            if not is_clear:
                found.append((x, y, inks))
            x += len(inks)
    return found


def wave(seed: int, level: float, *terms: tuple[int, float]) -> list[float]:
    """Returns a y for each column: a sum of sines, each given by its cycles and amplitude."""
    random = Random(seed)
    phases = [random.random() for _ in terms]
    return [level + sum(size * math.sin((x * cycles / WIDTH + phase) * math.tau)
                        for (cycles, size), phase in zip(terms, phases)) for x in range(WIDTH)]


def scattered(random: Random, count: int) -> list[int]:
    """Returns columns spread loosely over the width, in no order."""
    columns = [round((index + random.random() * 0.7) * WIDTH / count) % WIDTH
               for index in range(count)]
    random.shuffle(columns)
    return columns


class Layer(Canvas):
    def __init__(self) -> None:
        super().__init__(WIDTH, HEIGHT, tiling=True)

    def run(self, left: int, y: int, inks: list[str]) -> None:
        if 0 <= y < HEIGHT:
            left %= WIDTH
            fits = min(len(inks), WIDTH - left)
            self.rows[y][left:left + fits] = inks[:fits]
            self.rows[y][:len(inks) - fits] = inks[fits:]

    def span(self, left: float, right: float, y: int, ink: str) -> None:
        self.run(round(left), y, [ink] * (round(right) - round(left)))

    def column(self, x: int, top: float, bottom: float, ink: str) -> None:
        x %= WIDTH
        for row in self.rows[max(round(top), 0):max(round(bottom), 0)]:
            row[x] = ink

    def oval(self, x: float, y: float, rx: float, ry: float, ink: str) -> None:
        for row in range(math.floor(y - ry), math.ceil(y + ry)):
            half = rx * math.sqrt(max(1 - ((row + 0.5 - y) / ry) ** 2, 0))
            self.span(x - half, x + half, row, ink)

    def paste(self, picture: Canvas, x: int, y: float) -> None:
        """Stamps a picture by its centre. The picture must not change afterwards."""
        left, top = x - picture.width // 2, round(y) - picture.height // 2
        for dx, dy, inks in runs(picture):
            self.run(left + dx, top + dy, inks)

    def land(self, skyline: Sequence[float], ink: str) -> None:
        for x, top in enumerate(skyline):
            self.column(x, top, HEIGHT, ink)

    def fade(self, top: int, rows: int, ink: str) -> None:
        """Dissolves what is drawn into one ink, which it stays down to the bottom edge."""
        for y in range(top, top + rows):
            row = self.rows[y]
            for phase in range(4):
                if dither(phase, y, (y - top + 1) / rows):
                    row[phase::4] = [old if old == CLEAR else ink for old in row[phase::4]]
        for y in range(top + rows, HEIGHT):
            self.rows[y] = [ink] * WIDTH
