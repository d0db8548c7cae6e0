"""Where each tile is. Every theme's tileset has this layout; ids count from 0, row by row."""

from typing import NamedTuple

THEMES = ("meadow", "woods", "caves", "cliffs", "night", "frost", "ruins")
TILE = 16
COLUMNS, ROWS = 16, 15

# A ground tile's mask has a bit for each neighbour that is also ground, in Tiled's wang order.
N, NE, E, SE, S, SW, W, NW = (1 << bit for bit in range(8))
NEIGHBOURS = {N: (0, -1), NE: (1, -1), E: (1, 0), SE: (1, 1),
              S: (0, 1), SW: (-1, 1), W: (-1, 0), NW: (-1, -1)}


def reduced(mask: int) -> int:
    """Clears each corner that does not have ground on both sides of it."""
    for corner, sides in ((NE, N | E), (SE, S | E), (SW, S | W), (NW, N | W)):
        if mask & sides != sides:
            mask &= ~corner
    return mask


def blob_ids() -> dict[int, int]:
    """Puts tiles without inner corners in a 4x4 block, and the rest beside it by mask."""
    block = {reduced(across | down | NE | SE | SW | NW): row * COLUMNS + column
             for row, down in enumerate((S, N | S, N, 0))
             for column, across in enumerate((E, E | W, W, 0))}
    others = sorted({reduced(mask) for mask in range(256)} - set(block))
    return block | {mask: index // 8 * COLUMNS + 4 + index % 8 for index, mask in enumerate(others)}


TOP, FILL = reduced(255 & ~N), 255
LEFT_EDGE, RIGHT_EDGE = reduced(255 & ~W), reduced(255 & ~E)

# These three are keyed by reduced mask.
GROUND = blob_ids()
VARIANTS = {TOP: (12, 13, 14), FILL: (28, 29, 30, 31)}
FALSE_GROUND = {LEFT_EDGE: 44, FILL: 45, RIGHT_EDGE: 46}

SLOPES = {"0_1": 64, "1_0": 65, "0_2": 66, "2_1": 67, "1_2": 68, "2_0": 69}
BENEATH_SLOPES = {slope: tile + COLUMNS for slope, tile in SLOPES.items()}
LEDGES = {"left": 70, "middle": 71, "right": 72, "single": 73}
LADDERS = {"top": 74, "middle": 75, "bottom": 76}
BLOCKS = {"crate": 78, "block": 79}
HAZARDS = {"thorns": 77, "liquid_surface": 86, "liquid_body": 90}
# Left, top, width and height, for hazards smaller than their tile.
HAZARD_BOXES = {"thorns": (2, 10, 12, 6), "liquid_surface": (0, 6, 16, 10)}

# Keyed by the side that is ragged: (-1, -1) is the top left, and (0, 0) the fill.
BACK_WALL = {(dx, dy): 113 + dy * COLUMNS + dx for dy in (-1, 0, 1) for dx in (-1, 0, 1)}
BACK_WALL_VARIANTS = (99, 115, 131)

DECORATIONS = {
    "post": 94, "rope": 95,
    "swaying_grass": 100, "swaying_flower": 104, "glowing_crystal": 108,
    "tuft": 116, "reeds": 117, "flowers": 118, "bells": 119, "pebbles": 120, "rock": 121,
    "mushrooms": 122, "geode": 123, "fence_left": 124, "fence_middle": 125, "fence_right": 126,
    "shrub": 127,
    "roots": 132, "vine": 133, "vine_end": 134, "stalactites": 135, "stalagmites": 136,
    "stump": 137, "fern": 138, "moss": 139, "fireflies": 140,
    "carrot": 59, "bone": 60, "fishbone": 61, "sunken_stone": 62, "ore": 63,
}

# An animated tile's frames are itself and the next three. The values are milliseconds a frame.
FRAMES = 4
ANIMATIONS = {"liquid_surface": 160, "liquid_body": 200, "swaying_grass": 240,
              "swaying_flower": 280, "glowing_crystal": 220, "fireflies": 260}


class Area(NamedTuple):
    """A rectangle of tiles."""

    column: int
    row: int
    width: int
    height: int

    def ids(self) -> list[list[int]]:
        return [[(self.row + y) * COLUMNS + self.column + x for x in range(self.width)]
                for y in range(self.height)]


PROPS = {
    "tree": Area(0, 9, 5, 6),
    "small_tree": Area(5, 9, 3, 4),
    "bush": Area(5, 13, 3, 2),
    "crown": Area(8, 9, 6, 3),
    "trunk": Area(9, 12, 2, 2),
    "trunk_foot": Area(8, 14, 4, 1),
    "branch_left": Area(8, 12, 1, 1),
    "branch_right": Area(11, 12, 1, 1),
    "boulder": Area(12, 13, 2, 2),
    "cluster": Area(14, 13, 2, 2),
    "sapling": Area(14, 9, 2, 3),
}

# Back to front, with each layer's suggested parallax factors in x and y.
BACKDROPS = {"sky": (0.05, 0.0), "far": (0.15, 0.05), "middle": (0.3, 0.1), "near": (0.5, 0.2)}
