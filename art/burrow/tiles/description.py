"""Describes a theme's tiles to Tiled: properties, collision, animation and terrain."""

from collections import defaultdict
from xml.etree.ElementTree import Element

from burrow import layout
from burrow.layout import COLUMNS, ROWS, TILE
from burrow.tsx import collision, element, flag, text_property, tileset

# How often the terrain brush picks each variant of the fill, against 1 for the plain tile.
FILL_VARIANT_PROBABILITY = 0.04


def ground_masks() -> dict[int, int]:
    masks = {tile: mask for mask, tile in layout.GROUND.items()}
    return masks | {tile: mask for mask, tiles in layout.VARIANTS.items() for tile in tiles}


def tile_elements() -> list[Element]:
    parts: dict[int, list[Element]] = defaultdict(list)
    solid = [*ground_masks(), *layout.BENEATH_SLOPES.values(), *layout.BLOCKS.values()]
    for name, tiles in (("solid", solid), ("one_way", layout.LEDGES.values()),
                        ("ladder", layout.LADDERS.values()), ("hazard", layout.HAZARDS.values())):
        for tile in tiles:
            parts[tile].append(element("properties", flag(name)))
    for name, tile in layout.SLOPES.items():
        parts[tile].append(element("properties", text_property("slope", name)))
    for name, rectangle in layout.HAZARD_BOXES.items():
        parts[layout.HAZARDS[name]].append(collision(rectangle))
    for name, duration in layout.ANIMATIONS.items():
        first = (layout.HAZARDS | layout.DECORATIONS)[name]
        parts[first].append(element("animation", *(
            element("frame", tileid=first + step, duration=duration)
            for step in range(layout.FRAMES))))
    nodes = {tile: element("tile", *parts[tile], id=tile) for tile in sorted(parts)}
    for tile in layout.VARIANTS[layout.FILL]:
        nodes[tile].set("probability", str(FILL_VARIANT_PROBABILITY))
    return list(nodes.values())


def wang_sets() -> Element:
    """The lone tile is left out: to Tiled, a tile with no ground on any side has no terrain."""
    colour = element("wangcolor", name="Ground", color="#56b440", tile=-1, probability=1)
    tiles = [element("wangtile", tileid=tile,
                     wangid=",".join(str(mask >> bit & 1) for bit in range(8)))
             for tile, mask in sorted(ground_masks().items()) if mask]
    icon = layout.GROUND[layout.TOP]
    return element("wangsets",
                   element("wangset", colour, *tiles, name="Ground", type="mixed", tile=icon))


def theme_tileset(theme: str) -> str:
    image = element("image", source=f"{theme}.png", width=COLUMNS * TILE, height=ROWS * TILE)
    return tileset(image, *tile_elements(), wang_sets(), name=theme, tilewidth=TILE,
                   tileheight=TILE, tilecount=COLUMNS * ROWS, columns=COLUMNS)
