"""The worm's poses. Its body is a tube along a spine, so that it can bend, squash and stretch."""

import cmath
import math
from dataclasses import dataclass, replace
from functools import cache

from sources.art.drawing import SPRITE_SCALE, Drawing
from sources.art.frame import Animation, Frame
from sources.art.shapes import Disc, point, tube, union

SCALE = SPRITE_SCALE * 36 / 113  # it stands 113 units tall in the drawing and 36 pixels in the game
CLOSE_UP = 2 * SCALE  # for menus
RADII = (25, 22, 16, 15.5, 11, 5)  # at the head, chin, belly, base, tail and tip
NECK = 21
KNOT = -26 - 5j  # of the headband, from the middle of the head


@dataclass(frozen=True)
class Pose:
    head: complex = 3 - 84j
    nod: float = 0  # degrees, forwards
    belly: complex = 1 - 39j
    base: complex = -4 - 19j
    tail: complex = -28 - 14j
    tip: complex = -47 - 26j
    girth: float = 1
    eyes: str = "open"
    mouth: str = "smile"
    ribbons: float = -15  # degrees above the horizontal
    wave: float | None = None  # the angle of the arm, which only shows when it is waving
    tear: float | None = None  # how far it has run down the cheek
    gaze: float = 0  # degrees above the nose, for the eyes of that name
    plaster: bool = False


def body(pose: Pose) -> list[Disc]:
    chin = pose.head + cmath.rect(NECK, math.radians(90 + pose.nod))
    # The head keeps its size whatever the girth, so that the band always fits.
    radii = [*RADII[:2], *(radius * pose.girth for radius in RADII[2:])]
    return tube([pose.head, chin, pose.belly, pose.base, pose.tail, pose.tip], radii)


def rings(discs: list[Disc]) -> str:
    path = ""
    for index in (28, 37, 48, 55, 62):
        centre, radius = discs[index]
        along = cmath.rect(radius, cmath.phase(discs[index + 1].centre - centre))
        path += f"M{point(centre - along * 0.9j)}Q{point(centre + along / 2)} {point(centre + along * 0.3j)}"
    return path


def posed(pose: Pose) -> Drawing:
    drawing = Drawing("worm")
    discs = body(pose)
    drawing.shape("body", union(discs))
    drawing.shape("rings", rings(discs))
    for part in ("face", "band"):
        drawing.place(part, pose.head, pose.nod)
    drawing.place("upper-ribbon", KNOT, pose.ribbons + 22)
    drawing.place("lower-ribbon", KNOT, pose.ribbons * 1.2 - 24, scale=0.9)
    drawing.choose("eyes", pose.eyes)
    drawing.choose("mouth", pose.mouth)
    drawing.place("gaze", cmath.rect(4.5, math.radians(-pose.gaze)) - 3)
    drawing.show("plaster", pose.plaster)
    drawing.place("plaster", pose.belly + 2j)
    if pose.wave is not None:
        drawing.show("arm", True)
        drawing.place("arm", pose.belly + 15 + 3j, pose.wave)
    if pose.tear is not None:
        drawing.show("tear", True)
        drawing.place("tear", complex(-9, 19 + pose.tear))
    return drawing


@cache
def layer(pose: Pose, without: str, scale: float) -> Frame:
    drawing = posed(pose)
    drawing.show(without, False)
    return drawing.render(scale)


def layers(name: str, fps: int, poses: list[Pose], scale: float = SCALE) -> dict[str, Animation]:
    """The worm, with the place of its head in game pixels, and its band."""
    unit = SCALE / SPRITE_SCALE
    heads = [(round(p.head.real * unit, 2), round(p.head.imag * unit, 2), round(p.nod, 1)) for p in poses]
    return {
        name: Animation([layer(pose, "band", scale) for pose in poses], fps, heads=heads),
        f"{name}.band": Animation([layer(pose, "skin", scale) for pose in poses], fps),
    }


def breathing(rest: Pose, depths: tuple[float, ...]) -> list[Pose]:
    return [
        replace(
            rest,
            head=rest.head + depth * (1 + 4.5j),
            belly=rest.belly + depth * 2j,
            tip=rest.tip + depth * (-2 + 6j),
            girth=1 + depth * 0.06,
            ribbons=rest.ribbons + depth * 16,
        )
        for depth in depths
    ]


def idle() -> list[Pose]:
    breath = breathing(Pose(), (0, 0, 0.3, 0.7, 1, 1, 0.7, 0.3))
    blink = [replace(pose, eyes="shut") if index == 4 else pose for index, pose in enumerate(breath)]
    return breath * 2 + blink + breath


def leaning(rest: Pose, elevation: float) -> Pose:
    """Craning back to see something high, or stooping to something low."""
    back = elevation / 90
    return replace(
        rest,
        head=rest.head - 13 * back + (9j * -back if back < 0 else -2j * back),
        belly=rest.belly + 5 * back,
        nod=-36 * back,
        gaze=elevation * 0.7,
    )


def watch() -> list[Pose]:
    """Not a cycle: a frame for each 30 degrees, from 60 below the horizon to overhead."""
    return [leaning(Pose(4 - 88j, eyes="gaze", mouth="oh"), elevation) for elevation in range(-60, 91, 30)]


def yawn() -> list[Pose]:
    drowsy = Pose(eyes="tired", mouth="oh")
    wide = Pose(-4 - 94j, -22, 4 - 45j, tip=-44 - 38j, girth=0.9, eyes="shut", mouth="yawn", ribbons=-35)
    half = replace(wide, head=-1 - 89j, nod=-11, tip=-46 - 31j, girth=0.95, mouth="gasp")
    return [drowsy, half, wide, wide, wide, wide, half, replace(drowsy, eyes="shut", mouth="smile")]


def walk() -> list[Pose]:
    """The head reaches out; then the tail catches up and pushes the back into a hump."""
    poses = []
    for step in range(8):
        phase = math.tau * step / 8
        hump, reach = (1 - math.cos(phase)) / 2, math.cos(phase + 0.7)
        poses.append(
            Pose(
                head=complex(9 + 8 * reach, -80 + 5 * reach),
                nod=6 + 8 * reach,
                belly=complex(5 + 2 * reach, -36 + 2 * reach),
                base=complex(-2 + 3 * hump, -18),
                tail=complex(-33 + 3 * hump, -13 - 20 * hump),
                tip=complex(-62 + 14 * hump, -9 + 2 * hump),
                girth=0.95 + 0.07 * hump,
                ribbons=-5 + 16 * math.sin(phase),
            )
        )
    return poses


def flailing(pose: Pose, swing: complex) -> list[Pose]:
    """Two frames, between which the tail whips by `swing` and the ribbons flap."""
    whipped = replace(pose, tail=pose.tail + swing / 4, tip=pose.tip + swing, ribbons=pose.ribbons + 18)
    return [pose, whipped]


def swaying(pose: Pose) -> list[Pose]:
    return [
        replace(pose, tail=pose.tail + 2 * lean, tip=pose.tip + 8 * lean, ribbons=pose.ribbons + 9 * lean)
        for lean in (0, 1, 0, -1)
    ]


def cheer() -> list[Pose]:
    happy = Pose(eyes="happy", mouth="grin")
    crouch = replace(happy, head=6 - 70j, belly=1 - 32j, tip=-52 - 16j, girth=1.12, wave=15, ribbons=10)
    spring = replace(happy, head=2 - 96j, belly=1 - 50j, base=-3 - 26j, tail=-17 - 14j, tip=-36 - 9j)
    top = replace(happy, head=-2 - 105j, belly=3 - 62j, base=-3 - 42j, tail=-26 - 35j, tip=-43 - 49j)
    spring = replace(spring, girth=0.9, wave=-22, ribbons=-40)
    top = replace(top, nod=-10, wave=-40, ribbons=0)
    return [crouch, spring, top, top, replace(spring, ribbons=30), replace(happy, wave=0, ribbons=20)]


def dying() -> list[Pose]:
    sad = Pose(head=6 - 79j, nod=8, belly=-1 - 37j, tip=-53 - 8j, eyes="sad", mouth="frown", ribbons=-40)
    return [replace(sad, wave=wave, tear=4 * step) for step, wave in enumerate((-32, -12, 8, -12))]


KEEN = Pose(head=1 - 85j, belly=-2 - 40j, tip=-44 - 32j, eyes="keen", mouth="smirk", ribbons=0)
JUMP = Pose(8 - 93j, 0, 3 - 48j, -2 - 28j, -11 - 12j, -24 - 3j, 0.85, "up", "grin", ribbons=-48)
FALL = Pose(0 - 86j, -6, 3 - 42j, -3 - 23j, -25 - 22j, -38 - 43j, 0.95, "wide", "gasp", ribbons=28)
CURLED = Pose(15 - 72j, 55, -24 - 42j, -13 - 15j, 17 - 10j, 36 - 27j, 0.9, "wince", "grin", ribbons=-30)
TUMBLE = Pose(-2 - 82j, -20, 10 - 40j, 2 - 20j, -20 - 14j, -39 - 24j, 0.92, "wide", "gasp")
WINCE = Pose(-7 - 71j, -16, 3 - 33j, -5 - 21j, -31 - 16j, -47 - 36j, 1.12, "wince", "grit", ribbons=20)
DROWN = Pose(0 - 88j, -14, 4 - 44j, -3 - 26j, -6 - 10j, -22 - 2j, 0.88, "wide", "gasp", ribbons=35)
COWER = Pose(-13 - 63j, -8, -4 - 28j, -10 - 18j, -32 - 13j, -43 - 30j, 1.18, "wide", "grit", ribbons=25)
WEARY = Pose(9 - 76j, 12, -3 - 36j, tip=-54 - 8j, eyes="tired", mouth="frown", ribbons=-45, plaster=True)
STRAIN = replace(KEEN, head=-3 - 79j, belly=-3 - 36j, tip=-40 - 40j, girth=1.08, mouth="grit")
HANG = Pose(2 - 90j, -8, 1 - 46j, 0 - 25j, -3 - 7j, -10 + 9j, 0.8, "up", "smile", ribbons=-35)


def animations() -> dict[str, Animation]:
    cycles = {
        "idle": (8, idle()),
        "walk": (16, walk()),
        "aim": (5, breathing(KEEN, (0, 0.2, 0.4, 0.2))),
        "aim_up": (5, breathing(leaning(KEEN, 55), (0, 0.2, 0.4, 0.2))),
        "aim_down": (5, breathing(leaning(KEEN, -45), (0, 0.2, 0.4, 0.2))),
        "strain": (18, [STRAIN, replace(STRAIN, head=STRAIN.head + 1.5, ribbons=10)]),
        "watch": (1, watch()),
        "flinch": (16, [COWER, replace(COWER, head=COWER.head + 3, tip=COWER.tip - 4, ribbons=10)]),
        "brace": (16, [replace(COWER, head=head, nod=14, eyes="wince") for head in (-9 - 56j, -6 - 56j)]),
        "weary": (5, breathing(WEARY, (0, 0.6, 1.2, 0.6))),
        "yawn": (5, yawn()),
        "angel": (1, [replace(HANG, eyes="shut", nod=-4)]),
        "talk": (8, [Pose(nod=-5, mouth="grin"), Pose(), Pose(3 - 86j, -3, mouth="gasp"), Pose()]),
        "jump": (10, flailing(JUMP, 6 + 3j)),
        "fall": (10, flailing(FALL, -9 + 8j)),
        "hang": (5, swaying(HANG)),
        "flip": (1, [CURLED]),
        "tumble": (10, flailing(TUMBLE, 4 + 20j)),
        "hurt": (10, [WINCE, replace(WINCE, head=-4 - 74j, nod=-10, tip=-50 - 29j, ribbons=5)]),
        "drown": (6, flailing(DROWN, 26 + 6j)),
        "dying": (7, dying()),
        "cheer": (10, cheer()),
    }
    sprites = layers("portrait", 8, idle(), CLOSE_UP)
    for name, (fps, poses) in cycles.items():
        sprites |= layers(f"worm/{name}", fps, poses)
    return sprites
