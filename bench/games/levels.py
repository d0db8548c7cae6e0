"""Writes the levels that the benchmarks play, from Burrow's own: levels.py FOLDER."""

import copy
import os
import random
import sys
import xml.etree.ElementTree as ET
from pathlib import Path

LEVELS = Path(__file__).resolve().parents[2] / "games/burrow/assets/levels"
ROWS, GROUND, SIDE = 26, 22, 16
SOLID, UP, DOWN = 1, 65, 66
PLAYER, WALKER, GEM, EXIT = 241, 242, 245, 250


def meadow(folder: Path) -> ET.Element:
    level = ET.parse(LEVELS / "meadow.tmx").getroot()
    for part in level.iter():
        if "source" in part.attrib:
            part.set("source", os.path.relpath(LEVELS / part.attrib["source"], folder))
    return level


def fill(level: ET.Element, layer: ET.Element, rows: list[list[str]]) -> None:
    for part in level, layer:
        part.set("width", str(len(rows[0])))
    layer[-1].text = ",\n".join(",".join(row) for row in rows)


def repeated(folder: Path, times: int) -> ET.Element:
    """Meadow after meadow, with the hero in the first and the exit in the last."""
    level = meadow(folder)
    width = int(level.attrib["width"]) * SIDE
    for layer in level.iter("layer"):
        lines = (layer[-1].text or "").split()
        fill(level, layer, [line.rstrip(",").split(",") * times for line in lines])
    for group in level.iter("objectgroup"):
        things = list(group)
        group[:] = []
        for turn in range(times):
            for thing in copy.deepcopy(things):
                only_in = {PLAYER: 0, EXIT: times - 1}.get(int(thing.get("gid", 0)), turn)
                thing.set("x", str(float(thing.attrib["x"]) + turn * width))
                thing.set("id", str(int(thing.attrib["id"]) + turn * 1000))
                for link in thing.iterfind("properties/property[@type='object']"):
                    link.set("value", str(int(link.attrib["value"]) + turn * 1000))
                for way in thing.iterfind("properties/property[@type='file']"):
                    way.set("value", os.path.relpath(LEVELS / way.attrib["value"], folder))
                group.extend([thing] if only_in == turn else [])
    return level


def plain(folder: Path, columns: int, hills: bool,
          things: list[tuple[int, int, int]]) -> ET.Element:
    """Only ground, the hero, and things that are given by their tile and place."""
    level = meadow(folder)
    main = next(layer for layer in level.iter("layer") if layer.get("name") == "main")
    level[:] = [*level.iter("tileset"), main]
    rows = [[SOLID * (row >= GROUND)] * columns for row in range(ROWS)]
    for column in range(4, columns - 8, 10) if hills else []:
        rows[GROUND - 1][column:column + 6] = [UP, SOLID, SOLID, SOLID, SOLID, DOWN]
        rows[GROUND - 2][column + 1:column + 5] = [UP, SOLID, SOLID, DOWN]
    fill(level, main, [[str(cell) for cell in row] for row in rows])
    group = ET.SubElement(level, "objectgroup", id="99", name="things")
    for number, (tile, x, y) in enumerate([(PLAYER, 16, GROUND * SIDE), *things], 1):
        ET.SubElement(group, "object", id=str(number), gid=str(tile), x=str(x), y=str(y))
    return level


def main() -> None:
    folder = Path(sys.argv[1]).resolve()
    folder.mkdir(parents=True, exist_ok=True)
    dice = random.Random(1)
    gems = [(GEM, dice.randrange(4400), dice.randrange(16, 250)) for _ in range(2000)]
    walkers = [(WALKER, 1600 + 160 * (i // 2) + 8 * (i % 2), GROUND * SIDE) for i in range(400)]
    levels = {
        "alone": plain(folder, 278, False, []),
        "gems": plain(folder, 278, False, gems),
        "hills": plain(folder, 2120, True, walkers),
        "meadow10": repeated(folder, 10),
        "meadow100": repeated(folder, 100),
    }
    for name, level in levels.items():
        ET.ElementTree(level).write(folder / f"{name}.tmx", "UTF-8", xml_declaration=True)


main()
