"""Poses the rabbit from the parts in grids/rabbit.txt."""

import math
from dataclasses import dataclass

from burrow.draw import clip_sheet, limb, outlined, overlay, recoloured, rim
from burrow.sources import SOURCES
from canvas import Canvas, Point, grown, shifted
from palette import Sheet

SIZE = 32
# A foot's grid, and the place of that grid's corner in the frame.
Foot = tuple[str, int, int]


@dataclass(frozen=True)
class Pose:
    """Pairs give the near side first. Paws move with the body, and feet do not."""

    feet: tuple[Foot, Foot] = (("flat", 11, 28), ("flat", 17, 28))
    paws: tuple[Point, Point] = ((14, 23), (20, 23))
    ears: tuple[str, str] = ("up", "up")
    head: str = "head"
    lean: int = 0
    bob: int = 0
    # Where the scarf's end is, from its knot, and how far through a flutter.
    scarf: Point = (-7, 2)
    flutter: float = 0


IDLE = (
    Pose(),
    Pose(flutter=0.25, scarf=(-7, 1)),
    Pose(flutter=0.5, bob=1, ears=("lean", "up"), scarf=(-8, 0)),
    Pose(flutter=0.75, bob=1, ears=("lean", "flop"), scarf=(-7, 1)),
)
JUMP = tuple(
    Pose((("toe", 9, 27), ("heel", 17, 25)), ((11, 23), (21, 20)), ears, lean=1, bob=-1,
         scarf=(-7, 6), flutter=flutter)
    for ears, flutter in ((("back", "lean"), 0), (("flat", "back"), 0.5))
)
FALL = tuple(
    Pose((("heel", 11, 27), ("heel", 18, 26 + lift)), ((10, 22 - lift), (22, 19 + lift)), ears,
         bob=-1, scarf=(-7, -7), flutter=lift / 2)
    for ears, lift in ((("up", "up"), 0), (("lean", "flop"), 1))
)
HURT = tuple(
    Pose((("heel", 15, 27), ("heel", 19, 24 + lift)), ((9, 22 + lift), (21, 20 - lift)), ears,
         "head_hurt", lean=-2, scarf=(-5, -4), flutter=lift / 2)
    for ears, lift in ((("back", "flop"), 0), (("flop", "flop"), 1))
)

# One leg's way round the run, from touching down. The other is half a cycle behind.
STRIDE: tuple[Foot, ...] = (("heel", 18, 27), ("flat", 14, 28), ("toe", 10, 27), ("toe", 7, 26),
                            ("toe", 7, 27), ("toe", 11, 27), ("flat", 17, 27), ("heel", 20, 25))
SWING = ((11, 23), (13, 24), (16, 24), (18, 23), (19, 22), (16, 24), (13, 24), (10, 22))
RUN_BOB = (0, 1, -1, -2)
RUN_EARS = (("lean", "lean"), ("back", "lean"), ("flat", "back"), ("back", "back"))


def run(step: int) -> Pose:
    other = (step + 4) % 8
    paws = SWING[step], (SWING[other][0] + 3, SWING[other][1])
    return Pose((STRIDE[step], STRIDE[other]), paws, RUN_EARS[step % 4], lean=1,
                bob=RUN_BOB[step % 4], scarf=(-9, -1), flutter=step / 4)


def far(part: Canvas) -> Canvas:
    """Returns a part as it looks on the shaded side."""
    return recoloured(part, "wFfPp", "ffePp")


def scarf_end(knot: Point, reach: Point, flutter: float) -> Canvas:
    """A ribbon with a wave running down it."""
    canvas = Canvas(SIZE, SIZE)
    length = max(abs(reach[0]), abs(reach[1]))
    ribbon: set[Point] = set()
    for step in range(length + 1):
        t = step / length
        wave = math.sin((t * 0.9 - flutter) * math.tau) * t * length / 7
        x, y = knot[0] + round(reach[0] * t), knot[1] + round(reach[1] * t + wave)
        ribbon |= {(x, y), (x, y + 1), (x + 1, y + 1), (x, y + 2 * (t > 0.5))}
    canvas.paint(ribbon, "r")
    canvas.paint(rim(ribbon, 0, -1), "R")
    return canvas


def leg(sheet: Sheet, hip: Point, foot: Foot) -> Canvas:
    canvas = Canvas(SIZE, SIZE)
    name, x, y = foot
    canvas.paint(limb(hip, hip, (x + 2, y + 1.5), 1.6, 1.1), "F")
    canvas.stamp(sheet[f"foot_{name}"], x, y)
    return canvas


def side_view(sheet: Sheet, pose: Pose) -> Canvas:
    canvas = Canvas(SIZE, SIZE)
    lean, bob = pose.lean, pose.bob
    canvas.stamp(far(sheet[f"ear_{pose.ears[1]}"]), 10 + lean, 2 + bob)
    canvas.stamp(far(leg(sheet, (17, 27 + bob), pose.feet[1])), 0, 0)
    canvas.stamp(far(sheet["paw"]), pose.paws[1][0], pose.paws[1][1] + bob)
    overlay(canvas, sheet["tail"], 8, 23 + bob, "e")
    overlay(canvas, sheet["body"], 12, 22 + bob, "e")
    near_leg = leg(sheet, (14, 27 + bob), pose.feet[0])
    crease = {(x, y) for x, y in grown(set(near_leg.inked())) if y > 27 + min(bob, 0)}
    name, foot_x, foot_y = pose.feet[0]
    crease |= grown(shifted(sheet[f"foot_{name}"].inked(), foot_x, foot_y))
    canvas.paint(crease & set(canvas.inked()), "#")
    canvas.stamp(near_leg, 0, 0)
    overlay(canvas, scarf_end((11 + lean, 20 + bob), pose.scarf, pose.flutter), 0, 0, "#")
    overlay(canvas, sheet[f"ear_{pose.ears[0]}"], 5 + lean, 2 + bob, "#")
    canvas.stamp(sheet[pose.head], 9 + lean, 11 + bob)
    paw_x, paw_y = pose.paws[0][0], pose.paws[0][1] + bob
    paw = shifted(sheet["paw"].inked(), paw_x, paw_y)
    canvas.paint(grown(paw) & set(canvas.inked()), "e")
    canvas.paint(shifted(paw, 0, 1) & set(canvas.inked()), "#")
    canvas.stamp(sheet["paw"], paw_x, paw_y)
    canvas.stamp(sheet["collar"], 11 + max(lean, -1), 21 + bob)
    return outlined(canvas)


def back_view(sheet: Sheet, reach: int, bob: int) -> Canvas:
    """Climbing, with the left paw raised by reach and the right lowered by it."""
    canvas = Canvas(SIZE, SIZE)
    ear = recoloured(sheet["ear_up"], "Pp", "Ff")
    for x, shoulder, lift in ((8.5, 12, reach), (23.5, 20, -reach)):
        canvas.paint(limb((shoulder, 24), (x, 23), (x, 20.5 - lift * 1.5), 1.1, 1.5), "F")
    overlay(canvas, sheet["body_back"], 11, 22 + bob, "e")
    overlay(canvas, sheet["foot_sole"], 10, 27 - max(-reach, 0), "e")
    overlay(canvas, sheet["foot_sole"], 18, 27 - max(reach, 0), "e")
    overlay(canvas, sheet["head_back"], 10, 11 + bob, "e")
    canvas.stamp(ear, 5, 2 + bob + (reach > 0))
    canvas.stamp(ear.mirrored(), 14, 2 + bob + (reach < 0))
    overlay(canvas, sheet["tail"], 14, 26 + bob, "e")
    canvas.stamp(sheet["collar_back"], 11, 20 + bob)
    for x, ink in ((15.0, "r"), (17.0, "R")):
        canvas.paint(limb((16, 22 + bob), (x, 23), (x + reach / 2, 24.5 + bob), 0.8, 1), ink)
    return outlined(canvas)


def portrait() -> Canvas:
    """The head, ears and collar, on a frame of the usual size."""
    sheet = SOURCES.sheet("rabbit")
    canvas = Canvas(SIZE, SIZE)
    canvas.stamp(far(sheet["ear_flop"]), 10, 2)
    overlay(canvas, sheet["ear_up"], 5, 2, "#")
    canvas.stamp(sheet["body"], 12, 22)
    canvas.stamp(sheet["head"], 9, 11)
    canvas.stamp(sheet["collar"], 11, 21)
    return outlined(canvas)


def player() -> Canvas:
    sheet = SOURCES.sheet("rabbit")
    idle, walk, jump, fall, hurt = (
        [side_view(sheet, pose) for pose in poses]
        for poses in (IDLE, [run(step) for step in range(8)], JUMP, FALL, HURT)
    )
    climb = [back_view(sheet, reach, bob) for reach, bob in ((2, 0), (0, -1), (-2, 0), (0, -1))]
    return clip_sheet(idle, walk, jump, fall, climb, hurt)
