"""Draws keys, gates, switches, blocks and traps, mostly from grids/gadgets.txt."""

import math

from burrow.draw import clip_sheet, line, outlined, overlay, recoloured, rim, shade
from burrow.sources import SOURCES
from canvas import Canvas, Point, box, disc, grown, rounded_box, shifted
from source import CLEAR

SIZE = 16
TEETH = 8
# The cannon at rest and through a shot: its recoil, and the radius of the flash at its mouth.
RECOIL = ((0, 0), (3, 3.6), (2, 2.2), (1, 0))


def grid(name: str) -> Canvas:
    return SOURCES.sheet("gadgets")[name]


def square(name: str) -> Canvas:
    return SOURCES.sheet("gadgets").sized(name, SIZE, SIZE)


def glint(canvas: Canvas, x: int, y: int) -> None:
    canvas.paint(grown({(x, y)}), "w")


def trace(ink: str) -> Canvas:
    """Dots round a tile that is not there. Their shadows show on a pale sky."""
    canvas = Canvas(SIZE, SIZE)
    edge = (1, 5, 9, 13)
    dots = {(x, y) for x in edge for y in edge if {x, y} & {1, 13}}
    canvas.paint(shifted(dots, 1, 1), "4")
    canvas.paint(dots, ink)
    return canvas


def key() -> Canvas:
    frames = [Canvas(SIZE, SIZE) for _ in range(4)]
    for frame, lift in zip(frames, (0, 1, 2, 1)):
        frame.stand(grid("key"), 8, 14 - lift)
        outlined(frame)
    glint(frames[2], 12, 3)
    frames[3].put(12, 3, "w")
    return clip_sheet(frames)


def door() -> Canvas:
    """The bars draw back into their rail. Each half is the same, so it can be cut at 16 rows."""
    def stacked(half: Canvas) -> Canvas:
        return Canvas.from_rows(half.rows * 2)

    def retracted(rows: int) -> Canvas:
        half = square("gate")
        half.paint(box(0, 0, SIZE, rows) + box(0, SIZE - rows, SIZE, rows), CLEAR)
        half.paint(box(0, rows, SIZE, 1) + box(0, SIZE - 1 - rows, SIZE, 1), "#")
        return half

    fading = retracted(5)
    fading.paint(((x, y) for x, y in box(0, 0, SIZE, SIZE) if (x + y) % 2), CLEAR)
    fading.stamp(trace("w"), 0, 0)
    opening = (retracted(2), retracted(4), fading, trace("1"))
    return clip_sheet([stacked(square("gate"))], [stacked(half) for half in opening])


def lever(on: bool) -> Canvas:
    canvas = Canvas(SIZE, SIZE)
    x = 12 if on else 4
    stick = line((7, 10), (x - 1, 5))
    canvas.paint(stick, "1")
    canvas.paint(shifted(stick, 1, 0), "3")
    shade(canvas, set(disc(x, 5, 2.6)), ".1ww" if on else ".21w")
    canvas.stand(grid("lever_base"), 8, 15)
    outlined(canvas)
    if on:
        canvas.paint([(12, 0), (7, 2), (15, 1), (15, 9)], "w")
    return canvas


def plate(pressed: bool) -> Canvas:
    canvas = Canvas(SIZE, SIZE)
    if pressed:
        canvas.paint(box(1, 15, 14, 1), "2")
        canvas.paint(box(3, 15, 10, 1), "w")
    else:
        canvas.paint(box(1, 15, 14, 1), "2")
        canvas.paint(box(2, 14, 12, 1), "1")
        canvas.paint(box(3, 13, 10, 1), "w")
        canvas.paint(box(3, 15, 10, 1), "3")
    return outlined(canvas)


def switch() -> Canvas:
    return clip_sheet([lever(False)], [lever(True)], [plate(False)], [plate(True)])


def power() -> Canvas:
    frames = []
    for step, beat in enumerate(("up", "level", "down", "level")):
        canvas, y = Canvas(SIZE, SIZE), (10, 9, 8, 9)[step]
        canvas.stamp(grid(f"wing_{beat}"), 1, y - 7)
        canvas.stamp(grid(f"wing_{beat}").mirrored(), 10, y - 7)
        shade(canvas, set(disc(8, y + 1, 3.9)), "#oyy")
        canvas.paint(disc(7.6, y + 0.6, 2.6 + step % 2 * 0.3), "Y")
        canvas.paint(disc(7.5, y + 0.4, 1.3 + step % 2 * 0.4), "w")
        bright = {point for point in canvas.inked() if canvas.get(*point) != "#"}
        canvas.paint(grown(bright) - bright, "#")
        canvas.paint((((1, 13), (8, 2)), ((14, 12), (7, 1)), ((13, 14), (2, 1)),
                      ((2, 14), (13, 2)))[step], "Y")
        frames.append(canvas)
    return clip_sheet(frames)


def cracked(step: int) -> Canvas:
    """The cracks darken, spread and then open, while the upper and lower stones jolt."""
    whole = square("crumble")
    cracks = {point for point in whole.inked() if whole.get(*point) == "U"}
    whole.paint(cracks, "#")
    if step >= 1:
        whole.paint(shifted(cracks, 1, 0) & set(box(1, 1, 14, 14)), "u" if step == 1 else "#")
    if step == 3:
        whole.paint(shifted(cracks, -1, 0) & set(box(1, 1, 14, 14)), "U")
    if step >= 2:
        whole.paint(cracks, CLEAR)
    jolt = 1 if step % 2 else -1
    return Canvas.from_rows([row[jolt:] + row[:jolt] if (y < 7) == (step < 2) else row
                             for y, row in enumerate(whole.rows)])


def crumble() -> Canvas:
    return clip_sheet([square("crumble")], [cracked(step) for step in range(4)], [trace("T")])


def crate() -> Canvas:
    return square("crate")


def block() -> Canvas:
    return square("block")


def lock() -> Canvas:
    return square("lock")


def blade(step: int) -> Canvas:
    """Four steps turn the teeth by one tooth, and the streaks by half a turn."""
    canvas = Canvas(SIZE, SIZE)
    for x, y in box(1, 1, 14, 14):
        radius, turn = math.hypot(x - 7.5, y - 7.5), math.atan2(y - 7.5, x - 7.5) / math.tau
        if radius < 4.7 + 3.3 * ((turn * TEETH - step / 4) % 1):
            streak = (turn * 2 - step / 4) % 1 < 0.3
            canvas.put(x, y, "w" if radius > 4.7 else "X" if streak else "x")
    outlined(canvas)
    canvas.paint(disc(8, 8, 3), "q")
    shade(canvas, set(disc(8, 8, 2.2)), ".rRR")
    canvas.put(7, 7, "Y")
    return canvas


def saw() -> Canvas:
    return clip_sheet([blade(step) for step in range(4)])


def tube(canvas: Canvas, shape: list[Point], inks: str) -> None:
    """Paints a shape with one ink for each of its rows."""
    top = min(y for _, y in shape)
    canvas.paint(grown(set(shape)), "#")
    for x, y in shape:
        canvas.put(x, y, inks[y - top])


def cannon(recoil: int, flash: float) -> Canvas:
    """The same shape above and below its axis, so that it can point any way."""
    canvas = Canvas(SIZE, SIZE)
    tube(canvas, box(6, 5, 7 - recoil, 6), "XwXxxz")
    tube(canvas, box(13 - recoil, 4, 2, 8), "yYYyyyoo")
    dome = set(rounded_box(-5, 1, 14, 14, 6)) & set(box(1, 0, SIZE, SIZE))
    shade(canvas, dome, "#qrR", 2)
    canvas.paint(rim(dome, -2, -2) - rim(dome, 2, 2), "R")
    tube(canvas, box(1, 1, 1, 14), "XXXxxxxxxxxzzz")
    shade(canvas, set(box(4, 7, 2, 2)), "#YYw" if flash else "#oyY")
    canvas.put(4, 3, "P")
    if flash:
        fire = Canvas(SIZE, SIZE)
        for scale, ink in ((1, "o"), (0.8, "Y"), (0.45, "w")):
            fire.paint(disc(15, 8, flash * scale), ink)
        overlay(canvas, fire, 0, 0, "y")
    return canvas


def turret() -> Canvas:
    frames = [cannon(*pose) for pose in RECOIL]
    return clip_sheet(frames[:1], frames[1:])


def shot() -> Canvas:
    frames = []
    for step, (x, y) in enumerate(((2, 2), (4, 2), (4, 4), (2, 4))):
        canvas = Canvas(8, 8)
        canvas.paint(disc(4, 4, 3.1), "R")
        canvas.paint(disc(4, 4, 2.2), "Y")
        canvas.paint(box(x, y, 2, 2) + box(3, 3, 2, 2), "w")
        frames.append(outlined(recoloured(canvas, "R", "Ro"[step % 2])))
    return clip_sheet(frames)
