"""Draws the short effects: a defeated enemy's poof, a pickup's sparkle and dust."""

import math

from burrow.draw import clip_sheet, line, shade
from burrow.sources import SOURCES
from canvas import Canvas, disc

# How far the puffs are from the centre in each frame, and their radius.
POOF = ((2, 2.6), (4, 4), (6, 4), (7.6, 3.1), (9, 2.1), (10, 1.2))
# Where the rays start and end in each frame.
RAYS = ((0, 2), (0, 5), (2, 7), (5, 7), (7, 7))


def poof_frame(step: int) -> Canvas:
    canvas = Canvas(24, 24)
    reach, radius = POOF[step]
    for puff in range(7):
        angle = (puff + step * 0.08) * math.tau / 7 - 2
        cloud = disc(12 + reach * math.cos(angle), 12 + reach * math.sin(angle),
                     radius * (1 - puff % 2 * 0.2))
        shade(canvas, set(cloud), "zXww" if step < 4 else ".xXw", 2 if step < 4 else 1)
    if step < 2:
        canvas.paint(disc(12, 12, 3 + step * 2), "Yw"[step])
    return canvas


def sparkle_frame(step: int) -> Canvas:
    canvas = Canvas(16, 16)
    start, end = RAYS[step]
    for dx, dy in ((1, 0), (0, 1), (-1, 0), (0, -1)):
        canvas.paint(line((8 + dx * start, 8 + dy * start), (8 + dx * end, 8 + dy * end)), "w")
        canvas.put(8 + dx * end, 8 + dy * end, "y")
        for reach in ((1,), (1, 2), (3, 4), (4,), (5,))[step]:
            canvas.put(8 + (dx - dy) * reach, 8 + (dx + dy) * reach, "Y")
    return canvas


def poof() -> Canvas:
    return clip_sheet([poof_frame(step) for step in range(len(POOF))])


def sparkle() -> Canvas:
    return clip_sheet([sparkle_frame(step) for step in range(len(RAYS))])


def dust() -> Canvas:
    return clip_sheet([SOURCES.sheet("things").sized(f"dust_{step}", 8, 8) for step in range(4)])
