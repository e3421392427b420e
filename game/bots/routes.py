"""Where a worm can get to on foot, found by walking and jumping a ghost of it."""

import heapq
from functools import partial
from itertools import count
from typing import NamedTuple

from game.bots import controls
from game.bots.controls import Leg
from game.bots.knowledge import Knowledge
from game.bots.thinking import POINT, Thought
from game.engine.fixed import TICK_RATE, Point, ticks
from game.rules.actors.body import fall_damage
from game.rules.actors.crate import Crate
from game.rules.actors.worm import Worm
from game.rules.physics import movement
from game.rules.physics.movement import Stride

ARM = 16  # from this far it can touch a worm
_STRIDE = 40  # pixels between the places that it notes along a walk
_CELL = 20  # two places in one cell are as good as the same
_MINE_MARGIN = 8
_LONGEST_FALL = ticks(5)
_RUN_UP = ticks(0.35)  # what it thinks a jump costs, beyond its time in the air


class Waypoint(NamedTuple):
    """Somewhere that one of its worms can stand, and the way there."""

    worm: Worm  # a ghost, standing there
    route: tuple[Leg, ...] = ()
    time: int = 0  # ticks
    worth: int = 0  # of the crates on the way, less the price of the tools

    def then(self, leg: Leg, worm: Worm, time: int, worth: int = 0) -> "Waypoint":
        return Waypoint(worm, (*self.route, leg), self.time + time, self.worth + worth)


def worth_of_crate(knowledge: Knowledge, crate: Crate) -> int:
    return (15 if crate.weapon else knowledge.scheme.crate.health) * POINT


def worth_of_place(knowledge: Knowledge, worm: Worm) -> int:
    """Of the crates that a worm standing here picks up, and of being here in this mode."""
    rules = knowledge.scheme.crate
    near = (crate for crate in knowledge.crates if worm.is_near(*crate.position, rules.reach))
    return knowledge.worth_of_standing(worm) + sum(worth_of_crate(knowledge, crate) for crate in near)


class RouteMap:
    """A search outward from one place: nearest first or, given a goal, toward that."""

    def __init__(self, knowledge: Knowledge, start: Waypoint, time: int, goal: Point | None = None) -> None:
        self._knowledge, self._rules, self._goal = knowledge, knowledge.scheme.worm, goal
        self._deadline = start.time + time
        self._danger = knowledge.scheme.mine.trigger + _MINE_MARGIN
        # One that it already stands beside must not pin it there.
        self._mines = [
            mine for mine in knowledge.mines if not start.worm.is_near(mine.x, mine.y, self._danger)
        ]
        self._stops = [Point(crate.x, crate.y) for crate in knowledge.crates] + [
            Point(enemy.x + side, enemy.y) for enemy in knowledge.enemies for side in (-ARM, ARM)
        ]
        self._stops += [goal] if goal and knowledge.destination else []
        self._order = count()
        self._frontier = [(0, next(self._order), start, 0)]
        self._seen: set[tuple[int, int, int]] = set()
        self.places: list[Waypoint] = []
        self.cliffs: list[tuple[Waypoint, int]] = []  # where walking on this way is a fall that hurts

    def explore(self, most: int) -> Thought[list[Waypoint]]:
        while self._frontier and len(self.places) < most:
            _, _, place, came = heapq.heappop(self._frontier)
            x, y = place.worm.x, place.worm.y
            grain = 1 if self._is_stop(place.worm) else _CELL  # at a stop, the very pixel matters
            cell = grain, x // grain, y // grain
            if cell not in self._seen:
                self._seen.add(cell)
                self.places.append(
                    place._replace(worth=place.worth + worth_of_place(self._knowledge, place.worm))
                )
                if self._rules.can_move and self._rules.walk_speed:
                    yield from self._go_on_from(place, came)
        return self.places

    def _go_on_from(self, place: Waypoint, came: int) -> Thought[None]:
        for way in (-1, 1):
            is_open = yield from self._walk(place, way)
            if way != -came:
                yield from self._leap(place, way, is_backflip=False)
            if not is_open:
                yield from self._leap(place, way, is_backflip=True)

    def _is_stop(self, worm: Worm) -> bool:
        return any(worm.x == x and abs(worm.y - y) < _STRIDE for x, y in self._stops)

    def _walk(self, place: Waypoint, way: int) -> Thought[bool]:
        ghost, start, stride = place.worm.ghost(), place.worm, Stride.WALKED
        stops = {x for x, y in self._stops if abs(y - start.y) < 2 * _STRIDE}
        mines = [mine for mine in self._mines if abs(mine.x - start.x) < self._danger + _STRIDE]
        ground = start.ground_within(_STRIDE)
        for _ in range(_STRIDE):
            stride = movement.step(ghost, start.build, ground, way)
            if mines and any(ghost.is_near(mine.x, mine.y, self._danger) for mine in mines):
                return False
            if stride is not Stride.WALKED or ghost.x in stops:
                break
        pixels = abs(ghost.x - start.x)
        yield 60 + 5 * pixels
        leg = partial(controls.walk, way, ghost.x)
        time = pixels * TICK_RATE // self._knowledge.walk_speed + ticks(self._rules.turn_delay) * (
            way != start.facing
        )
        ghost.facing = way
        if (fall := (yield from self._come_down(ghost))) is None:
            if ghost.grounded:
                self.cliffs.append((place, way))
        elif pixels:
            self._note(place.then(leg, ghost, time + fall), way)
        return stride is not Stride.BLOCKED

    def _leap(self, place: Waypoint, way: int, *, is_backflip: bool) -> Thought[None]:
        ghost = place.worm.ghost()
        ghost.facing = -way if is_backflip else way
        ghost.jump(*(self._rules.backflip if is_backflip else self._rules.jump))
        if (time := (yield from self._come_down(ghost))) is not None:
            leg = partial(controls.leap, ghost.facing, is_backflip)
            self._note(place.then(leg, ghost, time + _RUN_UP), way)

    def _come_down(self, ghost: Worm) -> Thought[int | None]:
        """The ticks until it stands again, or None if it comes to harm."""
        physics, water = self._knowledge.scheme.physics, self._knowledge.world.water
        mines = [mine for mine in self._mines if abs(mine.x - ghost.x) < 300]
        for time in range(1, 0 if ghost.grounded else _LONGEST_FALL):
            impact = ghost.move()
            if ghost.y >= water or (impact and fall_damage(impact, physics)):
                return None
            if mines and any(ghost.is_near(mine.x, mine.y, self._danger) for mine in mines):
                ghost.grounded = False
                return None
            if not time % 10:
                yield 110
            if ghost.grounded:
                return time
        return 0 if ghost.grounded and ghost.y < water else None

    def _note(self, place: Waypoint, way: int) -> None:
        if place.time <= self._deadline:
            ahead = 2 * place.worm.position.distance_to(self._goal) if self._goal else 0
            heapq.heappush(self._frontier, (place.time + ahead, next(self._order), place, way))
