"""Altered copies of the levels that ship with Burrow."""
import copy
import os
import xml.etree.ElementTree as tree
from collections import Counter

from support import SOURCE

FOLDER = SOURCE / "games/burrow/assets/levels"
NAMES = ("meadow", "woods", "caves", "cliffs", "night")
# Those that the longest tests take: one, or with PERCH_LEVELS all.
TESTED = NAMES if os.environ.get("PERCH_LEVELS") else ("caves",)
SECOND_WORLD = ("thaw", "gatehouse", "cistern", "spire", "roost")


def route_of(name):
    """The committed replay that finishes a level."""
    return SOURCE / f"tests/burrow/routes/{name}.replay"


def read_cells(layer):
    return [[int(cell) for cell in row.strip(",").split(",")]
            for row in layer.find("data").text.split()]


def write_cells(layer, rows):
    layer.find("data").text = ",\n".join(",".join(map(str, row)) for row in rows)


class Shipped:
    def __init__(self, name):
        self.map = tree.parse(FOLDER / f"{name}.tmx").getroot()
        for element in self.map.iter():
            if element.get("source"):
                element.set("source", str(FOLDER / element.get("source")))
            if element.tag == "property" and element.get("name") == "map":
                element.set("value", str(FOLDER / element.get("value")))
        self.main = self.map.find(".//layer[@name='main']")
        self.resize(lambda rows: rows + [[0] * len(rows[0]) for _ in range(6)])  # Room to dig.

    def resize(self, change):
        for layer in self.map.iter("layer"):
            rows = change(read_cells(layer))
            write_cells(layer, rows)
            for element in (layer, self.map):
                element.attrib.update(width=str(len(rows[0])), height=str(len(rows)))
        self.cells = read_cells(self.main)

    def dig(self, column, row, depth, width=3):
        """A shaft down from that cell, with its own floor and walls. What stood there goes."""
        ground = Counter(filter(None, sum(self.cells, []))).most_common(1)[0][0]
        for y in range(row, row + depth + 1):
            for x in range(column - 1, column + width + 1):
                is_inside = y < row + depth and column <= x < column + width
                self.cells[y][x] = 0 if is_inside else ground
        write_cells(self.main, self.cells)
        for group in self.map.iter("objectgroup"):
            for thing in group.findall("object"):
                x, y = float(thing.get("x")) / 16, float(thing.get("y")) / 16
                if column - 2 < x < column + width + 1 and row < y <= row + depth + 1:
                    group.remove(thing)

    def repeat(self, times):
        """Copies side by side, with the first one's player and the last one's way out."""
        width, ids = 16 * len(self.cells[0]), int(self.map.get("nextobjectid"))
        things = int(self.map.find("tileset[last()]").get("firstgid"))
        player, ways_out = str(things), (str(things + 9), str(things + 10))
        for thing in self.map.iter("object"):  # The walls at both ends go.
            column, floor = int(float(thing.get("x"))) // 16, int(float(thing.get("y"))) // 16
            for row in self.cells[:floor]:
                if thing.get("gid") == player:
                    row[:column] = [0] * column
                elif thing.get("gid") in ways_out:
                    row[column:] = [0] * (len(row) - column)
        write_cells(self.main, self.cells)
        self.resize(lambda rows: [row * times for row in rows])
        for group in self.map.iter("objectgroup"):
            originals = group.findall("object")
            for original in originals:
                group.remove(original)
            for number in range(times):
                for thing in map(copy.deepcopy, originals):
                    thing.set("x", str(float(thing.get("x")) + number * width))
                    thing.set("id", str(int(thing.get("id")) + number * ids))
                    for link in thing.iterfind(".//property[@type='object']"):
                        link.set("value", str(int(link.get("value")) + number * ids))
                    if not (thing.get("gid") == player and number
                            or thing.get("gid") in ways_out and number < times - 1):
                        group.append(thing)

    def text(self):
        return tree.tostring(self.map, encoding="unicode")
