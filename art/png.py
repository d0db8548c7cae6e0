"""Writes and reads 8-bit RGBA PNG files."""

import struct
import zlib
from dataclasses import dataclass

SIGNATURE = b"\x89PNG\r\n\x1a\n"
HEADER = struct.Struct(">IIBBBBB")
RGBA_8_BIT = (8, 6, 0, 0, 0)
PIXEL_BYTES = 4


@dataclass(frozen=True)
class Image:
    """Rows of RGBA bytes, from the top."""

    rows: list[bytes]

    @staticmethod
    def strip(frames: list["Image"]) -> "Image":
        """Lays frames of one height side by side."""
        return Image([b"".join(parts) for parts in zip(*(frame.rows for frame in frames))])


def chunk(kind: bytes, body: bytes) -> bytes:
    return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))


def encode(image: Image) -> bytes:
    header = HEADER.pack(len(image.rows[0]) // PIXEL_BYTES, len(image.rows), *RGBA_8_BIT)
    pixels = zlib.compress(b"".join(b"\0" + row for row in image.rows), 9)
    return SIGNATURE + chunk(b"IHDR", header) + chunk(b"IDAT", pixels) + chunk(b"IEND", b"")


def read_chunks(data: bytes) -> dict[bytes, bytes]:
    """Returns the joined bodies of each kind of chunk."""
    if not data.startswith(SIGNATURE):
        raise ValueError("not a PNG file")
    bodies: dict[bytes, bytes] = {}
    offset = len(SIGNATURE)
    while b"IEND" not in bodies:
        length = int.from_bytes(data[offset:offset + 4], "big")
        kind, body = data[offset + 4:offset + 8], data[offset + 8:offset + 8 + length]
        if not data.startswith(chunk(kind, body), offset):
            raise ValueError("damaged PNG chunk")
        bodies[kind] = bodies.get(kind, b"") + body
        offset += length + 12
    return bodies


def predict(method: int, left: int, up: int, corner: int) -> int:
    if method == 4:
        return min(left, up, corner, key=lambda value: abs(left + up - corner - value))
    return (0, left, up, (left + up) // 2)[method]


def unfilter(method: int, filtered: bytes, above: bytes) -> bytes:
    if method == 0:
        return filtered
    if method > 4:
        raise ValueError("unknown PNG filter")
    row = bytearray(PIXEL_BYTES)
    above = bytes(PIXEL_BYTES) + above
    for i, value in enumerate(filtered):
        row.append((value + predict(method, row[i], above[i + PIXEL_BYTES], above[i])) % 256)
    return bytes(row[PIXEL_BYTES:])


def decode(data: bytes) -> Image:
    """Raises ValueError for anything but a sound, non-interlaced 8-bit RGBA file."""
    chunks = read_chunks(data)
    try:
        width, height, *layout = HEADER.unpack(chunks[b"IHDR"])
        pixels = zlib.decompress(chunks[b"IDAT"])
    except (KeyError, struct.error, zlib.error) as error:
        raise ValueError("damaged PNG data") from error
    stride = width * PIXEL_BYTES + 1
    if tuple(layout) != RGBA_8_BIT or len(pixels) != stride * height:
        raise ValueError("not an 8-bit RGBA PNG")
    rows: list[bytes] = []
    for start in range(0, len(pixels), stride):
        above = rows[-1] if rows else bytes(stride - 1)
        rows.append(unfilter(pixels[start], pixels[start + 1:start + stride], above))
    return Image(rows)
