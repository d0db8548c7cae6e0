"""Animates the beetle, the wasp and the toad from the parts in grids/enemies.txt."""

from burrow.draw import clip_sheet, line, outlined, overlay, recoloured, rim
from burrow.sources import SOURCES
from canvas import Canvas

SIZE = 24
# A beetle's foot through one step: how far ahead of its hip, and how high.
STEP = ((2, 0), (1, 0), (-1, 0), (-2, 0), (-1, 1), (1, 1))
WING_BEAT = ("up", "middle", "low")


def rim_lit(canvas: Canvas, old: str, new: str) -> Canvas:
    """Lightens the top and sides, which parts an enemy from scenery as dark as its outline."""
    shape, light = set(canvas.inked()), recoloured(canvas, old, new)
    for point in rim(shape, 0, -1) | rim(shape, -1, 0) | rim(shape, 1, 0):
        canvas.put(*point, light.get(*point))
    return canvas


def beetle(step: int) -> Canvas:
    sheet = SOURCES.sheet("enemies")
    canvas = Canvas(SIZE, SIZE)
    canvas.stamp(rim_lit(sheet["beetle_head"], "78", "67"), 14, 10 + (step % 3 == 1))
    overlay(canvas, rim_lit(sheet["shell"], "678", "556"), 2, 10 + (step % 3 == 0), "#")
    outlined(canvas)
    for index, hip in enumerate((5, 10, 14)):
        ahead, lift = STEP[(step + index * 3) % 6]
        foot = hip + ahead, 23 - lift
        canvas.paint(line((hip - 1, 21), (foot[0] - 1, foot[1])) | {(foot[0] + 1, foot[1])}, "#")
        canvas.paint(line((hip + 1, 21), (foot[0] + 1, foot[1])), "#")
        canvas.paint(line((hip, 21), foot), "x")
        canvas.put(*foot, "z")
    return canvas


def wasp(step: int) -> Canvas:
    sheet = SOURCES.sheet("enemies")
    canvas = Canvas(SIZE, SIZE)
    bob, nod = (0, 0, -1, -1, -1, 0)[step], (0, 0, 0, -1, -1, -1)[step]
    canvas.stamp(recoloured(sheet[f"wing_{WING_BEAT[step % 3]}"], "wCc", "CcB"), 7, 3 + bob)
    canvas.stamp(rim_lit(sheet["wasp"], "SRr", "PPR"), 2, 12 + bob)
    overlay(canvas, sheet[f"wing_{WING_BEAT[step % 3]}"], 2, 4 + bob, "#")
    overlay(canvas, rim_lit(sheet["wasp_head"], "SRrU", "PPRy"), 13, 12 + nod, "U")
    outlined(canvas)
    for x in (8, 11):
        canvas.paint(line((x, 22 + bob), (x - (step < 3), 23)), "#")
    return canvas


def toad(pose: str) -> Canvas:
    canvas = Canvas(SIZE, SIZE)
    canvas.stand(SOURCES.sheet("enemies")[f"toad_{pose}"], SIZE // 2, SIZE - 1)
    return outlined(rim_lit(canvas, "yOD", "YyO"))


def walker() -> Canvas:
    return clip_sheet([beetle(step) for step in range(6)])


def flyer() -> Canvas:
    return clip_sheet([wasp(step) for step in range(6)])


def hopper() -> Canvas:
    idle = [toad(pose) for pose in ("sit", "puff", "sit", "blink")]
    return clip_sheet(idle, [toad("jump")], [toad("fall")])
