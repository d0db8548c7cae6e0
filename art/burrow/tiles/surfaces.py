"""Draws and describes the ice and the conveyors, which suit every theme."""

import math
from xml.etree.ElementTree import Element

from burrow.draw import cropped, outlined, rim, shade
from burrow.layout import FRAMES, TILE
from burrow.sources import SOURCES
from burrow.tsx import element, flag, tileset, typed_property
from canvas import Canvas, box, disc, rounded_box
from source import CLEAR

COLUMNS, ROWS = 12, 3
FRICTION = 0.98
SPEED = 60
# A belt's pattern repeats every PITCH pixels, and moves that far in its four frames.
PITCH = 8
FRAME_MILLISECONDS = round(1000 * PITCH / FRAMES / SPEED)

# The top left, top middle, top right, single and fill.
ICE = (0, 1, 2, 3, 4)
# The left end, middle and right end, by direction. The next three ids are each one's other frames.
BELTS = {1: (12, 16, 20), -1: (24, 28, 32)}


def ice_top(left: bool, right: bool) -> Canvas:
    canvas = SOURCES.sheet("surfaces", "surfaces").sized("ice_top", TILE, TILE)
    for is_open, x, inward, ink in ((left, 0, 1, "J"), (right, TILE - 1, -1, "E")):
        if is_open:
            canvas.paint(box(x, 0, 1, TILE), "D")
            canvas.paint(box(x + inward, 2, 1, TILE - 2), ink)
            canvas.put(x, 0, CLEAR)
    if left and right:
        canvas.paint(box(2, TILE - 2, TILE - 3, 1), "E")
        canvas.paint(box(0, TILE - 1, TILE, 1), "D")
    return canvas


def belt(step: int) -> Canvas:
    """Three tiles that run right: a ribbed belt round two wheels and a row of arrows."""
    width, travel = 3 * TILE, step * PITCH // FRAMES
    canvas = Canvas(width, TILE)
    band = set(rounded_box(1, 1, width - 2, TILE - 2, 5))
    inside = set(rounded_box(3, 4, width - 6, TILE - 8, 3))
    for x, y in band:
        ribbed = (x - travel if y < TILE // 2 else x + travel) % PITCH < 3
        canvas.put(x, y, ("xz" if y < TILE // 2 else "zx")[ribbed])
    canvas.paint({point for point in rim(band, 0, -1) if canvas.get(*point) == "x"}, "X")
    canvas.paint(inside, "#")
    arrow = SOURCES.sheet("surfaces", "surfaces")["arrow"]
    for left in range(travel, width - PITCH, PITCH):
        for x, y in arrow.inked():
            if PITCH <= left + x < width - PITCH:
                canvas.put(left + x, 5 + y, arrow.get(x, y))
    turn = step * math.pi / FRAMES
    for x in (7, width - 7):
        shade(canvas, set(disc(x, 8, 3.6)), "#xXw")
        for reach in (-2, -0.7, 0.7, 2):
            canvas.put(math.floor(x + reach * math.cos(turn + 0.1)),
                       math.floor(8 + reach * math.sin(turn + 0.1)), "z")
    return outlined(canvas)


def surfaces() -> Canvas:
    ice = (ice_top(True, False), ice_top(False, False), ice_top(False, True), ice_top(True, True),
           SOURCES.sheet("surfaces", "surfaces").sized("ice_fill", TILE, TILE))
    tiles = dict(zip(ICE, ice))
    for direction, firsts in BELTS.items():
        for step in range(FRAMES):
            whole = belt(step) if direction > 0 else belt(step).mirrored()
            tiles |= {first + step: cropped(whole, part * TILE, 0, TILE, TILE)
                      for part, first in enumerate(firsts)}
    canvas = Canvas(COLUMNS * TILE, ROWS * TILE)
    for tile, picture in tiles.items():
        canvas.stamp(picture, tile % COLUMNS * TILE, tile // COLUMNS * TILE)
    return canvas


def solid_with(name: str, value: float) -> Element:
    return element("properties", typed_property(name, float(value)), flag("solid"))


def surfaces_tileset() -> str:
    tiles = [element("tile", solid_with("friction", FRICTION), id=tile) for tile in ICE]
    for direction, firsts in BELTS.items():
        for first in firsts:
            frames = (element("frame", tileid=first + step, duration=FRAME_MILLISECONDS)
                      for step in range(FRAMES))
            tiles.append(element("tile", solid_with("conveyor", direction * SPEED),
                                 element("animation", *frames), id=first))
    image = element("image", source="surfaces.png", width=COLUMNS * TILE, height=ROWS * TILE)
    return tileset(image, *tiles, name="surfaces", tilewidth=TILE, tileheight=TILE,
                   tilecount=COLUMNS * ROWS, columns=COLUMNS)
