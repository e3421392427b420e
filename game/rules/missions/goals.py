"""How each kind of goal is set out and judged."""

from typing import NamedTuple

from msgspec import Struct

from game.engine.fixed import Point
from game.rules.actors.box import CELL, Box
from game.rules.actors.goal_markers import Bullseye, GoalMarker
from game.rules.actors.siva import Siva
from game.rules.actors.worm import Worm
from game.rules.tables import missions as goals
from game.rules.tables.units import Number
from game.rules.world import World

TOUCH = 40
_KENNEL = 55  # a Siva this near its middle is in it
_A_SEAT = 38  # and farther by this for each further two, since they sit side by side


class Standing(NamedTuple):
    done: int
    needed: int
    is_hopeless: bool = False


class GoalTracker(Struct, forbid_unknown_fields=True):
    """Where one team stands in a list of goals."""

    enemies: list[int]
    flags: list[Point]  # those that no goal has set out yet
    targets: list[Point]
    team: int = 0
    partners: list[int] = []  # its allies that take turns
    index: int = 0  # of the present goal
    elapsed: Number = 0  # whole rounds or, in a timed mission, ticks
    began: Number = 0  # the same, as the present goal was set out
    count: Number = 0  # whatever that goal needs to remember

    @property
    def side(self) -> list[int]:
        return [self.team, *self.partners]

    def set_out(self, goal: goals.Goal, world: World) -> None:
        """A goal's flags and targets appear only when its time has come."""
        self.began, self.count = self.elapsed, 0
        if isinstance(goal, goals.Reach):
            for x, y in self.flags[: goal.count]:
                world.spawn(GoalMarker(x=x, y=y, grounded=True))
            del self.flags[: goal.count]
        elif isinstance(goal, goals.Shoot):
            for x, y in self.targets[: goal.count]:
                world.spawn(Bullseye(x=x, y=y, grounded=True))
            del self.targets[: goal.count]

    def judge(self, goal: goals.Goal, world: World) -> Standing:
        match goal:
            case goals.Reach():
                return Standing(goal.count - _flags_left(world, self.side), goal.count)
            case goals.Shoot():
                return Standing(goal.count - len(world.all(Bullseye, arriving=True)), goal.count)
            case goals.Herd():
                return Standing(_penned(world, goal.count), goal.count, len(world.all(Siva)) < goal.count)
            case goals.Push():
                pads = _marks(world, "pad")
                return Standing(_covered(pads, world), len(pads), len(world.all(Box)) < len(pads))
            case goals.Defeat():
                teams = self.enemies if goal.team is None else [goal.team - 1]
                left = sum(worm.team in teams for worm in world.all(Worm, arriving=True))
                self.count = max(self.count, left)
                return Standing(self.count - left, self.count)
            case goals.Survive():
                unit = world.scheme.mission.unit if world.scheme.mission else 1
                return Standing((self.elapsed - self.began) // unit, goal.count)
            case goals.Win():  # its mode judges it, between turns
                return Standing(0, 1)
            case goals.Witness():
                return Standing(self.count, goal.count)


def _marks(world: World, look: str) -> list[GoalMarker]:
    return [mark for mark in world.all(GoalMarker, arriving=True) if mark.look == look]


def _flags_left(world: World, side: list[int]) -> int:
    if not (flags := [flag for flag in _marks(world, "flag") if flag.pose != "done"]):
        return 0
    flag = flags[0]
    flag.pose = "next"
    if is_touched := any(
        worm.team in side and worm.is_near(*flag.position, TOUCH) for worm in world.all(Worm)
    ):
        flag.light(True)
    return len(flags) - is_touched


def _penned(world: World, wanted: int) -> int:
    penned, reach = set[int](), _KENNEL + _A_SEAT * ((wanted - 1) // 2)
    for kennel in _marks(world, "kennel"):
        inside = [
            siva.id for siva in world.all(Siva) if siva.grounded and siva.is_near(*kennel.position, reach)
        ]
        kennel.pose = "done" if inside else "next"
        penned.update(inside)
    return len(penned)


def _covered(pads: list[GoalMarker], world: World) -> int:
    boxes = world.all(Box)
    for box in boxes:
        box.is_home = any(_is_on(box, pad) for pad in pads)
    for pad in pads:
        pad.light(any(_is_on(box, pad) for box in boxes))
    return sum(pad.pose == "done" for pad in pads)


def _is_on(box: Box, pad: GoalMarker) -> bool:
    return abs(box.x - pad.x) < CELL // 2 and abs(box.y - pad.y) < CELL // 2 and box.is_still
