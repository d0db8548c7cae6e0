"""Draws the ledges, ladders, blocks and hazards."""

import math

from burrow import layout
from burrow.draw import cropped, standing
from burrow.layout import FRAMES, TILE
from burrow.sources import SOURCES
from canvas import Canvas, box


def liquid_body(step: int) -> Canvas:
    canvas = Canvas(TILE, TILE, "G", tiling=True)
    for x, y in ((3, 14), (11, 6)):
        canvas.paint(box(x + step % 2, (y - step * 4) % TILE, 1 + (x < 8), 2 - (x > 8)), "H")
    canvas.paint(box(7 + (0, 1, 2, 1)[step], 9, 4, 1) + box(14 - (0, 1, 2, 1)[step], 3, 3, 1), "H")
    return canvas


def liquid_surface(step: int) -> Canvas:
    canvas = liquid_body(step)
    for x in range(TILE):
        crest = 4 + round(1.2 * math.sin((x / TILE + step / FRAMES) * math.tau))
        for y, ink in enumerate("." * crest + "JIIHHH" + "GH"[x % 2]):
            canvas.put(x, y, ink)
    bubbles = (box(10, 9, 2, 2), box(10, 6, 2, 2), [(10, 2), (9, 3), (11, 3)], [(8, 1), (12, 0)])
    canvas.paint(bubbles[step], "J")
    return canvas


def fixtures() -> dict[int, Canvas]:
    sheet = SOURCES.sheet("fixtures", "tiles")
    single = sheet["ledge_left"]
    single.stamp(cropped(sheet["ledge_right"], 10, 0, 6, 7), 10, 0)
    single.paint([(15, 0), (15, 6)], ".")
    tiles = {tile: single if part == "single" else sheet[f"ledge_{part}"]
             for part, tile in layout.LEDGES.items()}
    tiles |= {tile: sheet[f"ladder_{part}"] for part, tile in layout.LADDERS.items()}
    tiles |= {tile: sheet[name] for name, tile in layout.BLOCKS.items()}
    tiles[layout.HAZARDS["thorns"]] = standing(sheet["thorns"], TILE, TILE)
    for name in ("post", "rope"):
        tiles[layout.DECORATIONS[name]] = Canvas.from_rows(sheet[name].rows * 2)
    for step in range(FRAMES):
        tiles[layout.HAZARDS["liquid_surface"] + step] = liquid_surface(step)
        tiles[layout.HAZARDS["liquid_body"] + step] = liquid_body(step)
    return tiles
