"""Gathers a theme's tiles into one picture."""

from burrow import layout
from burrow.draw import recoloured
from burrow.layout import COLUMNS, ROWS, TILE
from burrow.tiles import ground
from burrow.tiles.decorations import decorations
from burrow.tiles.fixtures import fixtures
from burrow.tiles.props import props
from canvas import Canvas


def terrain(theme: str) -> dict[int, Canvas]:
    tiles = {tile: ground.blob(theme, mask) for mask, tile in layout.GROUND.items()}
    tiles |= {tile: tiles[layout.GROUND[mask]] for mask, tile in layout.FALSE_GROUND.items()}
    for variant, tile in enumerate(layout.VARIANTS[layout.TOP], 1):
        tiles[tile] = ground.blob(theme, layout.TOP, variant)
    for variant, tile in enumerate(layout.VARIANTS[layout.FILL]):
        tiles[tile] = ground.fill_variant(theme, variant)
    for name, tile in layout.SLOPES.items():
        tiles[tile] = ground.slope(theme, name, beneath=False)
        tiles[layout.BENEATH_SLOPES[name]] = ground.slope(theme, name, beneath=True)
    tiles |= {tile: ground.back_wall(theme, *side) for side, tile in layout.BACK_WALL.items()}
    for variant, tile in enumerate(layout.BACK_WALL_VARIANTS):
        tiles[tile] = ground.back_wall(theme, 0, 0)
        tiles[tile].stamp(recoloured(ground.material(f"buried_{variant}"), "134", "KM2"), 4, 4)
    return tiles


def atlas(theme: str) -> Canvas:
    canvas = Canvas(COLUMNS * TILE, ROWS * TILE)
    for tile, picture in (terrain(theme) | fixtures() | decorations(theme)).items():
        canvas.stamp(picture, tile % COLUMNS * TILE, tile // COLUMNS * TILE)
    for name, picture in props(theme).items():
        area = layout.PROPS[name]
        canvas.stamp(picture, area.column * TILE, area.row * TILE)
    return canvas
