"""Turns grids/rooms.txt into Tiled maps, and describes their tilesets."""

from random import Random
from xml.etree.ElementTree import Element

from adventure.sources import SOURCES
from adventure.sprites import ITEMS, SIDE
from adventure.tiles import COLUMNS, FLOOR_VARIANTS, JOINING, LARGE, SIDES, SOLID, atlas, tiles
from burrow.tsx import document, element, flag, tileset
from source import CLEAR, Grid, read_grids

WIDTH, HEIGHT = 20, 11
KEY = {":": "path", "=": "carpet", "~": "water", "H": "hedge", "#": "wall", "R": "rock",
       "M": "house", "D": "dais", "T": "tree", "b": "bush", "s": "stump", "o": "barrel",
       "^": "spike", "c": "crystal", "B": "brazier", ",": "daisies", "*": "poppies",
       "m": "toadstools", "w": "pool"}
FLOORS = {"village": "grass", "woods": "grass", "cave": "earth", "shrine": "slab"}

# Each object is a class, a name, and its place in pixels. An exit also has a size, and is named
# after the room it leads to. An item's place is its lower left corner.
OBJECTS: dict[str, list[tuple[str, str, tuple[int, ...]]]] = {
    "village": [("start", "", (88, 108)), ("keeper", "", (104, 80)), ("fountain", "", (152, 104)),
                ("door", "", (144, 32)), ("exit", "shrine", (144, 0, 16, 12)),
                ("exit", "woods", (312, 80, 8, 32)), ("arrival", "woods", (288, 100)),
                ("arrival", "shrine", (152, 48))],
    "woods": [("exit", "village", (0, 80, 8, 32)), ("exit", "cave", (312, 80, 8, 32)),
              ("arrival", "village", (32, 100)), ("arrival", "cave", (288, 100)),
              ("slime", "", (120, 44)), ("slime", "", (184, 108))],
    "cave": [("exit", "woods", (0, 80, 8, 32)), ("arrival", "woods", (32, 100)),
             ("slime", "", (200, 124)), ("drip", "", (152, 88)), ("key", "", (264, 64))],
    "shrine": [("exit", "village", (144, 168, 32, 8)), ("arrival", "village", (160, 144)),
               ("pearl", "", (152, 74))],
}


def sheet_tileset(name: str, width: int, height: int, *described: Element) -> str:
    image = element("image", source=f"{name}.png", width=width, height=height)
    return tileset(image, *described, name=name, tilewidth=SIDE, tileheight=SIDE,
                   tilecount=width * height // SIDE ** 2, columns=width // SIDE)


def tiles_tileset() -> str:
    solids = sorted((number, key[0]) for key, (number, _) in tiles().items() if key[0] in SOLID)
    return sheet_tileset("tiles", COLUMNS * SIDE, atlas().height, *(
        element("tile", element("properties", flag("solid")), id=number,
                **({"type": name} if name == "bush" else {})) for number, name in solids))


def items_tileset() -> str:
    return sheet_tileset("items", len(ITEMS) * SIDE, SIDE)


def cell(room: Grid, x: int, y: int) -> tuple[int, int]:
    """Returns a cell's gids in `ground` and in `things`. Whatever is solid lies in the second."""
    def at(dx: int, dy: int) -> str:
        return room.rows[max(0, min(y + dy, HEIGHT - 1))][max(0, min(x + dx, WIDTH - 1))]

    def gid(name: str, column: int = 0, row: int = 0) -> int:
        return tiles()[name, column, row][0] + 1

    here = at(0, 0)
    variant = Random(x * 31 + y * 977).randrange(FLOOR_VARIANTS) if here == CLEAR else 0
    in_shade = at(0, -1) in "H#RM" and at(0, -1) != here
    floor = gid(FLOORS[room.name], FLOOR_VARIANTS if in_shade else variant)
    if here == CLEAR:
        return floor, 0
    if here not in KEY:
        raise room.lines[y].error(f"'{here}' in '{room.name}' stands for no tile")
    name, column, row = KEY[here], 0, 0
    if name in JOINING:
        column = sum(1 << bit for bit, side in enumerate(SIDES) if at(*side) == here)
    elif name in LARGE:
        column = x - len(room.rows[y][:x].rstrip(here))
        row = y - len("".join(above[x] for above in room.rows[:y]).rstrip(here))
        if (name, column, row) not in tiles():
            raise room.lines[y].error(f"a {name} in '{room.name}' is too large, or touches another")
    tile = gid(name, column, row)
    return (floor, tile) if name in SOLID or name in LARGE else (tile, 0)


def layer(room: Grid, index: int, name: str) -> Element:
    data = element("data", encoding="csv")
    rows = (",".join(str(cell(room, x, y)[index]) for x in range(WIDTH)) for y in range(HEIGHT))
    data.text = "\n" + ",\n".join(rows) + "\n"
    return element("layer", data, id=index + 1, name=name, width=WIDTH, height=HEIGHT)


def map_object(number: int, kind: str, name: str, place: tuple[int, ...], items: int) -> Element:
    head = {"id": number, "name": name, "type": kind} if name else {"id": number, "type": kind}
    where = dict(zip(("x", "y", "width", "height"), place))
    if kind in ITEMS:
        return element("object", **head, gid=items + ITEMS.index(kind), **where, width=SIDE,
                       height=SIDE)
    if kind == "exit":
        link = element("property", name="map", type="file", value=f"{name}.tmx")
        return element("object", element("properties", link), id=number, type=kind, **where)
    return element("object", element("point"), **head, **where)


def room_map(room: Grid) -> str:
    if (len(room.rows[0]), len(room.rows)) != (WIDTH, HEIGHT):
        raise room.header.error(f"'{room.name}' must be {WIDTH}x{HEIGHT}")
    items = COLUMNS * atlas().height // SIDE + 1
    objects = [map_object(number, *entry, items)
               for number, entry in enumerate(OBJECTS[room.name], 1)]
    root = element(
        "map", *([element("properties", flag("dark"))] if room.name == "cave" else []),
        element("tileset", firstgid=1, source="../tiles.tsx"),
        element("tileset", firstgid=items, source="../items.tsx"),
        layer(room, 0, "ground"), layer(room, 1, "things"),
        element("objectgroup", *objects, id=3, name="objects"),
        version="1.10", tiledversion="1.10.2", orientation="orthogonal", renderorder="right-down",
        width=WIDTH, height=HEIGHT, tilewidth=SIDE, tileheight=SIDE, infinite=0,
        backgroundcolor="#221a33", nextlayerid=4, nextobjectid=len(objects) + 1)
    return document(root)


def room_maps() -> dict[str, str]:
    rooms = read_grids(SOURCES.folder / "grids" / "rooms.txt")
    return {f"levels/{name}.tmx": room_map(room) for name, room in rooms.items()}
