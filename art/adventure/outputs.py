"""Lists every picture, sheet description and room, by its path in the adventure's assets."""

import json
import re

from adventure import sprites
from adventure.rooms import items_tileset, room_maps, tiles_tileset
from adventure.sources import SOURCES
from adventure.sprites import SIDE, Clip
from adventure.tiles import atlas
from canvas import Canvas
from png import Image


def aseprite_data(name: str, clips: dict[str, Clip], as_array: bool) -> str:
    """Describes a strip of frames in the format of Aseprite's Export Sprite Sheet."""
    size = {"w": SIDE, "h": SIDE}
    frames: dict[str, dict[str, object]] = {}
    tags = []
    for tag, clip in clips.items():
        tags.append({"name": tag, "from": len(frames), "to": len(frames) + len(clip) - 1,
                     "direction": "pingpong" if tag == "hop" else "forward", "color": "#000000ff"})
        for index, (_, duration) in enumerate(clip, len(frames)):
            frames[f"{name} {index}.aseprite"] = {
                "frame": {"x": index * SIDE, "y": 0, **size}, "rotated": False, "trimmed": False,
                "spriteSourceSize": {"x": 0, "y": 0, **size}, "sourceSize": size,
                "duration": duration}
    meta = {"app": "https://www.aseprite.org/", "version": "1.3.7", "image": f"{name}.png",
            "format": "RGBA8888", "size": {"w": len(frames) * SIDE, "h": SIDE}, "scale": "1",
            "frameTags": tags, "layers": [{"name": "Layer 1", "opacity": 255,
                                           "blendMode": "normal"}], "slices": []}
    array = [dict(filename=filename, **frame) for filename, frame in frames.items()]
    text = json.dumps({"frames": array if as_array else frames, "meta": meta}, indent=1)
    # Aseprite keeps each innermost object on one line.
    return re.sub(r"\{[^{}]*\}", lambda found: " ".join(found[0].split()), text) + "\n"


def adventure_files() -> dict[str, Image | str]:
    files: dict[str, Image | str] = {"tiles.tsx": tiles_tileset(), "items.tsx": items_tileset(),
                                     "glow.png": sprites.glow(), **room_maps()}
    canvases = {"tiles": atlas(), "items": sprites.items(), "heart": sprites.hearts(),
                "panel": sprites.panel(), "icon": sprites.icon()}
    for name, clips in (("hero", sprites.hero_clips()), ("slime", sprites.slime_clips()),
                        ("keeper", sprites.keeper_clips())):
        canvases[name] = Canvas.strip([frame for clip in clips.values() for frame, _ in clip])
        files[f"{name}.json"] = aseprite_data(name, clips, as_array=name == "slime")
    for name, canvas in canvases.items():
        files[f"{name}.png"] = SOURCES.colourise(canvas, "common")
    return files
