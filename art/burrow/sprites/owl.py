"""Animates the owl. The top of its head is flat, and is the top of its hit box."""

import math

from burrow.draw import clip_sheet, limb, polygon, recoloured, rim, shade
from burrow.sources import SOURCES
from canvas import Canvas, box, disc, ellipse, grown, rounded_box

SIZE = 48
HEAD_TOP = 17
# How far the wings point above the level through one beat, in degrees.
WING_BEAT = (60, 36, 5, -38, -10, 30)


def wing(angle: float) -> Canvas:
    """The left wing: a fan of long feathers with gold tips, under short ones."""
    canvas = Canvas(SIZE, SIZE)

    def along(degrees: float, length: float) -> tuple[float, float]:
        turn = math.radians(degrees)
        return 14 - min(math.cos(turn) * length, 10.8), 32 - math.sin(turn) * length

    span = 15 + max(angle, 0) * 0.13
    for index in (3, 2, 1, 0):
        degrees, length = angle - index * 17, span - index * (span - 10) / 3.5
        tip = along(degrees, length)
        feather = limb((14, 33), along(degrees - 12, length * 0.6), tip, 2.6, 1.7)
        shade(canvas, feather, "MmvV")
        canvas.paint(feather & set(disc(*tip, 2.6)), "y")
    shade(canvas, limb((15, 33), along(angle - 25, 5), along(angle - 8, span * 0.45), 4, 2.4),
          "MvVV")
    shape = set(canvas.inked())
    for step in ((1, 0), (-1, 0), (0, 1), (0, -1)):
        canvas.paint(rim(shape, *step), "#")
    return canvas


def body(canvas: Canvas) -> None:
    trunk = set(ellipse(24, 35, 12.5, 10))
    shade(canvas, trunk, "#mvV", 2)
    breast = set(ellipse(25, 37, 8, 7.5)) & trunk
    shade(canvas, breast, ".fFF", 2)
    for x, y in ((20, 39), (25, 40), (29, 38), (22, 42)):
        canvas.paint({(x - 1, y), (x, y + 1), (x + 1, y)} & breast, "e")
    for x in (17, 27):
        talons = SOURCES.sheet("owl")["talons"]
        canvas.paint(grown(set(box(x, 44, 5, 2))), "#")
        canvas.stamp(talons, x, 44)


def head(canvas: Canvas, eyes: str, beak: str, top: int) -> None:
    sheet = SOURCES.sheet("owl")
    skull = set(rounded_box(10, top, 28, 19, 7)) | set(box(11, top, 26, 6))
    tuft = polygon([(7.5, top - 4.5), (17, top + 0.5), (11, top + 6)])
    skull |= tuft | {(SIZE - 1 - x, y) for x, y in tuft}
    shade(canvas, skull, "#mvV", 2)
    canvas.paint(rim(skull, 0, -2) & set(box(0, 0, SIZE, top + 2)), "V")
    face = set(disc(19, top + 10.5, 7) + disc(31, top + 10.5, 7)) & skull
    canvas.paint(grown(face) & skull, "m")
    shade(canvas, face, ".fFw")
    canvas.stamp(sheet[f"eye_{eyes}"], 14, top + 4)
    canvas.stamp(sheet[f"eye_{eyes}"].mirrored(), 26, top + 4)
    canvas.stamp(sheet[f"beak_{beak}"], 22, top + 12)


def owl(angle: float, eyes: str = "glare", beak: str = "shut", sink: int = 0) -> Canvas:
    canvas = wing(angle)
    canvas.stamp(canvas.mirrored(), 0, 0)
    body(canvas)
    head(canvas, eyes, beak, HEAD_TOP + sink)
    solid = {point for point in canvas.inked() if canvas.get(*point) not in "#M"}
    canvas.paint(grown(solid) - set(canvas.inked()), "#")
    return canvas


def boss() -> Canvas:
    hurt = [owl(-20, "shut", "open", 4), recoloured(owl(20, "shut", "open", 2), "VvmM", "wPpq")]
    for frame, stars in zip(hurt, (((13, 11), (25, 14), (35, 10)), ((16, 9), (27, 7), (34, 12)))):
        for star in stars:
            shade(frame, grown({star}), "#yYY")
    fire = [owl(60, "wide", "open"), owl(40, "wide", "open", 1)]
    shade(fire[1], set(disc(25, 37, 3)), "RyYw")
    return clip_sheet([owl(angle) for angle in WING_BEAT], hurt, fire)
