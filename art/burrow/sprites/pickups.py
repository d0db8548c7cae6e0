"""Draws the gem, the apple, the hearts and the star."""

import math

from burrow.draw import clip_sheet, outlined, polygon
from burrow.sources import SOURCES
from canvas import Canvas, box


def gem_frame(step: int) -> Canvas:
    """A six-sided stone. Six steps turn it by one facet."""
    canvas = Canvas(16, 16)
    canvas.paint(polygon([(5, 3), (11, 3), (14.4, 7.5), (8, 15.8), (1.6, 7.5)]), "B")
    stone = set(canvas.inked())
    for facet in range(-3, 3):
        angles = [max(-90, min(90, facet * 60 + step * 10 + turn)) for turn in (30, 90)]
        left, right = (math.sin(math.radians(angle)) for angle in angles)
        tone = min(int((left + right + 2.1) * 0.8), 2)
        crown = [(8 + left * 3.5, 3), (8 + right * 3.5, 3), (8 + right * 7, 7), (8 + left * 7, 7)]
        canvas.paint(polygon(crown) & stone, "wCc"[tone])
        canvas.paint(polygon([(8 + left * 7, 7), (8 + right * 7, 7), (8, 16.5)]) & stone,
                     "cBb"[tone])
    outlined(canvas)
    if step < 3:
        reach = (1, 2, 1)[step]
        canvas.paint(box(12 - reach, 4, 2 * reach + 1, 1), "w")
        canvas.paint(box(12, 4 - reach, 1, 2 * reach + 1), "w")
    return canvas


def gem() -> Canvas:
    return clip_sheet([gem_frame(step) for step in range(6)])


def fruit() -> Canvas:
    frames = [Canvas(16, 16) for _ in range(4)]
    for frame, lift in zip(frames, (0, 1, 2, 1)):
        frame.stand(SOURCES.sheet("things")["apple"], 8, 15 - lift)
    return clip_sheet([outlined(frame) for frame in frames])


def heart() -> Canvas:
    sheet = SOURCES.sheet("things")
    return clip_sheet([sheet.sized(name, 12, 12) for name in ("heart", "heart_empty")])


def star() -> Canvas:
    return SOURCES.sheet("gadgets").sized("star", 12, 12)
