"""Describes the objects that a designer places, as Tiled's image collection things.tsx."""

import json
from dataclasses import dataclass, field
from xml.etree.ElementTree import Element

from burrow.tsx import collision, element, flag, text_property, tileset, typed_property
from canvas import Canvas

Size = tuple[int, int]
Clip = dict[str, int | bool | list[int]]


def clip(row: int, frames: int, duration: int = 100) -> Clip:
    timing: Clip = {"frames": list(range(frames)), "duration": duration}
    return {"row": row, **timing} if row else timing


def once(row: int, frames: int, duration: int) -> Clip:
    return {**clip(row, frames, duration), "loop": False}


@dataclass(frozen=True)
class Thing:
    """The hit box stands in the middle of the frame's lower edge."""

    frame: Size
    hit_box: Size
    clips: dict[str, Clip] = field(default_factory=dict)
    flags: tuple[str, ...] = ()
    values: dict[str, str | int] = field(default_factory=dict)
    tiled_class: str = ""


# Each kind's sheet has its name, as does its class by default. Its tile id is its place here.
THINGS = {
    "player": Thing((32, 32), (12, 20), {
        "idle": clip(0, 4, 180), "walk": clip(1, 8, 60), "jump": clip(2, 2), "fall": clip(3, 2),
        "climb": clip(4, 4, 120), "hurt": clip(5, 2)}),
    "walker": Thing((24, 24), (14, 12), {"walk": clip(0, 6, 80)}, ("faces_right",)),
    "flyer": Thing((24, 24), (14, 12), {"fly": clip(0, 6, 60)}, ("faces_right",)),
    "hopper": Thing((24, 24), (14, 12),
                    {"idle": clip(0, 4, 240), "jump": clip(1, 1), "fall": clip(2, 1)},
                    ("faces_right",)),
    "gem": Thing((16, 16), (12, 12), {"idle": clip(0, 6, 110)}),
    "fruit": Thing((16, 16), (12, 12), {"idle": clip(0, 4, 180)}),
    "spring": Thing((16, 16), (14, 10), {"idle": clip(0, 1), "jump": clip(1, 4, 70)}),
    "checkpoint": Thing((16, 32), (16, 32), {"idle": clip(0, 1), "lit": clip(1, 4, 140)}),
    "sign": Thing((16, 16), (16, 16)),
    "exit": Thing((32, 32), (16, 24)),
    "win": Thing((48, 48), (24, 32), {"idle": clip(0, 4, 200)}),
    "platform": Thing((48, 8), (48, 8), flags=("one_way",)),
    "key": Thing((16, 16), (12, 12), {"idle": clip(0, 4, 180)}, ("tinted",)),
    "door": Thing((16, 32), (16, 32), {"idle": clip(0, 1), "open": once(1, 4, 70)}, ("tinted",)),
    "switch": Thing((16, 16), (14, 12), {
        "idle": clip(0, 1), "on": clip(1, 1), "plate": clip(2, 1), "pressed": clip(3, 1)},
        ("tinted",)),
    "power": Thing((16, 16), (12, 12), {"idle": clip(0, 4, 120)}),
    "crumble": Thing((16, 16), (16, 16),
                     {"idle": clip(0, 1), "shake": clip(1, 4, 120), "gone": clip(2, 1)}),
    "crate": Thing((16, 16), (16, 16)),
    "block": Thing((16, 16), (16, 16), flags=("tinted",)),
    "saw": Thing((16, 16), (12, 12), {"idle": clip(0, 4, 50)}),
    "turret": Thing((16, 16), (14, 14), {"idle": clip(0, 1), "fire": once(1, 3, 70)},
                    ("faces_right",)),
    "boss": Thing((48, 48), (32, 32),
                  {"fly": clip(0, 6, 90), "hurt": clip(1, 2), "fire": clip(2, 2, 120)},
                  ("faces_right",), {"health": 3, "title": "Owl"}, "flyer"),
}


def thing_tile(tile: int, kind: str, sheet: Canvas) -> Element:
    thing = THINGS[kind]
    (width, height), (box_width, box_height) = thing.frame, thing.hit_box
    animation = json.dumps(thing.clips, separators=(",", ":"))
    properties = [text_property("animation", animation)] if thing.clips else []
    properties += map(flag, thing.flags)
    properties += (typed_property(name, value) for name, value in thing.values.items())
    return element(
        "tile",
        *([element("properties", *properties)] if properties else []),
        element("image", width=sheet.width, height=sheet.height, source=f"../../images/{kind}.png"),
        collision(((width - box_width) // 2, height - box_height, box_width, box_height)),
        id=tile, type=thing.tiled_class or kind, x=0, y=0, width=width, height=height)


def things_tileset(sheets: dict[str, Canvas]) -> str:
    tiles = [thing_tile(tile, kind, sheets[kind]) for tile, kind in enumerate(THINGS)]
    width, height = (max(sizes) for sizes in zip(*(thing.frame for thing in THINGS.values())))
    return tileset(element("grid", orientation="orthogonal", width=1, height=1), *tiles,
                   name="things", tilewidth=width, tileheight=height, tilecount=len(tiles),
                   columns=0)
