"""Writing small Tiled files, and running `perch map` on them."""
import json
import struct
import zlib

from support import ProgramTest

RED, GREEN, CLEAR = (255, 0, 0, 255), (0, 255, 0, 255), (0, 0, 0, 0)


def png_file(width, height, packed):
    def chunk(kind, data):
        body = kind + data
        return struct.pack(">I", len(data)) + body + struct.pack(">I", zlib.crc32(body))
    header = chunk(b"IHDR", struct.pack(">2I5B", width, height, 8, 6, 0, 0, 0))
    return b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT", packed) + chunk(b"IEND", b"")


# Two tiles of one pixel.
SHEET = png_file(2, 1, zlib.compress(bytes((0, *RED, *GREEN))))


def png_pixels(file):
    """The rows of an RGBA PNG, as lists of colours."""
    width, height = struct.unpack(">2I", file[16:24])
    packed, at = b"", 8
    while at < len(file):
        size, kind = struct.unpack(">I4s", file[at:at + 8])
        packed += file[at + 8:at + 8 + size] if kind == b"IDAT" else b""
        at += size + 12
    data, stride = zlib.decompress(packed), 4 * width + 1
    rows, above = [], bytes(stride + 3)
    for y in range(height):
        row = bytearray(4) + data[y * stride + 1:(y + 1) * stride]
        for x in range(4, len(row)):
            left, up, corner = row[x - 4], above[x], above[x - 4]
            paeth = min((left, up, corner), key=lambda one: abs(left + up - corner - one))
            row[x] = (row[x] + (0, left, up, (left + up) // 2, paeth)[data[y * stride]]) % 256
        rows.append([tuple(row[x:x + 4]) for x in range(4, len(row), 4)])
        above = row
    return rows


def tileset(image="sheet.png", attributes='firstgid="1"', inside=""):
    return (f'<tileset {attributes} name="sheet" tilewidth="1" tileheight="1">\n'
            f'<image source="{image}" width="2" height="1"/>{inside}</tileset>')


def layer(cells="1,2", name="ground", attributes="", data='encoding="csv"'):
    return f'<layer name="{name}" {attributes}>\n<data {data}>{cells}</data></layer>'


def tmx(*parts, width=2, height=1, attributes=""):
    """A map whose parts begin on line 3."""
    return "\n".join((
        '<?xml version="1.0" encoding="UTF-8"?>',
        f'<map orientation="orthogonal" width="{width}" height="{height}" tilewidth="1" '
        f'tileheight="1" {attributes}>', *parts, "</map>"))


def tmj(image="sheet.png", name="ground", **members):
    return json.dumps({
        "type": "map", "orientation": "orthogonal", "width": 2, "height": 1, "tilewidth": 1,
        "tileheight": 1, "tilesets": [{"firstgid": 1, "tilewidth": 1, "tileheight": 1,
                                       "image": image}],
        "layers": [{"type": "tilelayer", "name": name, "data": [1, 2]}], **members},
        indent=1, ensure_ascii=False)


class MapTest(ProgramTest):
    def setUp(self):
        super().setUp()
        self.write("sheet.png", SHEET)

    def map(self, *arguments, **expected):
        return self.call("perch", "map", *arguments, **expected)

    def info(self, file):
        return json.loads(self.map("info", file, "--json").stdout)

    def render(self, file, *options):
        """The picture's rows, and the warnings."""
        warnings = self.map("render", file, "out.png", *options).stderr
        return png_pixels((self.folder / "out.png").read_bytes()), warnings
