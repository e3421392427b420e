"""A Thing at its place between two ticks, and what every layer needs to know about one."""

import math

from msgspec import Struct

from game.rules import Frame, Hud, Thing

HAND = 14  # above a worm's feet
CROSSHAIR_DISTANCE = 78
FLYING = ("smoke", "none")  # the poses of a shot that the eye can follow
CRATES = ("weapon_crate", "health_crate")
GOALS = ("pad", "flag", "target", "kennel")


class Figure(Struct, gc=False):
    thing: Thing
    x: float
    y: float
    dx: int = 0  # in the last tick
    dy: int = 0


def figures_between(before: Frame, frame: Frame, blend: float) -> dict[int, Figure]:
    earlier = {thing.id: thing for thing in before.things}
    figures, back = {}, 1 - blend
    for thing in frame.things:
        was = earlier.get(thing.id, thing)
        dx, dy = thing.x - was.x, thing.y - was.y
        figures[thing.id] = Figure(thing, thing.x - dx * back, thing.y - dy * back, dx, dy)
    return figures


def is_wanted(thing: Thing, hud: Hud) -> bool:
    """Whether the worm in play has to get there."""
    return thing.pose == "next" or (
        hud.task == "crate_first" and thing.kind == "object" and thing.look in CRATES
    )


def along_aim(worm: Figure, hud: Hud, distance: float) -> tuple[float, float]:
    angle = math.radians(hud.aim / 10)
    return worm.x + worm.thing.facing * math.cos(angle) * distance, worm.y - HAND - math.sin(angle) * distance
