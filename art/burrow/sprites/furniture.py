"""Draws the spring, the checkpoint, the sign and the moving platform."""

from burrow.draw import clip_sheet, outlined, rim, shade, standing
from burrow.sources import SOURCES
from canvas import Canvas, box, ellipse

# The top of the mushroom's cap, its half width and its height: at rest, then launching.
CAPS = ((6, 7, 6), (10, 7.4, 4), (1, 5.4, 7), (3, 6.4, 6), (7, 7.2, 5))
# The sparks around a lit lantern in each frame.
SPARKS = (((15, 9), (7, 21)), ((15, 7), (13, 22)), ((14, 20), (7, 8)), ((15, 18), (9, 22)))


def mushroom(top: int, radius: float, height: int) -> Canvas:
    canvas = Canvas(16, 16)
    hem = top + height
    shade(canvas, set(box(6, hem - 1, 4, 16 - hem) + box(5, 14, 6, 1)), ".fFF")
    canvas.paint(box(6, hem, 4, 1), "e")
    cap = {(x, y) for x, y in ellipse(8, hem - 1, radius, height - 0.8) if y < hem}
    shade(canvas, cap, ".rRR", 2)
    canvas.paint(rim(cap, 0, 1), "q")
    for across, down, size in ((-0.5, 0.5, 1.3), (0.12, 0.2, 1.5), (0.62, 0.55, 1.1)):
        spot = ellipse(round(8 + across * radius), round(top + down * height), size * 1.2, size)
        canvas.paint(set(spot) & cap - rim(cap, 0, 1), "F")
    return outlined(canvas)


def spring() -> Canvas:
    frames = [mushroom(*cap) for cap in CAPS]
    return clip_sheet(frames[:1], frames[1:])


def checkpoint() -> Canvas:
    sheet = SOURCES.sheet("things")
    frames = []
    for flame, sparks in zip(("out", "0", "1", "0", "2"), ((), *SPARKS)):
        frame = standing(sheet["post"], 16, 32)
        frame.stamp(sheet[f"lantern_{flame}"], 6, 8)
        frame.paint(sparks, "Y")
        frames.append(frame)
    return clip_sheet(frames[:1], frames[1:])


def sign() -> Canvas:
    return SOURCES.sheet("things").sized("sign", 16, 16)


def platform() -> Canvas:
    sheet = SOURCES.sheet("things")
    return clip_sheet([sheet.sized(f"plank_{part}", 16, 8) for part in ("left", "middle", "right")])
