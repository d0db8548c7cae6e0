"""Draws the adventure's tiles."""

from collections.abc import Callable
from functools import cache
from random import Random

from adventure.sources import SOURCES
from adventure.sprites import SIDE
from burrow.draw import cropped, outlined, polygon, recoloured, rim, shade
from burrow.foliage import clump, place
from canvas import Canvas, Point, box, disc, ellipse, grown, rounded_box, shifted

COLUMNS = 16
# A joining tile comes in 16 forms. Bit n of a form is set if the same thing lies at SIDES[n].
SIDES = ((0, -1), (1, 0), (0, 1), (-1, 0))
CELL = box(0, 0, SIDE, SIDE)
FLOOR_VARIANTS = 4


def patch(form: int, inset: int, radius: int) -> set[Point]:
    """Returns a rounded shape that runs on past the tile at each joined side."""
    top, right, bottom, left = (-SIDE if form >> bit & 1 else inset for bit in range(4))
    return set(rounded_box(left, top, SIDE - left - right, SIDE - top - bottom, radius))


def ragged(shape: set[Point]) -> set[Point]:
    edge = rim(shape, 1, 0) | rim(shape, -1, 0) | rim(shape, 0, 1) | rim(shape, 0, -1)
    return shape - {(x, y) for x, y in edge if (x + y) % SIDE in (2, 3, 4, 9, 10, 13)}


def specks(canvas: Canvas, on: str, inks: str, seed: int) -> Canvas:
    random = Random(seed)
    for ink in inks:
        dash = box(random.randrange(15), random.randrange(16), random.randrange(1, 3), 1)
        canvas.paint([point for point in dash if canvas.get(*point) == on], ink)
    return canvas


def strewn(canvas: Canvas, name: str, *places: Point) -> Canvas:
    for x, y in places:
        canvas.stamp(SOURCES.sheet("scenery")[name], x, y)
    return canvas


def grass(variant: int) -> Canvas:
    tufts = {2: [(2, 3)], 3: [(9, 2), (4, 10)]}.get(variant, [])
    return strewn(specks(Canvas(SIDE, SIDE, "4"), "4", "5555", variant), "tuft", *tufts)


def earth(variant: int) -> Canvas:
    pebbles = [(7, 8)] if variant == 3 else []
    return strewn(specks(Canvas(SIDE, SIDE, "B"), "B", "ACACA", variant), "pebble", *pebbles)


def slab(variant: int) -> Canvas:
    canvas = Canvas(SIDE, SIDE, "g")
    canvas.paint(rounded_box(0, 0, 15, 15, 2), "h")
    canvas.paint(box(1, 0, 5, 1) + box(0, 1, 1, 4), "i")
    if variant == 3:
        canvas.paint([(14, 6), (13, 7), (12, 7), (11, 8), (11, 9), (10, 10)], "g")
    return specks(canvas, "h", "gi"[:variant], variant)


def shaded(floor: Canvas) -> Canvas:
    """The floor just south of a wall."""
    floor.stamp(recoloured(cropped(floor, 0, 0, SIDE, 3), "45BCghi", "34ABfgh"), 0, 0)
    return floor


def path(form: int) -> Canvas:
    canvas, shape = grass(0), ragged(patch(form, 1, 6))
    canvas.paint(shape, "d")
    canvas.paint(rim(shape, 0, -1) | rim(shape, -1, 0), "c")
    return specks(canvas, "d", "eceec", form)


def carpet(form: int) -> Canvas:
    canvas = slab(0)
    for inset, ink in ((1, "p"), (2, "o"), (3, "p"), (4, "q")):
        canvas.paint(patch(form, inset, 0), ink)
    canvas.paint([(x, y) for x, y in CELL if abs(x - 7.5) + abs(y - 7.5) == 3], "p")
    return canvas


def water(form: int) -> Canvas:
    canvas, shape = Canvas(SIDE, SIDE), patch(form, 1, 7)
    canvas.paint(grown(shape), "2")
    canvas.paint(shape, "l")
    canvas.paint(rim(shape, 0, 1) | rim(shape, 1, 0) | rim(shape, -1, 0), "m")
    for depth, ink in ((5, "k"), (3, "a"), (2, "b")):
        canvas.paint(rim(shape, 0, -depth), ink)
    x, y = 4 + form % 5, 7 + form % 4
    canvas.paint([(x, y), (x + 1, y + 1), (x + 2, y + 1), (x + 3, y)], "m")
    return specks(canvas, "l", "nm", form)


def pool(form: int) -> Canvas:
    """Water with a bank of stone."""
    return recoloured(water(form), "2ab", "jfg")


def hedge(form: int) -> Canvas:
    canvas, shape = Canvas(SIDE, SIDE), ragged(patch(form, 1, 5))
    leaves = Canvas(SIDE, SIDE, "2")
    for x, y in ((1, 1), (7, 0), (12, 2), (4, 5), (10, 6), (0, 9), (14, 8), (6, 10), (11, 12),
                 (2, 13)):
        for ink, points in (("1", box(1, 3, 3, 1)), ("3", disc(2, 1.5, 2.1)),
                            ("4", box(1, 0, 2, 1))):
            leaves.paint([((x + dx) % SIDE, (y + dy) % SIDE) for dx, dy in points], ink)
    lit, dark = recoloured(leaves, "1234", "3456"), recoloured(leaves, "1234", "1123")
    canvas.paint(grown(shape), "#")
    for part, source in ((shape, leaves), (rim(shape, 0, -2) | rim(shape, -1, 0), lit),
                         (rim(shape, 0, 5) | rim(shape, 1, 0), dark)):
        for x, y in part:
            canvas.put(x, y, source.get(x, y))
    return canvas


def bricks(width: int, height: int, inks: str) -> Canvas:
    canvas = Canvas(SIDE, SIDE, inks[0], tiling=True)
    for y in range(0, SIDE, height):
        for x in range(y // height % 2 * width // 2, SIDE, width):
            canvas.paint(box(x, y, width - 1, height - 1), inks[1])
            canvas.paint(box(x, y, width - 3, 1), inks[2])
    return canvas


def wall(form: int) -> Canvas:
    """Its top, and where nothing joins it to the south, its face."""
    canvas, shape = Canvas(SIDE, SIDE, "#"), patch(form, 1, 0)
    face, paving, courses = rim(shape, 0, 11), bricks(8, 8, "hij"), bricks(8, 4, "fgh")
    for x, y in shape:
        canvas.put(x, y, (courses if (x, y) in face else paving).get(x, y))
    canvas.paint(rim(shape - face, 0, 1) | rim(shape - face, 0, -1) | rim(shape - face, -1, 0), "j")
    return canvas


def rock(form: int) -> Canvas:
    canvas, shape = Canvas(SIDE, SIDE), ragged(patch(form, 1, 6))
    face = rim(shape, 0, 9)
    canvas.paint(grown(shape), "#")
    canvas.paint(shape, "f")
    for x, y, radius in ((4, 4, 3.4), (12, 7, 3), (6, 12, 2.6)):
        stone = set(ellipse(x, y, radius + 0.6, radius - 0.4))
        canvas.paint((stone - shifted(stone, 1, 2)) & shape, "g")
    top = shape - face
    canvas.paint(rim(top, 0, -2) | rim(top, -2, 0) | rim(top, 2, 0), "g")
    canvas.paint(rim(top, 0, -1) | rim(top, -1, 0), "h")
    boulders = Canvas(SIDE, SIDE, "f", tiling=True)
    for x, y, across, inks in ((7, 13, 4, "#fgh"), (15, 13, 3.5, "#fgh"), (3, 9, 4.5, "fghi"),
                               (12, 8, 3.5, "fghi")):
        shade(boulders, set(ellipse(x, y, across, 3)), inks)
    for x, y in face:
        canvas.put(x, y, boulders.get(x, y))
    return canvas


def tree() -> Canvas:
    canvas = Canvas(32, 32)
    canvas.paint(ellipse(16, 28, 14, 4), "3")
    shade(canvas, polygon([(13, 18), (19, 18), (19, 27), (23, 30), (9, 30), (13, 27)]), "#abc", 2)
    place(canvas, clump(14, 10, "#12356", 3), 15, 13)
    return canvas


def house() -> Canvas:
    canvas = Canvas(64, 48)
    canvas.paint(box(2, 24, 60, 23), "e")
    canvas.paint(box(2, 27, 60, 3), "d")
    for x in (2, 22, 40, 60):
        canvas.paint(box(x, 24, 2, 20), "b")
    for x, y in box(2, 43, 60, 4):
        canvas.put(x, y, "g" if y == 46 or x % 6 == 0 else "i" if y == 43 else "h")
    for x, y in polygon([(5, 3), (59, 3), (63.5, 27), (0.5, 27)]):
        across, down = (x + (y - 3) // 4 * 3) % 6, (y - 3) % 4
        joint = across == 0 or down == 3 or (down == 2 and across == 5)
        canvas.put(x, y, "p" if joint else "r" if across < 3 and down == 0 else "q")
    canvas.paint(box(5, 3, 54, 1), "r")
    canvas.paint(box(1, 27, 62, 1), "a")
    shade(canvas, set(box(46, 1, 7, 10)), "#hij")
    canvas.paint(box(47, 2, 5, 2), "f")
    return strewn(strewn(outlined(canvas), "window", (8, 31), (46, 31)), "house_door", (26, 33))


def dais() -> Canvas:
    canvas = Canvas(64, 48)
    for y, across, down in ((23, 31, 20), (21, 22, 14)):
        top = set(ellipse(32, y, across, down))
        shade(canvas, top | shifted(top, 0, 3), "#ggh")
        shade(canvas, top, ".jij")
    for across, ink in ((15, "y"), (14, "k")):
        canvas.paint(ellipse(32, 21, across, across - 5.5), ink)
    canvas.paint([(22, 19), (25, 25), (41, 18), (39, 25), (27, 15), (43, 22)], "n")
    return canvas


FLOORS: dict[str, Callable[[int], Canvas]] = {"grass": grass, "earth": earth, "slab": slab}
JOINING: dict[str, Callable[[int], Canvas]] = {
    "path": path, "carpet": carpet, "water": water, "pool": pool, "hedge": hedge, "wall": wall,
    "rock": rock}
LARGE: dict[str, Callable[[], Canvas]] = {"house": house, "dais": dais, "tree": tree}
PROPS = ("bush", "stump", "barrel", "spike", "crystal", "brazier")
SOLID = {"water", "pool", "hedge", "wall", "rock", "house", "tree", *PROPS}


@cache
def tiles() -> dict[tuple[str, int, int], tuple[int, Canvas]]:
    """Returns each tile's id and picture, by its name and its column and row within that name."""
    sheet = SOURCES.sheet("scenery")
    groups = {name: Canvas.strip([draw(form) for form in range(16)])
              for name, draw in JOINING.items()}
    for name, draw in FLOORS.items():
        groups[name] = Canvas.strip([*map(draw, range(FLOOR_VARIANTS)), shaded(draw(0))])
    groups["toadstools"] = strewn(earth(0), "toadstool", (2, 3), (9, 8))
    groups |= {name: large() for name, large in LARGE.items()}
    groups |= {name: sheet.sized(name, SIDE, SIDE) for name in PROPS}
    groups["daisies"] = strewn(grass(0), "daisy", (1, 2), (9, 5), (4, 10))
    groups["poppies"] = strewn(grass(1), "poppy", (8, 1), (2, 6), (10, 9))
    found = {}
    free = set(box(0, 0, COLUMNS, COLUMNS))
    for name, picture in groups.items():
        cells = box(0, 0, picture.width // SIDE, picture.height // SIDE)
        top, left = min((y, x) for x, y in free if shifted(cells, x, y) <= free)
        free -= shifted(cells, left, top)
        for x, y in cells:
            found[name, x, y] = ((top + y) * COLUMNS + left + x,
                                 cropped(picture, x * SIDE, y * SIDE, SIDE, SIDE))
    return found


def atlas() -> Canvas:
    rows = max(number for number, _ in tiles().values()) // COLUMNS + 1
    canvas = Canvas(COLUMNS * SIDE, rows * SIDE)
    for number, picture in tiles().values():
        canvas.stamp(picture, number % COLUMNS * SIDE, number // COLUMNS * SIDE)
    return canvas
