"""Places and animates the decorations that fit in one tile."""

from burrow.draw import recoloured, standing
from burrow.foliage import place
from burrow.layout import DECORATIONS, FRAMES, TILE
from burrow.sources import SOURCES
from burrow.tiles.plants import shrub
from canvas import Canvas, box, grown
from source import CLEAR

STANDING = ("tuft", "reeds", "flowers", "bells", "pebbles", "rock", "mushrooms", "geode", "stump",
            "fern")
HANGING = ("roots", "vine", "vine_end", "stalactites", "moss")
BURIED = ("carrot", "bone", "fishbone", "sunken_stone", "ore")
# Nothing leafy grows in the caves.
CAVE_STANDING = {"shrub": "puffballs", "fern": "coral", "reeds": "coral", "flowers": "glowcaps",
                 "bells": "glowcaps"}
CAVE_HANGING = {"vine": "threads", "vine_end": "threads_end"}


def swayed(picture: Canvas, step: int) -> Canvas:
    """Leans the upper part of a plant."""
    canvas = Canvas(TILE, TILE)
    upright = standing(picture, TILE, TILE)
    for x, y in upright.inked():
        canvas.put(x + (0, 1, 0, -1)[step] * (y < 11), y, upright.get(x, y))
    return canvas


def glowing(picture: Canvas, step: int) -> Canvas:
    canvas = standing(picture, TILE, TILE)
    for x, y in list(canvas.inked()):
        if 0 <= y + x // 3 - (14 - step * 4) < 3 and step < 3:
            canvas.put(x, y, {"F": "w", "E": "F", "D": "E"}.get(canvas.get(x, y), canvas.get(x, y)))
    canvas.put(*((2, 4), (2, 2), (12, 2), (12, 0))[step], "F")
    return canvas


def fireflies(step: int) -> Canvas:
    canvas = Canvas(TILE, TILE)
    for x, y, phase in ((3, 4, step), (11, 11, (step + 2) % FRAMES)):
        fly = x + (0, 1, 1, 0)[phase], y + (0, 0, -1, -1)[phase]
        if phase == 1:
            canvas.paint(grown({fly}), "E")
        canvas.put(*fly, "EFFD"[phase])
    return canvas


def buried(picture: Canvas) -> Canvas:
    canvas = Canvas(TILE, TILE)
    place(canvas, picture, TILE // 2, TILE // 2)
    return canvas


def decorations(theme: str) -> dict[int, Canvas]:
    sheet = SOURCES.sheet("decorations", "tiles")
    named = {name: standing(sheet[name], TILE, TILE) for name in STANDING}
    named |= {name: sheet[name] for name in HANGING}
    named["stalagmites"] = standing(
        recoloured(sheet["stalactites"], "0345", "pqrs").flipped(), TILE, TILE)
    named["shrub"] = shrub()
    named |= {name: buried(sheet[name]) for name in BURIED}
    if theme == "caves":
        named |= {name: standing(sheet[grid], TILE, TILE) for name, grid in CAVE_STANDING.items()}
        named |= {name: sheet[grid] for name, grid in CAVE_HANGING.items()}
    for part, left, width in (("left", 0, 5), ("middle", 0, 0), ("right", 11, 5)):
        named[f"fence_{part}"] = standing(sheet["fence"], TILE, TILE)
        named[f"fence_{part}"].paint(box(left, 0, width, TILE), CLEAR)
    tiles = {DECORATIONS[name]: canvas for name, canvas in named.items()}
    for step in range(FRAMES):
        for name in ("swaying_grass", "swaying_flower"):
            tiles[DECORATIONS[name] + step] = swayed(sheet[name], step)
        tiles[DECORATIONS["glowing_crystal"] + step] = glowing(sheet["glowing_crystal"], step)
        tiles[DECORATIONS["fireflies"] + step] = fireflies(step)
    return tiles
