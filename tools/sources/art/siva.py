"""The poses of every Siva breed."""

import cmath
import math
from dataclasses import replace
from functools import cache

from sources.art.drawing import SPRITE_SCALE
from sources.art.frame import Animation, Frame
from sources.art.siva_rig import PAW, Pose, posed

SCALE = SPRITE_SCALE * 38 / 121  # it stands 121 units tall in the drawing and 38 pixels in the game
SIZES = {"shiba": 1, "kuro": 1, "akita": 1.36, "mame": 0.68}

SIT = Pose(-19 - 24j, 6 - 45j, 13 - 77j, (-10 + PAW, PAW), (13 + PAW, 28 + PAW), wag=-22, sitting=True)
CROUCH = Pose(-28 - 46j, 8 - 34j, 28 - 54j, (-40 + PAW, -25 + PAW), (20 + PAW, 36 + PAW), nod=6, ears=38)
GROWL = replace(CROUCH, eyes="angry", mouth="snarl", wag=12)
LEAP = Pose(-26 - 37j, 9 - 50j, 26 - 77j, (-50 - 13j, -38 - 8j), (34 - 28j, 45 - 36j), nod=-8, ears=18)
SPRAWL = Pose(-24 - 42j, 10 - 46j, 25 - 68j, (-54 - 24j, -32 - 7j), (22 - 10j, 46 - 26j), nod=-14, ears=45)


def idle() -> list[Pose]:
    left, middle, right = (
        replace(SIT, wag=SIT.wag + 20 * swing, head=SIT.head + 1.2j * swing, nod=-2 * swing, ears=3 * swing)
        for swing in (-1, 0, 1)
    )
    wag = [left, middle, right, middle]
    blink = replace(middle, eyes="shut")
    return [*wag * 4, left, blink, right, middle, *wag * 2]


def watch() -> list[Pose]:
    alert = replace(SIT, head=15 - 80j, chest=7 - 47j, nod=-5, ears=-6, wag=-15, eyes="alert", mouth="shut")
    return [alert] * 5 + [replace(alert, ears=14)]


def sniff() -> list[Pose]:
    """Nose to the ground and tail in the air."""
    low = replace(CROUCH, hip=-28 - 49j, head=31 - 39j, nod=34, ears=0, eyes="shut", mouth="shut")
    return [
        replace(low, head=low.head + twitch, nod=low.nod - 2 * twitch.imag, wag=wag)
        for twitch, wag in ((0j, 25), (2 - 2j, 5), (0j, -15), (2 - 2j, 5))
    ]


def scratch() -> list[Pose]:
    itchy = replace(SIT, head=7 - 73j, nod=-20, ears=25, eyes="shut", mouth="loll")
    return [replace(itchy, hind=(paw, PAW), nod=nod) for paw, nod in ((-6 - 46j, -20), (2 - 33j, -16))]


def gallop(base: Pose, stride: float) -> list[Pose]:
    """Each paw pushes back along the ground, then swings forward through the air; the back flexes with it."""

    def paw(under: float, phase: float) -> complex:
        return complex(under + stride * math.cos(phase), 11 * min(math.sin(phase) - 0.2, 0)) + PAW

    poses = []
    for step in range(6):
        phase = math.tau * step / 6
        stretch, rock = math.cos(phase), math.sin(phase)
        poses.append(
            replace(
                base,
                hip=base.hip - 3 * stretch - 4j * rock - 2j * stretch,
                chest=base.chest + 2 * stretch + 4j * rock - 2j * stretch,
                head=base.head + 2 * stretch + 4j * math.sin(phase - 0.7),
                hind=(paw(-35, phase + math.pi), paw(-27, phase + math.pi - 0.8)),
                fore=(paw(15, phase), paw(24, phase - 0.8)),
                nod=base.nod + 3 * rock,
                ears=base.ears - 9 * rock,
                wag=base.wag + 14 * rock,
            )
        )
    return poses


def dazed() -> list[Pose]:
    slumped = replace(SIT, chest=6 - 41j, ears=28, wag=-55, eyes="dizzy", mouth="loll")
    sways = (cmath.rect(1, math.tau * step / 4) for step in range(4))
    return [replace(slumped, head=complex(13 + 5 * s.real, -70 + 2 * s.imag), nod=11 * s.real) for s in sways]


def kicking(pose: Pose) -> list[Pose]:
    """Two frames, between which the near and the far legs change places."""
    return [pose, replace(pose, hind=pose.hind[::-1], fore=pose.fore[::-1], ears=pose.ears - 20, wag=-20)]


def drown() -> list[Pose]:
    paddling = Pose(-12 - 28j, 2 - 52j, 8 - 82j, (-28 - 2j, 0j), (30 - 32j, 40 - 52j), nod=-14, ears=45)
    return kicking(replace(paddling, wag=-50, eyes="alert", mouth="yelp"))


def bite() -> list[Pose]:
    coiled = replace(GROWL, hip=-32 - 40j, chest=-1 - 35j, head=13 - 60j, nod=-10, mouth="gape")
    lunge = replace(LEAP, chest=15 - 47j, head=40 - 70j, nod=-14, ears=45, eyes="angry", mouth="gape")
    snap = replace(GROWL, hip=-22 - 44j, chest=18 - 38j, head=44 - 52j, nod=14, eyes="wince")
    return [coiled, lunge, snap, snap, GROWL]


def spit() -> list[Pose]:
    full = Pose(chest=4 - 47j, head=11 - 78j, nod=-14, ears=20, eyes="angry", mouth="full")
    out = replace(GROWL, chest=14 - 40j, head=36 - 63j, nod=-8, ears=50, eyes="wince", mouth="spit")
    return [full, full, out, out, GROWL]


@cache
def frame(pose: Pose, breed: str, magnification: int = 1) -> Frame:
    return posed(pose, breed).render(SCALE * SIZES[breed] * magnification)


def animations() -> dict[str, Animation]:
    cycles = {
        "idle": (10, idle()),
        "watch": (6, watch()),
        "look_up": (1, [replace(watch()[0], head=9 - 82j, nod=-30, ears=8)]),
        "sniff": (10, sniff()),
        "scratch": (14, scratch()),
        "run": (14, gallop(Pose(ears=10), stride=17)),
        "hop": (1, [LEAP]),
        "tumble": (10, kicking(replace(SPRAWL, eyes="wince", mouth="yelp"))),
        "dazed": (6, dazed()),
        "growl": (14, [GROWL, replace(GROWL, head=GROWL.head + 1.5 + 1j, ears=44, wag=20)]),
        "charge": (18, gallop(replace(GROWL, hip=-28 - 46j, chest=10 - 44j, head=34 - 64j, wag=-20), 21)),
        "drown": (6, drown()),
    }
    portrait = Animation([frame(pose, "shiba", 2) for pose in idle()], 10)  # for menus
    return {"shiba/portrait": portrait} | {
        f"{breed}/{name}": Animation([frame(pose, breed) for pose in poses], fps, loop=name != "attack")
        for breed in SIZES
        for name, (fps, poses) in (cycles | {"attack": (12, spit() if breed == "kuro" else bite())}).items()
    }
