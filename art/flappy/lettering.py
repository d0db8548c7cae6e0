"""Gives the flat shapes of grids/lettering.txt their shading, depth and outline."""

from canvas import OUTLINE, Canvas, Point, disc, grown, shifted
from flappy.sources import SOURCES

SPACE_WIDTH = 5


def solid(face: set[Point], depth: int) -> set[Point]:
    return face.union(*(shifted(face, 0, step) for step in range(1, depth + 1)))


def emboss(canvas: Canvas, face: set[Point], depth: int, horizon: int) -> None:
    """Draws a block letter that is lit from above and changes tone at the horizon row."""
    block = solid(face, depth)
    canvas.paint(grown(block), OUTLINE)
    canvas.paint(block, "1")
    for x, y in face:
        if (x, y - 1) not in face or (y < horizon and (x - 1, y) not in face):
            ink = "5"
        elif (x, y + 1) not in face:
            ink = "2"
        else:
            ink = "4" if y < horizon or (y == horizon and x % 2) else "3"
        canvas.put(x, y, ink)


def border(canvas: Canvas, shape: set[Point]) -> None:
    """Backs a shape with dark and rims it with cream, so that it reads on any scenery."""
    pen = disc(0.5, 0.5, 6.5)
    swollen = {point for step in pen for point in shifted(shape, *step)}
    without_crevices = swollen.intersection(*(shifted(swollen, *step) for step in pen))
    canvas.paint(grown(without_crevices), "C")
    canvas.paint(without_crevices, OUTLINE)


def heading(text: str) -> Canvas:
    sheet = SOURCES.sheet("lettering")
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
    border(canvas, grown(solid(face, 2)))
    emboss(canvas, face, depth=1, horizon=13)
    return canvas


def logo() -> Canvas:
    """The letters bob up and down like the bird."""
    sheet = SOURCES.sheet("lettering")
    places = (("F", 6, 7), ("l", 32, 4), ("a", 46, 7), ("p", 74, 4), ("p", 102, 7), ("y", 130, 4))
    faces = [shifted(sheet[f"logo_{letter}"].inked(), x, y) for letter, x, y in places]
    canvas = Canvas(160, 56)
    border(canvas, grown(grown(solid(set().union(*faces), 3))))
    for face, (_, _, top) in zip(faces, places):
        emboss(canvas, face, depth=2, horizon=top + 20)
    return canvas


def digit(value: int) -> Canvas:
    face = shifted(SOURCES.sheet("lettering").sized(str(value), 12, 17).inked(), 1, 1)
    canvas = Canvas(14, 20)
    block = solid(face, 1)
    canvas.paint(grown(block), OUTLINE)
    for x, y in face:
        canvas.put(x, y, "z" if (x, y + 1) not in face else "w" if y < 11 else "x")
    return canvas


def digits() -> Canvas:
    return Canvas.strip([digit(value) for value in range(10)])
