"""Gives the flat shapes of grids/lettering.txt their shading, depth and outline."""

from canvas import OUTLINE, Canvas, Point, grown, shifted
from palette import Sheet

SPACE_WIDTH = 5


def solid(face: set[Point], depth: int) -> set[Point]:
    return face.union(*(shifted(face, 0, step) for step in range(1, depth + 1)))


def emboss(canvas: Canvas, face: set[Point], depth: int, horizon: int) -> None:
    """Draws a block letter that is lit from above and changes tone at the horizon row."""
    block = solid(face, depth)
    canvas.paint(grown(block), OUTLINE)
    canvas.paint(block, "1")
    for x, y in face:
        if (x, y - 1) not in face:
            ink = "5"
        elif (x, y + 1) not in face or (x + 1, y) not in face:
            ink = "2"
        elif (x - 1, y) not in face:
            ink = "5" if y < horizon else "4"
        else:
            ink = "4" if y < horizon or (y == horizon and x % 2) else "3"
        canvas.put(x, y, ink)


def heading(text: str) -> Canvas:
    sheet = Sheet("lettering")
    face: set[Point] = set()
    x = 0
    for letter in text:
        if letter == " ":
            x += SPACE_WIDTH
        else:
            face |= shifted(sheet[letter].inked(), x, 0)
            x += sheet[letter].width + 2
    canvas = Canvas(140, 28)
    face = shifted(face, (canvas.width - x + 2) // 2, 2)
    canvas.paint(grown(grown(solid(face, 2))), OUTLINE)
    emboss(canvas, face, depth=2, horizon=12)
    return canvas


def logo() -> Canvas:
    """The letters bob up and down like the bird, inside a shared cream border."""
    sheet = Sheet("lettering")
    places = (("F", 7, 6), ("l", 34, 3), ("a", 48, 6), ("p", 75, 3), ("p", 102, 5), ("y", 129, 3))
    faces = [shifted(sheet[f"logo_{letter}"].inked(), x, y) for letter, x, y in places]
    canvas = Canvas(160, 56)
    outline = grown(grown(solid(set().union(*faces), 3)))
    canvas.paint(grown(outline), "C")
    canvas.paint(outline, OUTLINE)
    for face, (_, _, top) in zip(faces, places):
        emboss(canvas, face, depth=3, horizon=top + 20)
    return canvas


def digit(value: int) -> Canvas:
    face = shifted(Sheet("lettering").sized(str(value), 12, 17).inked(), 1, 1)
    canvas = Canvas(14, 20)
    block = solid(face, 1)
    canvas.paint(grown(block), OUTLINE)
    for x, y in face:
        canvas.put(x, y, "z" if (x, y + 1) not in face else "w" if y < 11 else "x")
    return canvas


def digits() -> Canvas:
    return Canvas.strip([digit(value) for value in range(10)])
