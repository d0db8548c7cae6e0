"""Writing small Burrow levels as lines of text, and playing them."""
import zlib
from xml.sax.saxutils import quoteattr

from maps import png_file, png_pixels
from support import SOURCE, ProgramTest

TILESET = SOURCE / "tests/burrow/maps/tiles.tsx"
# The tiles of that set, from gid 1: solid, one_way, ladder, hazard, the slopes 0_1, 1_0, 0_2 and
# 2_1, decoration, the slopes 1_2 and 2_0, unisolid, a drawn half block and a drawn slope.
TILES = "#-H^/`ab*yz=_<"
# Point objects, which stand on the middle of their cell's lower edge.
KINDS = {"P": "player", "w": "walker", "e": "flyer", "h": "hopper", "g": "gem", "f": "fruit",
         "s": "spring", "c": "checkpoint", "X": "exit", "W": "win", "i": "sign",
         "k": "key", "D": "door", "S": "switch", "p": "power", "u": "crumble", "C": "crate",
         "T": "turret", "B": "block", "o": "saw"}
TYPES = {bool: "bool", int: "int", float: "float", str: "string"}


def properties(values):
    items = "".join(
        f'<property name="{name}" type="{TYPES[type(value)]}" '
        f'value={quoteattr(str(value).lower() if isinstance(value, bool) else str(value))}/>'
        for name, value in values.items())
    return f"<properties>{items}</properties>" if items else ""


def thing(kind, x, y, attributes="", shape="<point/>", **values):
    words = " ".join(filter(None, (kind and f'type="{kind}"', f'x="{x}" y="{y}"', attributes)))
    return f"<object {words}>{properties(values)}{shape}</object>"


def area(kind, column, row, columns, rows, **values):
    """A rectangle, measured in cells."""
    size = f'width="{16 * columns}" height="{16 * rows}"'
    return thing(kind, 16 * column, 16 * row, size, "", **values)


def line(name, x, y, points):
    return thing("", x, y, f'name="{name}"', f'<polyline points="{points}"/>')


def cells(rows):
    return ",\n".join(",".join(str(TILES.find(letter) + 1) for letter in row) for row in rows)


def layer(picture, name="main", attributes="", **values):
    rows = picture.split()
    return (f'<layer name="{name}" width="{len(rows[0])}" height="{len(rows)}"'
            f'{attributes and " " + attributes}>{properties(values)}\n'
            f'<data encoding="csv">\n{cells(rows)}\n</data></layer>')


def level(picture, *objects, layers=None, tileset=None, size=16, attributes="", about=None,
          **by_letter):
    """A map. `by_letter` gives the properties of the objects in the picture: w={"range": 0}."""
    rows = picture.split()
    placed = [thing(KINDS[letter], size * column + size // 2, size * (row + 1),
                    **by_letter.get(letter, {}))
              for row, line in enumerate(rows) for column, letter in enumerate(line)
              if letter in KINDS]
    numbered = [text.replace("<object ", f'<object id="{number}" ', 1)
                for number, text in enumerate(placed + list(objects), 1)]
    return "\n".join(filter(None, (
        '<?xml version="1.0" encoding="UTF-8"?>',
        f'<map version="1.10" orientation="orthogonal" width="{len(rows[0])}" '
        f'height="{len(rows)}" tilewidth="{size}" tileheight="{size}"'
        f'{attributes and " " + attributes}>', properties(about or {}),
        tileset or f'<tileset firstgid="1" source={quoteattr(str(TILESET))}/>',
        *(layers or [layer(picture)]), '<objectgroup name="things">', *numbered, "</objectgroup>",
        "</map>"))) + "\n"


class LevelTest(ProgramTest):
    def burrow(self, *arguments, **expected):
        return self.call("burrow", *arguments, **expected)

    def play(self, text, replay, *arguments):
        """The trace of a replay on a map, both given as text."""
        self.write("level.tmx", text)
        return self.trace("burrow", replay, "level.tmx", *arguments)

    def holds(self, text, replay, *arguments):
        """Verifies a replay on a map, which must cause no warning."""
        self.write("level.tmx", text)
        done = self.burrow("verify", "-", *arguments, stdin="map level.tmx\n" + replay)
        self.assertEqual(done.stderr, "")

    @staticmethod
    def plain_png(width, height, colour_at=lambda x, y: (90, 60, 30, 255)):
        rows = (bytes([0, *(part for x in range(width) for part in colour_at(x, y))])
                for y in range(height))
        return png_file(width, height, zlib.compress(b"".join(rows)))

    def picture(self, file, replay, *arguments):
        """The rows of the last frame."""
        self.burrow("run", file, "--replay", "-", "--screenshot", "frame.png", *arguments,
                    stdin=replay)
        return png_pixels((self.folder / "frame.png").read_bytes())


class ClassicTest(LevelTest):
    """For answers that were worked out in the classic feel."""

    def call(self, program, *arguments, **expected):
        skins = program == "burrow" and not {"--assets", "--project"} & set(arguments)
        skin = ("--assets", SOURCE / "tests/burrow/classic") if skins else ()
        return super().call(program, *arguments, *skin, **expected)
