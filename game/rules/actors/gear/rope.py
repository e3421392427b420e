"""The rope: a rigid pendulum that hangs from the last corner that it has wrapped round.

Its state is one speed, along the swing. Nothing is projected away each tick, so a swing loses no
momentum, and shortening the rope keeps angular momentum, as a skater does.
"""

from itertools import pairwise
from typing import NamedTuple

from msgspec import Struct

from game.engine.fixed import RIGHT_ANGLE, SUBPIXELS, Point, aimed, length, scale, sign, velocity
from game.rules.actors.body import Creature
from game.rules.command import Command
from game.rules.events import Event, EventKind
from game.rules.physics import movement
from game.rules.tables.units import Number
from game.rules.tables.weapons import RopeSpec
from game.terrain import Land

_SHORTEST = 24
_SLACK = 4  # land this near a corner is that corner, and not a new one
_MOST_CORNERS = 60
_WRAPS_A_TICK = 4
_BISECTIONS = 4


class Corner(NamedTuple):
    x: int
    y: int
    turn: int = 0  # the way that the worm was swinging as the rope bent here

    @property
    def point(self) -> Point:
        return Point(self.x, self.y)


def _first_land(land: Land, start: Point, end: Point) -> Point | None:
    """The last free pixel before a line meets land."""
    reached = movement.trace_thread(land, start, end)
    return None if reached == end else reached


def _snag(land: Land, worm: Point, corner: Point) -> Point | None:
    snag = _first_land(land, worm, corner)
    return snag if snag and snag.distance_to(corner) > _SLACK else None


def _between(start: Point, end: Point, part: int, whole: int) -> Point:
    return Point(start.x + scale(end.x - start.x, part, whole), start.y + scale(end.y - start.y, part, whole))


class Rope(Struct, tag="rope"):
    spec: RopeSpec
    aim: int
    corners: list[Corner] = []  # from the hook; empty while the worm flies free between two swings
    swing: Number = 0  # its speed round the last corner; positive is rightward when it hangs below

    fuel = 0
    is_attacking = False

    @property
    def look(self) -> str:
        return "rope" if self.corners else "hook"

    def trigger(self, worm: Creature, command: Command) -> bool:
        if self.corners:
            self.corners = []
        else:
            worm.facing = command.walk or sign(worm.vx) or worm.facing
            self.aim = self.spec.refire_angle * 10
            self.shoot(worm)
        return True

    def shoot(self, worm: Creature) -> bool:
        here, (dx, dy) = worm.position, aimed(self.spec.length, self.aim, worm.facing)
        hook = _first_land(worm.level.land, here, Point(here.x + dx, here.y + dy))
        if not hook or hook.distance_to(here) < _SHORTEST // 2:
            worm.level.report(
                Event(EventKind.MISS, here.x, here.y, self.aim if dx > 0 else 2 * RIGHT_ANGLE - self.aim)
            )
            return False
        self.corners = [Corner(*hook)]
        worm.grounded = worm.tumbling = False
        arm_x, arm_y, radius = self._arm(worm)
        self.swing = scale(worm.vx, arm_y, radius) - scale(worm.vy, arm_x, radius)
        worm.level.report(Event(EventKind.HOOK, *hook))
        return True

    def move(self, worm: Creature, command: Command) -> bool:
        if self.corners and not self._is_anchored(worm.level.land):
            self.corners = []
        if not self.corners:
            worm.show("jump" if worm.vy < 0 else "fall")
            worm.fall()
            return not worm.grounded
        worm.show("hang")
        worm.facing = command.walk or worm.facing
        before, feet = worm.position, (worm.x, worm.y, worm.rx, worm.ry)
        self._steer(worm, command)
        is_blocked = bool(movement.fly(worm, worm.build, worm.ground))
        if not self._wrap(worm.level.land, before, worm.position):
            worm.x, worm.y, worm.rx, worm.ry = feet
            is_blocked = True
        if is_blocked:
            self.swing = -scale(self.swing, self.spec.bounce)
            worm.vx, worm.vy = -scale(worm.vx, self.spec.bounce), -scale(worm.vy, self.spec.bounce)
        self._unwrap(worm.level.land, worm.position)
        return True

    def _is_anchored(self, land: Land) -> bool:
        x, y, _ = self.corners[0]
        return any(land.count_row(row, x - 1, x + 1) for row in (y - 1, y, y + 1))

    def _arm(self, worm: Creature) -> tuple[int, int, int]:
        """From the last corner to the worm, in subpixels, and its length."""
        (x, y), corner = worm.position, self.corners[-1]
        arm_x, arm_y = (x - corner.x) * SUBPIXELS + worm.rx, (y - corner.y) * SUBPIXELS + worm.ry
        return arm_x, arm_y, max(length(arm_x, arm_y), 1)

    def _steer(self, worm: Creature, command: Command) -> None:
        """Set the velocity that takes the worm to its next place on the arc."""
        spec, (arm_x, arm_y, radius) = self.spec, self._arm(worm)
        wrapped = sum(a.point.distance_to(b.point) for a, b in pairwise(self.corners))
        shortest, longest = (
            min(radius, _SHORTEST * SUBPIXELS),
            max(radius, (spec.length - wrapped) * SUBPIXELS),
        )
        wanted = min(max(radius - sign(command.climb) * velocity(spec.climb_speed), shortest), longest)
        gravity, most = worm.level.gravity, velocity(spec.top_speed)
        self.swing += scale(command.walk * spec.swing, arm_y, radius) - scale(gravity, arm_x, radius)
        self.swing = min(max(scale(self.swing, radius, wanted), -most), most)
        to_x, to_y = arm_x + scale(self.swing, arm_y, radius), arm_y - scale(self.swing, arm_x, radius)
        reach = max(length(to_x, to_y), 1)
        worm.vx, worm.vy = scale(to_x, wanted, reach) - arm_x, scale(to_y, wanted, reach) - arm_y

    def _wrap(self, land: Land, before: Point, now: Point) -> bool:
        """Bend round whatever the rope has swept into. False if it cannot, and the move must be undone."""
        kept = len(self.corners)
        for _ in range(_WRAPS_A_TICK):
            pivot = self.corners[-1].point
            if not (snag := _snag(land, now, pivot)):
                return True
            # The corner lies on the last line that was still clear, level with where the next one is not.
            blocked = now
            for _ in range(_BISECTIONS):
                middle = _between(before, blocked, 1, 2)
                if nearer := _snag(land, middle, pivot):
                    blocked, snag = middle, nearer
                else:
                    before = middle
            corner = _between(pivot, before, pivot.distance_to(snag), max(pivot.distance_to(before), 1))
            is_stuck = corner.distance_to(now) < _SLACK or _snag(land, pivot, corner)
            if is_stuck or len(self.corners) == _MOST_CORNERS:
                break
            self.corners.append(Corner(*corner, sign(self.swing)))
        del self.corners[kept:]
        return False

    def _unwrap(self, land: Land, worm: Point) -> None:
        while len(self.corners) > 1:
            older, corner = self.corners[-2:]
            bend = (corner.y - older.y) * (worm.x - corner.x) - (corner.x - older.x) * (worm.y - corner.y)
            if bend * corner.turn > 0 or _snag(land, worm, older.point):
                return
            self.corners.pop()
