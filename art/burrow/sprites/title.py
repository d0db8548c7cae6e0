"""Draws the logo and the window icon."""

from burrow.draw import cropped, outlined, rim
from burrow.sources import SOURCES
from burrow.sprites.rabbit import portrait
from canvas import Canvas, Point, disc, dither, ellipse, grown, rounded_box, shifted

# Each letter, with its left and top.
LETTERS = (("B", 3, 13), ("U", 33, 15), ("R", 61, 13), ("R", 90, 15), ("O", 120, 14),
           ("W", 157, 13))
FRINGE = (0, 1, 2, 2, 1, 0, 0, 2, 3, 3, 2, 0, 1)


def smoothed(letter: Canvas) -> set[Point]:
    """Doubles a letter, and lets each pixel follow the majority around it."""
    shape = set(letter.doubled().inked())
    around = disc(0.5, 0.5, 2.3)
    return {(x, y) for x, y in grown(shape)
            if sum((x + dx, y + dy) in shape for dx, dy in around) * 2 > len(around)}


def letter_face(canvas: Canvas, face: set[Point], top: int) -> None:
    """Carrot-coloured, bevelled, and with turf on top."""
    for x, y in face:
        canvas.put(x, y, "o" if dither(x, y, (y - top - 18) / 6) else "y")
    canvas.paint(rim(face, -1, -1), "Y")
    canvas.paint(rim(face, 1, 2), "t")
    grass = {(x, y) for x, y in face | rim(grown(face), 0, -1) if y < top + 5 + FRINGE[x % 13]}
    canvas.paint(shifted(grass, 0, 2) & face, "o")
    canvas.paint(grown(grass) & face, "h")
    canvas.paint(grass, "G")
    canvas.paint(rim(grass, 0, 2), "g")
    canvas.paint(rim(grass, 0, -2) - rim(grass, 0, 1), "L")


def logo() -> Canvas:
    canvas = Canvas(200, 56)
    letters, things = SOURCES.sheet("logo"), SOURCES.sheet("things")
    for name, x, y in (("tuft", 7, 9), ("daisy", 16, 8), ("tuft", 52, 11), ("daisy", 72, 8),
                       ("tuft", 97, 11), ("tuft", 159, 9), ("daisy", 190, 8)):
        canvas.stamp(things[name], x, y)
    canvas.paint(disc(138, 31, 14), "U")
    canvas.paint(disc(139, 34, 11), "#")
    for name, left, top in LETTERS:
        face = shifted(smoothed(letters[name]), left, top)
        side = shifted(face, 0, 1) | shifted(face, 0, 3)
        canvas.paint(grown(face | side), "#")
        canvas.paint(side, "u")
        canvas.paint(rim(side, 0, 1), "U")
        letter_face(canvas, face, top)
    rabbit = portrait()
    hole = shifted(disc(138, 31, 11), -122, -15)
    for x, y in rabbit.inked():
        if y < 16 or (x, y) in hole:
            canvas.put(122 + x, 15 + y, rabbit.get(x, y))
    shape = set(outlined(canvas).inked())
    wide = grown(grown(grown(shape)))
    outside = grown(wide) - wide
    canvas.paint(wide - grown(grown(grown(outside))) - shape, "#")
    return outlined(canvas, "F")


def icon() -> Canvas:
    canvas = Canvas(32, 32)
    tile = set(rounded_box(1, 1, 30, 30, 6))
    canvas.paint(tile, "B")
    canvas.paint(tile & set(disc(16, 17, 12.5)), "c")
    canvas.paint(tile & set(ellipse(16, 33, 24, 10)), "L")
    canvas.paint(tile & set(ellipse(16, 34, 24, 9)), "G")
    canvas.paint(ellipse(16, 27, 10, 3), "u")
    canvas.paint(ellipse(16, 27, 8.5, 2), "#")
    canvas.stamp(cropped(portrait(), 0, 0, 32, 26), 0, 2)
    return outlined(canvas)
