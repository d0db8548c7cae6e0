"""Assembles the things in play: birds, particles, pipes and the ground."""

import math
from random import Random

from canvas import Canvas, box
from flappy.sources import SOURCES

WING_POSES = ("up", "middle", "down")


def bird_frame(pose: str, wide: bool = False) -> Canvas:
    sheet = SOURCES.sheet("bird", "bird")
    if wide:
        frame = sheet.sized("wide_body", 34, 24)
        frame.stamp(sheet[f"wide_wing_{pose}"], 6, 2)
    else:
        frame = sheet.sized("body", 24, 24)
        frame.stamp(sheet[f"wing_{pose}"], 0, 2)
    return frame


def bird(wide: bool) -> Canvas:
    return Canvas.strip([bird_frame(pose, wide) for pose in WING_POSES])


def effect(name: str, frames: int, size: int) -> Canvas:
    sheet = SOURCES.sheet("effects")
    return Canvas.strip([sheet.sized(f"{name}_{index}", size, size) for index in range(frames)])


def pipe() -> Canvas:
    return SOURCES.sheet("pipe", "pipe").sized("pipe", 39, 32)


def pipe_cap() -> Canvas:
    return SOURCES.sheet("pipe", "pipe").sized("cap", 39, 12)


def hero() -> Canvas:
    return SOURCES.sheet("hero", "hero").sized("hero", 16, 16)


def ground() -> Canvas:
    """Turf over wavy layers of soil, with stones and roots."""
    sheet = SOURCES.sheet("ground", "ground")
    canvas = Canvas(48, 40, "b", tiling=True)
    for depth, ink, phase in ((13, "d", 0.0), (21, "b", 2.0), (23, "d", 2.4), (27, "b", 4.0),
                              (35, "a", 1.0)):
        for x in range(canvas.width):
            top = depth + round(1.2 * math.sin(x * math.tau / 24 + phase))
            canvas.paint(box(x, top, 1, canvas.height), ink)
    random = Random(4)
    for x in range(0, canvas.width * 3, 7):
        y = random.randrange(14, 36)
        canvas.paint(box(x, y, 2, 1), {"d": "e", "b": "d"}.get(canvas.get(x, y), "b"))
    canvas.stamp(sheet.sized("turf", 48, 12), 0, 0)
    for name, x, y in (("stone", 6, 15), ("pebble", 37, 17), ("root", 25, 11), ("pebble", 18, 26),
                       ("stone", 31, 29), ("pebble", 3, 33)):
        canvas.stamp(sheet[name], x, y)
    return canvas
