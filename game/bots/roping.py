"""Getting about by rope: a search through short bouts of swinging, each tried on a ghost of the worm.

Every bout ends with the worm on the rope or on the ground, unhurt, so it is safe to stop after any. In a
race it sets off before it knows the whole way, and thinks ahead as it swings.
"""

import heapq
import math
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import count, product

from msgspec import structs

from game.bots import tool_routes
from game.bots.controls import Attack
from game.bots.distances import FAR, Distances
from game.bots.knowledge import Knowledge
from game.bots.routes import Waypoint
from game.bots.thinking import WORK_PER_TICK, Script, Thinking, Thought
from game.engine.fixed import SUBPIXELS, Point, ticks
from game.rules import IDLE, Command, Match
from game.rules.actors.gear import Rope
from game.rules.actors.worm import Worm
from game.rules.modes.victory import Destination
from game.rules.tables.weapons import RopeSpec

_BOUT, _LONGEST_FALL = 22, ticks(2)
_FLIGHTS = (2, 16)  # ticks between letting go and firing again
_AIMS = (880, 650, 400)
_TICK_WORK = 45
_LEAD = 14  # ticks for which it counts on its speed
_DELAY = 2  # the pixels that a tick is worth
_STALE = 60  # the pixels that it counts against a place, for each time that it has tried it
_GOAL = 4000  # what reaching one is worth
_HESITATION = 8  # ticks at a race's start, at most, for each percent of pace that it lacks
_LONGEST_LEG = ticks(16)
_ABOVE, _MOMENTS = 60, 4  # of a drop: the pixels over the enemy, and the ticks at which it tries letting go
_FIRE = Command(fire=True)


def rope_of(knowledge: Knowledge) -> tuple[str, RopeSpec] | None:
    tools = ((key, weapon.gear) for key, weapon in knowledge.weapons.items() if not weapon.ends_turn)
    ropes = ((key, gear) for key, gear in tools if isinstance(gear, RopeSpec))
    return next(ropes, None) if knowledge.skill.ropes else None


class _Bout:
    """Some Commands, and the ghost that has been through them."""

    def __init__(self, before: "_Bout | None", worm: Worm, reached: int = 0, time: int = 0) -> None:
        self.before, self.worm, self.reached, self.time = before, worm.ghost(), reached, time
        self.commands: list[Command] = []
        self.path: list[Point] = []  # after each Command
        self.left = FAR  # of the way
        if isinstance(rope := worm.gear, Rope):
            self.worm.gear = structs.replace(rope, corners=rope.corners[:])

    def since(self, root: "_Bout") -> list["_Bout"]:
        """The bouts that lead from there to this one. There are none if it does not come of that."""
        line, bout = [], self
        while bout is not root:
            if not bout.before:
                return []
            line.append(bout)
            bout = bout.before
        return line[::-1]


class _Search:
    def __init__(
        self, knowledge: Knowledge, worm: Worm, goals: Sequence[Destination], *, lands: bool
    ) -> None:
        tool = rope_of(knowledge)
        assert tool
        (self._key, self._spec), self._knowledge, self._goals, self._lands = tool, knowledge, goals, lands
        self._may_start_again = self._key not in knowledge.inventory.ammo  # once it has landed
        self._fields: list[Distances] = []
        self._tried, self._order = Counter[object](), count()
        self.start_from(worm, 0)

    def start_from(self, worm: Worm, reached: int) -> None:
        self.root = self.best = _Bout(None, worm, reached)
        self.root.worm.level = self._knowledge.world
        self._frontier = [(0, next(self._order), self.root, 0)]

    def advance(self) -> _Bout | None:
        """Commit to the first bout of the best way."""
        if not (line := self.best.since(self.root)):
            return None
        root = self.root = line[0]
        root.before = None
        self._frontier = [entry for entry in self._frontier if entry[2] is root or entry[2].since(root)]
        heapq.heapify(self._frontier)
        return root

    @property
    def is_done(self) -> bool:
        return self.best.reached == len(self._goals) and not (self._lands and self.best.worm.gear)

    def think(self, most: int | None = None) -> Thought[None]:
        """With no `most`, it never ends, since the root may yet move."""
        for _ in count() if most is None else range(most):
            while self.is_done or not self._frontier:
                if most is not None:
                    return
                yield WORK_PER_TICK
            merit, _, bout, staleness = heapq.heappop(self._frontier)
            if (more := self._tried[cell := self._cell(bout)] - staleness) > 0:
                heapq.heappush(
                    self._frontier, (merit + more * _STALE, next(self._order), bout, staleness + more)
                )
                yield 4
                continue
            self._tried[cell] += 1
            for choice in self._choices(bout):
                yield from self._try(bout, choice)

    def _cell(self, bout: _Bout) -> object:
        worm, speed = bout.worm, 4 * SUBPIXELS
        return (
            bout.reached,
            worm.x // 40,
            worm.y // 40,
            (worm.vx + speed // 2) // speed,
            (worm.vy + speed // 2) // speed,
        )

    def _try(self, before: _Bout, choice: Callable[[Worm], Iterator[Command]]) -> Thought[None]:
        bout = _Bout(before, before.worm, before.reached, before.time)
        worm, goals, water = bout.worm, self._goals, self._knowledge.world.water
        mines, trigger = self._knowledge.mines, self._knowledge.scheme.mine.trigger + 8
        for command in choice(worm):
            bout.commands.append(command)
            bout.path.append(Point(worm.x, worm.y))
            if bout.reached < len(goals) and worm.is_near(
                *goals[bout.reached].place, goals[bout.reached].radius
            ):
                bout.reached += 1
            if worm.y >= water or worm.wounds or any(worm.is_near(mine.x, mine.y, trigger) for mine in mines):
                break
        else:
            if bout.commands and (worm.is_still or (isinstance(worm.gear, Rope) and worm.gear.corners)):
                bout.time += len(bout.commands)
                yield from self._note(bout)
        yield 30 + _TICK_WORK * len(bout.commands)

    def _note(self, bout: _Bout) -> Thought[None]:
        worm, last = bout.worm, min(bout.reached, len(self._goals) - 1)
        while len(self._fields) <= last:
            goal = self._goals[len(self._fields)].place
            self._fields.append((yield from Distances.to(goal, worm.position, self._knowledge.land)))
        field, (x, y) = self._fields[last], worm.position
        here = field.of(x, y)
        soon = field.of(x + worm.vx * _LEAD // SUBPIXELS, y + worm.vy * _LEAD // SUBPIXELS)
        soon = soon if abs(soon - here) < _LEAD * 20 else here  # or else that is in the land, or beyond it
        bout.left = (here + soon) // 2 - _GOAL * bout.reached
        staleness = self._tried[self._cell(bout)]
        merit = bout.left + _DELAY * bout.time + _STALE * staleness
        heapq.heappush(self._frontier, (merit, next(self._order), bout, staleness))
        if self._lands:
            is_better = worm.is_still and bout.left < self.best.left
        else:
            is_better = (
                self.best is self.root
                or bout.left + _DELAY * bout.time < self.best.left + _DELAY * self.best.time
            )
        if is_better:
            self.best = bout

    def _choices(self, bout: _Bout) -> Iterator[Callable[[Worm], Iterator[Command]]]:
        if bout.worm.gear:
            for way in (-1, 1):
                yield from (partial(_swing, Command(walk=way, climb=climb)) for climb in (1, -1))
                yield from (partial(_leap, way, flight) for flight in _FLIGHTS)
            yield partial(_leap, 0, _LONGEST_FALL)
        elif not bout.before or (self._may_start_again and not (self._lands and bout.reached)):
            for way in (-1, 1):
                yield from (partial(_throw, self._key, self._spec, way, aim) for aim in _AIMS)


# Each of these plays its Commands on the ghost, as the trigger and the worm would, and yields them.


def _tick(worm: Worm, command: Command) -> Command:
    if rope := worm.gear:
        if command.fire:
            rope.trigger(worm, command)
        if not rope.move(worm, command):
            worm.gear = None
    else:
        worm.fall()
    return command


def _swing(command: Command, worm: Worm) -> Script:
    for _ in range(_BOUT):
        yield _tick(worm, command)


def _leap(way: int, flight: int, worm: Worm) -> Script:
    """Let go, and fire again after a while, unless it has landed."""
    yield _tick(worm, _FIRE)
    for _ in range(flight):
        if not worm.gear:
            return
        yield _tick(worm, IDLE)
    if way and worm.gear:
        yield _tick(worm, Command(walk=way, fire=True))
        for _ in range(_BOUT // 2 if isinstance(worm.gear, Rope) and worm.gear.corners else 0):
            yield _tick(worm, Command(walk=way))


def _throw(key: str, spec: RopeSpec, way: int, aim: int, worm: Worm) -> Script:
    turn, worm.facing = way * (way != worm.facing), way
    if (rope := Rope(spec, aim)).shoot(worm):
        yield from (Command(weapon=key, aim=aim, walk=turn), IDLE)
        worm.gear = rope
        rope.move(worm, _FIRE)
        yield _FIRE
        yield from _swing(Command(walk=way, climb=1), worm)


def _play(commands: Sequence[Command], _: Worm) -> Script:
    yield from commands


def swing_toward(knowledge: Knowledge, start: Waypoint, goal: Destination) -> Thought[Waypoint | None]:
    """Through the goal, or as near as it finds, and then down to the ground."""
    if not (tool := rope_of(knowledge)):
        return None
    search = _Search(knowledge, start.worm, [goal], lands=True)
    yield from search.think(knowledge.skill.ropes)
    if not (commands := [command for bout in search.best.since(search.root) for command in bout.commands]):
        return None
    return (yield from tool_routes.travel(knowledge, start, tool[0], partial(_play, commands)))


def drops_on(
    knowledge: Knowledge, start: Waypoint, enemy: Point, keys: Sequence[str]
) -> Thought[list[Attack]]:
    """Swings that pass over an enemy, let a weapon fall, and land well clear before the retreat is over."""
    worm, scheme = start.worm, knowledge.scheme
    keys = [key for key in keys if scheme.weapons[key].can_be_dropped]
    if not (keys and rope_of(knowledge)):
        return []
    over = Destination(Point(enemy.x, enemy.y - _ABOVE), _ABOVE)
    search = _Search(knowledge, worm, [over, Destination(worm.position, _ABOVE)], lands=True)
    yield from search.think(knowledge.skill.ropes)
    if not search.best.reached:
        return []
    bouts = search.best.since(search.root)
    commands, path = [c for bout in bouts for c in bout.commands], [p for bout in bouts for p in bout.path]
    moments = sorted(
        range(4, len(path)), key=lambda n: _miss(path[n - 3], path[n - 1], enemy, worm.level.gravity)
    )
    keys.sort(key=lambda key: -max((impact.damage for impact in knowledge.impacts[key]), default=0))
    attacks = []
    for key, index in product(keys[:2], moments[:_MOMENTS]):
        if len(commands) - index < ticks(scheme.retreat_time(key)):
            drop = structs.replace(commands[index], weapon=key, jump=True, fuse=2)
            swing = (*commands[:index], drop, *commands[index + 1 :])
            attacks.append(Attack(key, worm.facing, worm.aim, swing=swing))
    return attacks


def _miss(before: Point, now: Point, mark: Point, gravity: int) -> int:
    """By how far a thing would miss, that keeps the speed of these two ticks."""
    if now.y > mark.y:
        return FAR
    vy = (now.y - before.y) * SUBPIXELS // 2
    fall = (math.isqrt(vy * vy + 2 * gravity * (mark.y - now.y) * SUBPIXELS) - vy) // max(gravity, 1)
    return abs(now.x + (now.x - before.x) * fall // 2 - mark.x) + abs(now.x - before.x) * 2


def race(match: Match, knowledge: Knowledge, worm: Worm) -> Script:
    """Through every destination in turn. If it is too long over one, it lets go and gives up."""
    goals = list(match.victory.course(worm))
    search = _Search(knowledge, worm, goals, lands=False)
    thinking = Thinking(search.think())
    pause = ticks(0.5) + knowledge.random.between(0, _HESITATION * (100 - knowledge.skill.pace))
    yield from thinking.during(iter([IDLE] * pause))
    since: dict[int, int] = {}  # the tick, by how many were left
    while left := len(match.victory.course(worm)):
        if match.tick_count - since.setdefault(left, match.tick_count) > _LONGEST_LEG:
            yield from (_FIRE, IDLE) if worm.gear else ()
            while worm.gear:
                yield IDLE
            return
        expected = search.root.worm
        if (worm.x, worm.y, worm.vx, worm.vy) != (expected.x, expected.y, expected.vx, expected.vy):
            search.start_from(worm, len(goals) - left)
        if bout := search.advance():
            yield from thinking.during(iter(bout.commands))
        else:
            wait = _Bout(None, search.root.worm)
            commands = list(_swing(IDLE, wait.worm))
            search.start_from(wait.worm, len(goals) - left)
            yield from thinking.during(iter(commands))
