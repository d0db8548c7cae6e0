"""The adventure's people, items and interface."""

import math

from adventure.sources import SOURCES
from burrow.draw import cropped, outlined, shade
from canvas import Canvas, box, dither, ellipse, rounded_box
from png import Image

SIDE = 16
ITEMS = ("torch", "key", "bread", "pearl", "door", "fountain", "swish")

# Each frame is a picture and its milliseconds.
Clip = list[tuple[Canvas, int]]


def hero(facing: str, stride: int = 0, dip: int = 0) -> Canvas:
    """A stride of 1 or -1 puts one foot forward and the other back."""
    parts, canvas = SOURCES.sheet("people"), Canvas(SIDE, SIDE)
    if facing == "side":
        canvas.stamp(parts["boot_side"], 6 - 3 * stride, 12 - (stride > 0))
        canvas.stamp(parts["boot_side"], 6 + 3 * stride, 12 - (stride < 0))
        canvas.stamp(parts[facing], 0, dip)
        canvas.paint(box(7 - 2 * stride, 11 + dip, 2, 1), "s")
        return canvas
    for x, swing in ((-1, stride), (1, -stride)):
        canvas.stamp(parts["boot"], 6 + 2 * x, 12 - 2 * (swing > 0))
        canvas.stamp(parts["hand"], 6 + 4 * x, 9 + dip + swing)
    canvas.stamp(parts[facing], 0, dip)
    return canvas


def hero_clips() -> dict[str, Clip]:
    facings = ("down", "up", "side")
    idle = {f"idle_{way}": [(hero(way), 700), (hero(way, dip=1), 400)] for way in facings}
    steps = ((1, 150), (0, 100), (-1, 150), (0, 100))
    return idle | {f"walk_{way}": [(hero(way, stride), time) for stride, time in steps]
                   for way in facings}


def slime(half: int, height: int, lift: int) -> Canvas:
    canvas, foot = Canvas(SIDE, SIDE), 15 - lift
    body = {(x, y) for x, y in ellipse(8, foot - height * 0.4, half, height * 0.6) if y < foot}
    top, eyes = foot - height, foot - height // 2 - 1
    shade(canvas, body, "#uvx")
    canvas.paint([(6, top + 2), (5, top + 2)][:1 + (half > 5)], "w")
    for x in (5, 9):
        canvas.paint(box(x, eyes, 2, 2), "#")
        canvas.put(x + (x < 8), eyes + 1, "y")
    canvas.paint(box(7, eyes + 3, 2, 1), "u")
    return canvas


def slime_clips() -> dict[str, Clip]:
    return {"hop": [(slime(7, 7, 0), 200), (slime(6, 9, 0), 110), (slime(5, 11, 1), 80),
                    (slime(6, 10, 4), 160)]}


def keeper_clips() -> dict[str, Clip]:
    awake, blink = (SOURCES.sheet("people").sized(name, SIDE, SIDE)
                    for name in ("keeper", "keeper_blink"))
    nod = cropped(awake, 0, 0, SIDE, SIDE)
    nod.paint(box(0, 0, 12, 4), ".")
    nod.stamp(cropped(awake, 0, 0, 12, 11), 0, 1)
    nod.stamp(cropped(awake, 11, 4, 2, 2), 11, 5)
    return {"idle": [(awake, 900), (nod, 500), (awake, 700), (blink, 140)]}


def swish() -> Canvas:
    """A crescent that bulges to the right."""
    canvas = Canvas(SIDE, SIDE)
    for ink, reach in (("m", 8), ("n", 9.5), ("w", 11)):
        canvas.paint(set(ellipse(5, 8, 9, 7.6)) - set(ellipse(1, 8, reach, 7.8)), ink)
    return canvas


def items() -> Canvas:
    sheet = SOURCES.sheet("items")
    return Canvas.strip([swish() if name == "swish" else sheet.sized(name, SIDE, SIDE)
                         for name in ITEMS])


def hearts() -> Canvas:
    return Canvas.strip([SOURCES.sheet("items").sized(n, 8, 8) for n in ("heart", "no_heart")])


def panel() -> Canvas:
    corner = SOURCES.sheet("items").sized("corner", 8, 8)
    places = [min(i, 23 - i, 7) for i in range(24)]
    return Canvas.from_rows([[corner.get(x, y) for x in places] for y in places])


def icon() -> Canvas:
    canvas = Canvas(SIDE, SIDE)
    canvas.paint(rounded_box(1, 1, 14, 14, 3), "5")
    outlined(canvas).stamp(hero("down"), 0, 0)
    return canvas.doubled()


def glow() -> Image:
    """Rings of light with dithered borders, which the palette's opaque colours cannot give."""
    rings = [bytes.fromhex(colour) for colour in
             ("fffaeeff", "ffefcfd8", "ffdca4a0", "ffc47c64", "ffac602c", "00000000")]

    def pixel(x: int, y: int) -> bytes:
        radius = math.hypot(x - 63.5, y - 63.5)
        return rings[sum(dither(x, y, (radius - edge) / 4) for edge in (24, 35, 44, 52, 59))]

    return Image([b"".join(pixel(x, y) for x in range(128)) for y in range(128)])
