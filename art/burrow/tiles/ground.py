"""Draws the ground: stones that fade with depth, under a band of turf."""

import math
from functools import cache

from burrow.draw import rim
from burrow.layout import E, FILL, N, NE, NEIGHBOURS, NW, S, TILE, W
from burrow.sources import SOURCES
from canvas import Canvas, Point, box, grown, shifted
from source import CLEAR

# The grids of each theme's stones and turf.
MATERIALS = {"meadow": ("clods", "grass"), "woods": ("clods", "moss"), "caves": ("shards", "moss"),
             "cliffs": ("slabs", "sand"), "night": ("clods", "grass"),
             "frost": ("crags", "snow"), "ruins": ("bricks", "moss")}
FLOOR_HEIGHTS = {"0": 0, "1": TILE, "2": TILE // 2}
# How far an open side and an open underside are worn back, along their length.
SIDE_WEAR = "0000100001100000"
UNDERSIDE_WEAR = "1000001210000012"
CELL = box(0, 0, TILE, TILE)
SURROUNDINGS = box(-8, -8, TILE + 16, TILE + 16)

# The distance from each pixel in and around a tile to the open air.
Depths = dict[Point, float]


@cache
def material(name: str) -> Canvas:
    return SOURCES.sheet("ground", "tiles")[name]


@cache
def stones(name: str) -> list[set[Point]]:
    """Returns each whole stone of a repeating pattern that reaches into the tile."""
    pattern = material(name)
    free = {(x, y) for x, y in SURROUNDINGS if pattern.get(x % TILE, y % TILE) != CLEAR}
    found = []
    for start in CELL:
        stone = {start} & free
        while (larger := grown(stone) & free) != stone:
            stone = larger
        if stone:
            found.append(stone)
            free -= stone
    return found


def earth(pattern: str, depths: Depths) -> Canvas:
    """Light stops one tile in, so that an edge joins the fill."""
    canvas = Canvas(TILE, TILE, "2")
    canvas.paint((point for point in CELL if depths[point] < 5), "3")
    for stone in stones(pattern):
        depth = sum(depths[point] for point in stone) / len(stone)
        lit = {point for point in stone if depths[point] <= TILE}
        canvas.paint(stone, "7")
        if len(lit) > len(stone) * 0.6:
            inks = "456" if depth < 7 else "345" if depth < 10.5 else "334"
            canvas.paint(lit, inks[1])
            canvas.paint(rim(lit, 0, -1), inks[2])
            canvas.paint(rim(lit, 1, 1) - rim(lit, 0, -1), inks[0])
    return canvas


def lay_turf(canvas: Canvas, turf: Canvas, x: int, surface: int) -> None:
    for row in range(turf.height):
        if turf.get(x, row) != CLEAR:
            canvas.put(x, surface + row, turf.get(x, row))


def silhouette(mask: int) -> set[Point]:
    """Returns the pixels of a tile and of the ground around it, with worn edges."""
    def is_worn(x: int, y: int) -> bool:
        side = min(TILE if mask & W else x, TILE if mask & E else TILE - 1 - x)
        above, below = TILE if mask & N else y, TILE if mask & S else TILE - 1 - y
        return (side < int(SIDE_WEAR[y]) and above > 8 or below < int(UNDERSIDE_WEAR[x])
                or side + above < 2 or (side + 1) * (below + 1) < 6)

    shape = {point for point in CELL if not is_worn(*point)}
    for bit, (dx, dy) in NEIGHBOURS.items():
        if mask & bit:
            shape |= shifted(CELL, dx * TILE, dy * TILE)
    return shape


@cache
def blob_depths(mask: int) -> Depths:
    """Turf hides the first rows under a top, so light reaches further from there."""
    air = [step for bit, step in NEIGHBOURS.items() if not mask & bit]

    def distance(x: int, y: int, dx: int, dy: int) -> float:
        across = max(dx * TILE - x, x - dx * TILE - TILE + 1, 0)
        down = max(dy * TILE - y, y - dy * TILE - TILE + 1, 0)
        reach = math.hypot(across, down)
        return sunk(reach) if dy < 0 else reach

    return {point: min((distance(*point, *step) for step in air), default=2 * TILE)
            for point in SURROUNDINGS}


def sunk(depth: float) -> float:
    return depth if depth > TILE else max(depth - 4, 5)


def blob(theme: str, mask: int, variant: int = 0) -> Canvas:
    pattern, top = MATERIALS[theme]
    canvas, turf = earth(pattern, blob_depths(mask)), material(f"{top}_{variant}")
    shape = silhouette(mask)
    air = set(box(-1, -1, TILE + 2, TILE + 2)) - shape
    for x in range(0 if mask & N else TILE):
        side = min(TILE if mask & W else x, TILE if mask & E else TILE - 1 - x)
        lay_turf(canvas, turf, x, max(2 - side, 0))
    if mask & (N | W | NW) == N | W:
        canvas.stamp(material("turf_end"), 0, 0)
    if mask & (N | E | NE) == N | E:
        canvas.stamp(material("turf_end").mirrored(), TILE - material("turf_end").width, 0)
    for point in grown(air) & set(CELL):
        canvas.put(*point, "a" if canvas.get(*point) in "abcde" else "0")
    canvas.paint(air, CLEAR)
    return canvas


def fill_variant(theme: str, variant: int) -> Canvas:
    canvas = blob(theme, FILL)
    canvas.stamp(material(f"buried_{variant}"), 3 + variant % 2 * 2, 3 + variant)
    return canvas


def slope(theme: str, name: str, beneath: bool) -> Canvas:
    pattern, top = MATERIALS[theme]
    left, right = (FLOOR_HEIGHTS[digit] for digit in name.split("_"))

    def surface(x: int) -> int:
        return math.floor(TILE - left - (right - left) * (x + 0.5) / TILE) - TILE * beneath

    canvas = earth(pattern, {(x, y): sunk(y - surface(x) + 1) for x, y in SURROUNDINGS})
    for x in range(TILE):
        lay_turf(canvas, material(f"{top}_0"), x, surface(x))
        canvas.paint(box(x, 0, 1, surface(x)), CLEAR)
    return canvas


def back_wall(theme: str, dx: int, dy: int) -> Canvas:
    """Dim stones. On a ragged side, those that the tile's edge would cut are left out."""
    canvas = Canvas(TILE, TILE)
    beyond = {(x, y) for x, y in SURROUNDINGS if dx * (x - 7.5) > 7 or dy * (y - 7.5) > 7}
    kept = [stone for stone in stones(MATERIALS[theme][0]) if not stone & beyond]
    canvas.paint(((x, y) for x, y in CELL if dx * (x - 7.5) < 2 and dy * (y - 7.5) < 2), "K")
    for stone in kept:
        canvas.paint(grown(grown(stone)) - beyond, "K")
    for stone in kept:
        canvas.paint(stone, "L")
        if len(stone) > 22:
            canvas.paint(rim(stone, 0, -1), "M")
    return canvas
