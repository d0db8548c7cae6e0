"""Lists every picture and tileset, by its path in Burrow's assets."""

from burrow.backdrops import caves, cliffs, frost, meadow, night, ruins, woods
from burrow.layout import BACKDROPS, THEMES
from burrow.sources import SOURCES
from burrow.sprites.sheets import sprite_sheets
from burrow.things import things_tileset
from burrow.tiles.atlas import atlas
from burrow.tiles.description import theme_tileset
from burrow.tiles.surfaces import surfaces, surfaces_tileset
from png import Image

# Each theme's layers, back to front.
LAYERS = {
    "meadow": (meadow.sky, meadow.far, meadow.middle, meadow.near),
    "woods": (woods.sky, woods.far, woods.middle, woods.near),
    "caves": (caves.sky, caves.far, caves.middle, caves.near),
    "cliffs": (cliffs.sky, cliffs.far, cliffs.middle, cliffs.near),
    "night": (night.sky, night.far, night.middle, night.near),
    "frost": (frost.sky, frost.far, frost.middle, frost.near),
    "ruins": (ruins.sky, ruins.far, ruins.middle, ruins.near),
}


def burrow_files() -> dict[str, Image | str]:
    sheets = sprite_sheets()
    files: dict[str, Image | str] = {
        f"images/{name}.png": SOURCES.colourise(sheet, "common") for name, sheet in sheets.items()
    }
    files["levels/tilesets/things.tsx"] = things_tileset(sheets)
    files["levels/tilesets/surfaces.png"] = SOURCES.colourise(surfaces(), "surfaces")
    files["levels/tilesets/surfaces.tsx"] = surfaces_tileset()
    for theme in THEMES:
        files[f"levels/tilesets/{theme}.png"] = SOURCES.colourise(atlas(theme), "tiles", theme)
        files[f"levels/tilesets/{theme}.tsx"] = theme_tileset(theme)
        for name, draw in zip(BACKDROPS, LAYERS[theme]):
            picture = SOURCES.colourise(draw(), "backdrop", theme)
            files[f"levels/backdrops/{theme}_{name}.png"] = picture
    return files
