"""Random Tiled maps with random art, for compare.py. Each kind of map stresses one feature."""
import base64
import gzip
import random
import struct
import xml.etree.ElementTree as ET
import zlib

import numpy as np
from PIL import Image

ORIENTATIONS = ("orthogonal", "isometric", "staggered", "hexagonal")
ORDERS = ("right-down", "right-up", "left-down", "left-up")
ALIGNMENTS = ("unspecified", "topleft", "top", "topright", "left", "center", "right",
              "bottomleft", "bottom", "bottomright")
FLIP_X, FLIP_Y, DIAGONAL, TURN_120 = 1 << 31, 1 << 30, 1 << 29, 1 << 28
KEY = (255, 0, 255, 255)


def add(parent, tag, **attributes):
    """A child element. Attributes of None are left out."""
    return ET.SubElement(parent, tag, {name: str(value) for name, value in attributes.items()
                                       if value is not None})


class Map:
    """A map in the making. Its art is noise, so that a slip of one pixel shows everywhere."""

    def __init__(self, folder, seed, orientation=None, odd=False, infinite=False):
        self.folder, self.random = folder, random.Random(seed)
        pick, between = self.random.choice, self.random.randint
        self.orientation = orientation or pick(ORIENTATIONS)
        self.infinite = infinite
        self.size = between(1, 7), between(1, 7)
        self.cell = [2 * between(4, 10) + (odd and between(0, 1)) for _ in "xy"]
        axis = pick("xy")
        # Along x, Tiled 1.8 draws hexagons with an odd side off its own grid.
        side = 2 * between(0, 3) + (axis == "y" and between(0, 1))
        self.root = add(
            ET.Element("holder"), "map", version="1.8", orientation=self.orientation,
            renderorder=pick(ORDERS), width=self.size[0], height=self.size[1],
            tilewidth=self.cell[0], tileheight=self.cell[1], infinite=int(infinite),
            staggeraxis=axis, staggerindex=pick(("odd", "even")), hexsidelength=side)
        self.gids, self.next_gid, self.names = [], 1, 0
        self.blocks = set()  # The 16x16 blocks that hold a tile.
        self.share = 0       # Of its pixels, how many may differ: those at turned edges.

    def odd_corner(self):
        """Where Tiled 1.8 begins an infinite isometric map's picture, which is off its centre."""
        if not (self.infinite and self.orientation == "isometric"):
            return None
        diagonal = sum(16 * min(block[axis] for block in self.blocks) for axis in (0, 1))
        return [diagonal * side // 2 + min(float(node.get(name, 0)) for node in self.root.iter())
                for side, name in zip(self.cell, ("offsetx", "offsety"))]

    def name(self, ending=""):
        self.names += 1
        return f"n{self.names}{ending}"

    def save(self, element, ending):
        name = self.name(ending)
        ET.ElementTree(element).write(self.folder / name, "UTF-8", xml_declaration=True)
        return name

    def image(self, parent, width, height, alphas=(0, 255, 255), keyed=False):
        noise = np.random.default_rng(self.random.getrandbits(32))
        pixels = noise.integers(0, 256, (height, width, 4), dtype=np.uint8)
        pixels[..., 3] = noise.choice(alphas, (height, width))
        if keyed:
            pixels[noise.random((height, width)) < 0.3] = KEY
        # Tiled 1.8 darkens an image that is opaque throughout, where a tint should fade it.
        pixels[0, 0, 3] = min(alphas)
        name = self.name(".png")
        Image.fromarray(pixels).save(self.folder / name, compress_level=0)
        add(parent, "image", source=name, width=width, height=height,
            trans="ff00ff" if keyed else None)

    def tileset(self, size, ids, fill, offset, alignment):
        """Adds a tileset, in the map or in a file. `fill` gives it its images."""
        tileset = add(ET.Element("holder"), "tileset", name=self.name(), tilewidth=size[0],
                      tileheight=size[1], objectalignment=alignment)
        if offset:
            add(tileset, "tileoffset", x=self.random.randint(-9, 9), y=self.random.randint(-9, 9))
        fill(tileset)
        for animated in self.random.sample(ids, 1):
            tile = tileset.find(f"tile[@id='{animated}']")
            animation = add(add(tileset, "tile", id=animated) if tile is None else tile,
                            "animation")
            for frame in self.random.choices(ids, k=2):
                add(animation, "frame", tileid=frame, duration=100)
        self.tileset_file = self.save(tileset, ".tsx")
        self.tileset_ids = ids
        tileset.set("firstgid", str(self.next_gid))
        if self.random.random() < 0.5:
            add(self.root, "tileset", firstgid=self.next_gid, source=self.tileset_file)
        else:
            self.root.append(tileset)
        self.gids += [self.next_gid + tile for tile in ids]
        self.next_gid += max(ids) + self.random.randint(1, 5)

    def sheet(self, size=None, gaps=False, offset=False, alignment=None, **art):
        between = self.random.randint
        size = size or (between(3, 30), between(3, 30))
        margin, spacing = (between(0, 3), between(0, 3)) if gaps else (0, 0)

        def fill(tileset):
            tileset.attrib.update(margin=str(margin), spacing=str(spacing))
            self.image(tileset, *(margin + count * (side + spacing) - spacing + between(0, 2)
                                  for count, side in zip((3, 2), size)), **art)
        self.tileset(size, list(range(6)), fill, offset, alignment)

    def collection(self, offset=False, alignment=None, **art):
        ids = self.random.sample(range(40), 5)

        def fill(tileset):
            for tile in ids:
                self.image(add(tileset, "tile", id=tile), self.random.randint(2, 30),
                           self.random.randint(2, 30), **art)
        self.tileset((30, 30), ids, fill, offset, alignment)

    def flags(self, turns=False):
        """Any flips; on a hexagonal map only with `turns` those that are turns of 60 degrees."""
        flags = self.random.getrandbits(4) << 28
        if self.orientation == "hexagonal" and not turns:
            return flags & (FLIP_X | FLIP_Y) | self.random.choice((0, DIAGONAL | TURN_120))
        return flags

    def cells(self, node, count, form, flags):
        cells = [self.random.choice(self.gids) | flags() if self.random.random() < 0.7 else 0
                 for _ in range(count)]
        cells[0] = cells[0] or self.gids[0]
        if form == "xml":
            for cell in cells:
                add(node, "tile", gid=cell or None)
        elif form == "csv":
            node.text = ",".join(map(str, cells))
        else:
            pack = {"base64": bytes, "zlib": zlib.compress, "gzip": gzip.compress}[form]
            node.text = base64.b64encode(pack(struct.pack(f"<{count}I", *cells))).decode()

    def tiles(self, parent=None, flags=None, **look):
        form = self.random.choice(("xml", "csv", "base64", "zlib", "gzip"))
        layer = add(self.root if parent is None else parent, "layer", name=self.name(),
                    width=self.size[0], height=self.size[1], **look)
        data = add(layer, "data", encoding={"xml": None, "csv": "csv"}.get(form, "base64"),
                   compression=form if form in ("zlib", "gzip") else None)
        if not self.infinite:
            self.cells(data, self.size[0] * self.size[1], form, flags or self.flags)
            return
        side = self.random.choice((4, 8, 16))
        places = [(x, y) for x in range(-32, 16, side) for y in range(-16, 32, side)]
        for x, y in self.random.sample(places, 3):
            self.cells(add(data, "chunk", x=x, y=y, width=side, height=side), side * side, form,
                       flags or self.flags)
            self.blocks.add((x // 16, y // 16))

    def picture(self, parent, repeat=False, art=None, **look):
        for name in {"offsetx", "offsety"} & set(look):
            look[name] += 1 / 16  # On an exact half pixel, Tiled wraps one edge round.
        repeats = {name: self.random.randint(0, 1) for name in ("repeatx", "repeaty") if repeat}
        layer = add(parent, "imagelayer", name=self.name(), **repeats, **look)
        self.image(layer, self.random.randint(2, 40), self.random.randint(2, 40), **art or {})

    def offset(self, grain):
        return {name: self.random.randint(-20 * grain, 20 * grain) / grain
                for name in ("offsetx", "offsety")}

    def place(self, grain):
        """A point in the map, in objects' coordinates."""
        if self.orientation == "isometric":  # Else Tiled's rounding errors decide half pixels.
            return {name: self.random.randint(0, count * 8) * self.cell[1] / 8
                    for name, count in zip("xy", self.size)}
        return {name: self.random.randint(0, count * side * grain) / grain
                for name, count, side in zip("xy", self.size, self.cell)}

    def objects(self, make, parent=None, flips=True, **look):
        layer = add(self.root if parent is None else parent, "objectgroup", name=self.name(),
                    draworder=self.random.choice((None, "index")), **look)
        for _ in range(8):
            flags = self.random.choice((0, 0, FLIP_X, FLIP_Y, FLIP_X | FLIP_Y)) * flips
            add(layer, "object", **{"id": self.name()[1:],
                                    "gid": self.random.choice(self.gids) | flags,
                                    "visible": int(self.random.random() < 0.9), **make()})


def grids(folder, seed):
    made = Map(folder, seed)
    made.sheet(made.cell, gaps=True, keyed=made.random.random() < 0.5)
    made.tiles()
    return made


def odd_grids(folder, seed):
    orientation = random.Random(seed).choice(ORIENTATIONS + ("isometric",) * 2)
    made = Map(folder, seed, orientation, odd=True)
    made.sheet((made.cell[0], made.random.choice((made.cell[1], made.random.randint(8, 50)))))
    made.tiles()
    return made


def oversized(folder, seed):
    made = Map(folder, seed)
    made.sheet(gaps=True, offset=True)
    made.collection(offset=True)
    made.tiles()
    made.tiles()
    return made


def hex_turns(folder, seed):
    made = Map(folder, seed, "hexagonal")
    made.sheet()
    made.tiles(flags=lambda: made.flags(turns=True))
    made.share = 0.04
    return made


def infinite(folder, seed):
    made = Map(folder, seed, infinite=True)
    made.sheet(offset=True)
    made.tiles()
    made.tiles(**made.offset(1))
    return made


def offsets(folder, seed):
    made = Map(folder, seed)
    grain = made.random.choice((1, 2, 4, 8))
    made.sheet()
    outer = add(made.root, "group", **made.offset(grain))
    made.tiles(outer, **made.offset(grain))
    inner = add(outer, "group", visible=int(made.random.random() < 0.8), **made.offset(grain))
    made.picture(inner, **made.offset(grain))
    made.tiles(inner)
    add(made.root, "objectgroup", **made.offset(grain))
    return made


def colors(folder, seed):
    made = Map(folder, seed)
    art = {"alphas": made.random.choice(((0, 255), (0, 40, 128, 200, 255)))}

    def look():
        tint = made.random.choice((None, "#%06x" % made.random.getrandbits(24),
                                   "#%08x" % made.random.getrandbits(32)))
        return {"tintcolor": tint, "opacity": made.random.choice((1, 1, 0.25, 0.5, 0.73, 0.99))}
    made.sheet(made.cell, **art)
    group = add(made.root, "group", **look())
    made.random.choice((lambda: made.picture(group, art=art, **look()),
                        lambda: made.objects(lambda: made.place(1), group, **look())))()
    made.tiles(made.random.choice((group, None)), **look())
    return made


def pictures(folder, seed):
    made = Map(folder, seed)
    for _ in range(3):
        made.picture(made.root, repeat=True, art={"keyed": made.random.random() < 0.5},
                     **made.offset(made.random.choice((1, 2, 4))))
    return made


def with_objects(folder, seed, make, plain=False):
    made = Map(folder, seed, "orthogonal" if plain else None)
    made.sheet(offset=not plain, alignment=made.random.choice(ALIGNMENTS))
    made.collection(offset=not plain, alignment=made.random.choice(ALIGNMENTS))
    # Where a turned or scaled edge lies exactly on a half pixel, Tiled's rounding errors decide.
    offset = {name: value + (0 if plain else 1 / 16) for name, value in made.offset(1).items()}
    made.objects(lambda: {**made.place(1 if plain else 4), **make(made.random)}, flips=not plain,
                 **offset)
    return made


def any_size(chance, grain):
    return {name: 2 * chance.randint(grain, 25 * grain) / grain for name in ("width", "height")}


def objects(folder, seed):
    return with_objects(folder, seed, lambda chance: {
        "rotation": chance.choice((0, 0, 90, 180, 270, -90))})


def stretched_objects(folder, seed):
    """Whole sizes put many pixels' centres exactly on the borders of the art's pixels."""
    return with_objects(folder, seed, lambda chance: any_size(chance, 1), plain=True)


def scaled_objects(folder, seed):
    return with_objects(folder, seed, lambda chance: {
        "rotation": chance.choice((0, 0, 90, 180, 270)), **any_size(chance, 997)})


def turned_objects(folder, seed):
    made = with_objects(folder, seed, lambda chance: {
        "rotation": chance.randint(-3600, 3600) / 10, **any_size(chance, 997)})
    made.share = 0.02
    return made


def templates(folder, seed):
    made = Map(folder, seed)
    made.collection()
    made.sheet((12, 8), alignment=made.random.choice(ALIGNMENTS))
    template = ET.Element("template")
    add(template, "tileset", firstgid=1, source=made.tileset_file)
    add(template, "object", gid=1 + made.random.choice(made.tileset_ids) | FLIP_X,
        rotation=made.random.choice((0, 90)), width=24, height=16)
    file = made.save(template, ".tx")
    made.objects(lambda: {"template": file, **made.place(1), **made.random.choice((
        {"gid": None}, {"gid": made.gids[-1]}, {"gid": None, "width": 12, "height": 32},
        {"gid": None, "rotation": 0}, {"gid": None, "width": 0, "height": 0}))})
    return made


KINDS = (grids, odd_grids, oversized, hex_turns, infinite, offsets, colors, pictures, objects,
         stretched_objects, scaled_objects, turned_objects, templates)
