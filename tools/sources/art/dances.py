"""The victory dances. They are drawn close up, since the team editor shows them large."""

import cmath
import math
from dataclasses import replace

from sources.art import worm
from sources.art.frame import Animation
from sources.art.worm import Pose

_HAPPY = Pose(eyes="happy", mouth="grin")
_SPINE = ("head", "belly", "base", "tail", "tip")


def _beats(count: int) -> list[float]:
    return [math.tau * step / count for step in range(count)]


def _moved(pose: Pose, by: complex, turn: float = 0) -> Pose:
    """Turned forwards about its middle by so many degrees, and then shifted."""
    middle, spin = -44j, cmath.rect(1, math.radians(turn))
    spine = {part: (getattr(pose, part) - middle) * spin + middle + by for part in _SPINE}
    return replace(pose, nod=pose.nod + turn, **spine)


def wiggle() -> list[Pose]:
    """The hips go one way and the head the other."""
    return [
        replace(
            _HAPPY,
            head=complex(3 - 10 * math.sin(beat), -84 + 4 * abs(math.sin(beat))),
            nod=14 * math.sin(beat),
            belly=complex(1 + 15 * math.sin(beat), -39),
            tip=complex(-46, -30 + 13 * math.cos(beat)),
            ribbons=-10 + 25 * math.cos(beat),
        )
        for beat in _beats(8)
    ]


def somersault() -> list[Pose]:
    crouch, spring, *_, landed = worm.cheer()
    ball = replace(worm.CURLED, eyes="happy")
    heights = ((-12, -70), (-24, -140), (-28, -210), (-24, -280), (-14, -350))
    return [
        crouch,
        spring,
        *(_moved(ball, rise * 1j, turn) for rise, turn in heights),
        crouch,
        landed,
        landed,
    ]


def bow() -> list[Pose]:
    proud = Pose(-3 - 90j, -16, 5 - 43j, tip=-44 - 36j, eyes="shut", mouth="smirk", wave=-35)
    half = replace(proud, head=20 - 76j, nod=28, belly=-3 - 42j, tip=-46 - 32j, wave=None, mouth="smile")
    low = replace(half, head=38 - 52j, nod=66, belly=-6 - 44j, base=-10 - 19j, tail=-32 - 16j, tip=-46 - 44j)
    return [proud, proud, replace(proud, wave=-5), proud, half, low, low, low, half]


def headbang() -> list[Pose]:
    back = Pose(-13 - 86j, -32, 5 - 42j, tip=-54 - 12j, eyes="wince", mouth="yawn", ribbons=-40, wave=-45)
    middle = replace(
        back, head=8 - 86j, nod=8, belly=-1 - 41j, tip=-48 - 28j, mouth="grin", ribbons=0, wave=-10
    )
    down = replace(middle, head=28 - 62j, nod=50, belly=-7 - 38j, tip=-40 - 42j, ribbons=45, wave=None)
    return [back, back, middle, down, down, middle]


def ripple() -> list[Pose]:
    """Flat on the ground, with a wave running from head to tail."""

    def along(x: float, rest: float, beat: float) -> complex:
        return complex(x, -rest - 11 * (1 + math.sin(beat + x / 15)))

    return [
        replace(
            _HAPPY,
            head=along(40, 40, beat),
            nod=32 + 10 * math.cos(beat + 2.6),
            belly=along(2, 16, beat),
            base=along(-22, 15, beat),
            tail=along(-44, 11, beat),
            tip=along(-64, 6, beat),
            girth=0.92,
            ribbons=20 * math.cos(beat),
        )
        for beat in _beats(8)
    ]


def twirl() -> list[Pose]:
    """On the tip of its tail."""
    poised = Pose(2 - 104j, -12, 3 - 60j, -1 - 40j, -3 - 21j, 0 - 5j, 0.85, "shut", "smile", 10, wave=-8)
    dipped = replace(poised, head=6 - 94j, nod=0, belly=-3 - 52j, base=-8 - 34j, tail=-9 - 18j, wave=25)
    return [dipped, poised, _moved(poised, -6j), poised]


def shuffle() -> list[Pose]:
    """It crawls forwards and slides backwards."""
    steps = worm.walk()[::2] * 2
    return [
        _moved(replace(pose, eyes="keen", mouth="smirk", wave=20 - 30 * (step % 2)), 21 - 6 * step)
        for step, pose in enumerate(steps)
    ]


def animations() -> dict[str, Animation]:
    dances = {
        "hop": (10, worm.cheer()),
        "wiggle": (12, wiggle()),
        "somersault": (10, somersault()),
        "bow": (6, bow()),
        "headbang": (13, headbang()),
        "ripple": (11, ripple()),
        "twirl": (12, twirl()),
        "shuffle": (9, shuffle()),
    }
    sprites: dict[str, Animation] = {}
    for name, (fps, poses) in dances.items():
        sprites |= worm.layers(f"dance/{name}", fps, poses, worm.CLOSE_UP)
    for name in ("dance/twirl", "dance/shuffle"):  # the game turns these round each time through
        sprites[name] = replace(sprites[name], traits=("turns",))
    return sprites
