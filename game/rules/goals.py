"""How each kind of goal is set out and judged."""

from typing import TYPE_CHECKING, NamedTuple

from game.engine.fixed import TICK_RATE
from game.rules.box import CELL, Box
from game.rules.marks import Bullseye, Mark
from game.rules.siva import Siva
from game.rules.tables import quest as goals
from game.rules.world import World
from game.rules.worm import Worm

if TYPE_CHECKING:
    from game.rules.attempt import Attempt

_TOUCH = 40
_KENNEL = 55  # a Siva this near its middle is in it


class Standing(NamedTuple):
    done: int
    needed: int
    is_hopeless: bool = False


def set_out(goal: goals.Goal, attempt: "Attempt", world: World) -> None:
    """A goal's flags and targets appear only when its time has come."""
    if isinstance(goal, goals.Reach):
        for x, y in attempt.flags[: goal.count]:
            world.spawn(Mark(x=x, y=y, grounded=True))
        del attempt.flags[: goal.count]
    elif isinstance(goal, goals.Shoot):
        for x, y in attempt.targets[: goal.count]:
            world.spawn(Bullseye(x=x, y=y, grounded=True))
        del attempt.targets[: goal.count]


def judge(goal: goals.Goal, attempt: "Attempt", world: World) -> Standing:
    match goal:
        case goals.Reach():
            return Standing(goal.count - _flags_left(world), goal.count)
        case goals.Shoot():
            return Standing(goal.count - len(world.all(Bullseye, arriving=True)), goal.count)
        case goals.Herd():
            return Standing(_penned(world), goal.count, len(world.all(Siva)) < goal.count)
        case goals.Push():
            pads = _marks(world, "pad")
            return Standing(_covered(pads, world), len(pads), len(world.all(Box)) < len(pads))
        case goals.Defeat():
            teams = attempt.enemies if goal.team is None else [goal.team - 1]
            attempt.count = max(attempt.count, left := sum(worm.team in teams for worm in world.all(Worm)))
            return Standing(attempt.count - left, attempt.count)
        case goals.Survive():
            lasted = attempt.elapsed - attempt.goal_began
            return Standing(lasted if world.has_turns else lasted // TICK_RATE, goal.count)
        case goals.Witness():
            return Standing(attempt.count, goal.count)


def _marks(world: World, look: str) -> list[Mark]:
    return [mark for mark in world.all(Mark, arriving=True) if mark.look == look]


def _flags_left(world: World) -> int:
    if not (flags := [flag for flag in _marks(world, "flag") if flag.pose != "done"]):
        return 0
    flag = flags[0]
    flag.pose = "next"
    if is_touched := any(not worm.team and worm.is_near(*flag.position, _TOUCH) for worm in world.all(Worm)):
        flag.light(True)
    return len(flags) - is_touched


def _penned(world: World) -> int:
    penned = set[int]()
    for kennel in _marks(world, "kennel"):
        inside = [
            siva.id for siva in world.all(Siva) if siva.grounded and siva.is_near(*kennel.position, _KENNEL)
        ]
        kennel.pose = "done" if inside else "next"
        penned.update(inside)
    return len(penned)


def _covered(pads: list[Mark], world: World) -> int:
    boxes = world.all(Box)
    for box in boxes:
        box.is_home = any(_is_on(box, pad) for pad in pads)
    for pad in pads:
        pad.light(any(_is_on(box, pad) for box in boxes))
    return sum(pad.pose == "done" for pad in pads)


def _is_on(box: Box, pad: Mark) -> bool:
    return abs(box.x - pad.x) < CELL // 2 and abs(box.y - pad.y) < CELL // 2 and box.is_still
