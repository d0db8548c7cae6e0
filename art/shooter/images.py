"""Lays the grids out as the sheets that examples/shooter names."""

from pathlib import Path

from canvas import OUTLINE, Canvas
from palette import Sources
from png import Image

SOURCES = Sources(Path(__file__).resolve().parent)
SIDE = 16

TILES = ("floor", "slabs", "moss", "floor splinters", "wall", "face", "floor crate",
         "floor crate cracks")
CREATURES = {
    "wizard": ("wizard", "wizard_left", "wizard", "wizard_right"),
    "slime": ("slime", "slime_tall", "slime", "slime_flat"),
    "bat": ("bat_up", "bat_level", "bat_down", "bat_level"),
}


def tile(layers: str) -> Canvas:
    canvas = Canvas(SIDE, SIDE)
    for name in layers.split():
        canvas.stamp(SOURCES.sheet("tiles").sized(name, SIDE, SIDE), 0, 0)
    return canvas


def creature(names: tuple[str, ...]) -> Canvas:
    """Returns a row of frames, and under it the same in white for when it is hit."""
    moving = Canvas.strip([SOURCES.sheet("creatures").sized(name, SIDE, SIDE) for name in names])
    struck = [[ink if ink in (OUTLINE, ".") else "w" for ink in row] for row in moving.rows]
    return Canvas.from_rows(moving.rows + struck)


def shooter_images() -> dict[str, Image]:
    props = SOURCES.sheet("props")
    canvases = {name: creature(frames) for name, frames in CREATURES.items()} | {
        "tiles": Canvas.strip([tile(layers) for layers in TILES]),
        "bolt": props["bolt"],
        "sight": props["sight"],
        "heart": Canvas.strip([props["heart"], props["no_heart"]]),
    }
    return {name: SOURCES.colourise(canvas, "common") for name, canvas in canvases.items()}
