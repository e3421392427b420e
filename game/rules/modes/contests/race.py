"""Race: one worm a team, one run a turn, through the checkpoints in order. The best time of all wins."""

from collections.abc import Iterator, Sequence
from typing import Annotated

from msgspec import Meta, field, structs

from game.engine.fixed import TICK_RATE, Point, scale, sign
from game.rules.actors.body import Body
from game.rules.actors.status import Status
from game.rules.actors.worm import Worm
from game.rules.actors.zone import Zone
from game.rules.events import Event, EventKind
from game.rules.frame import Hud, Thing
from game.rules.modes.contests.contest import Contest, spot_across
from game.rules.modes.turn_order import Phase, TurnOrder
from game.rules.modes.victory import Destination
from game.rules.physics import movement
from game.rules.reasons import Reason
from game.rules.tables.units import NO_TEAM, Build, Number
from game.rules.world import World

_EVERY = 4  # ticks between the points of a run that are kept
_MOST_POINTS = 5000
_LIFT = 60  # of a checkpoint, above its spot
Run = Annotated[list[Point], Meta(max_length=_MOST_POINTS)]


class BestRun(Body, kw_only=True, tag="best_run"):
    """A team's ghost, which runs beside whoever is racing."""

    run: Run = field(default_factory=list)

    @property
    def build(self) -> Build:
        return self.level.scheme.worm.build

    @property
    def is_buried(self) -> bool:
        return False

    @property
    def holds_up_turn(self) -> bool:
        return False

    def connect(self) -> None:
        pass

    def tick(self) -> None:
        self.sleep()

    def show_at(self, time: int) -> None:
        index, part = divmod(time, _EVERY)
        if points := self.run[index : index + 2] or self.run[-1:]:
            (x, y), (to_x, to_y) = points[0], points[-1]
            self.x, self.y = x + scale(to_x - x, part, _EVERY), y + scale(to_y - y, part, _EVERY)
            self.facing = sign(to_x - x) or self.facing

    def thing(self) -> Thing:
        return Thing(self.id, "ghost", "", "hang", 0, self.x, self.y, self.facing, team=self.team)


class Race(Contest, tag="race"):
    """Its `scores` are best times in ticks, or 0. It lasts the rounds that come before sudden death."""

    is_a_run = True

    passed: Number = 0  # checkpoints, in this run
    time: Number = 0
    run: Run = field(default_factory=list)
    farthest: dict[int, Number] = field(
        default_factory=dict
    )  # each side's most checkpoints, for where nobody finishes

    def begin(self, world: World) -> None:
        super().begin(world)
        racers = {worm.team: worm for worm in reversed(world.all(Worm))}
        for worm in world.all(Worm):
            if worm is not racers[worm.team]:
                world.destroy(worm)
        if self.posts and racers:
            self.spots[0] = Point(racers[min(racers)].x, racers[min(racers)].y)
        for x, y in self.posts or self._draw_hoops(world):
            world.spawn(Zone(x=x, y=y, look="checkpoint", radius=world.scheme.match.zone))

    def _draw_hoops(self, world: World) -> Iterator[Point]:
        """Out by every other one, and home by the rest, high and low by turns."""
        count = world.scheme.match.points
        for leg, band in enumerate([*range(count, 0, -2)[::-1], *range(count - 1, 0, -2)]):
            x = spot_across(self.spots, 100 * band // count).x
            near = sorted(self.spots, key=lambda spot: abs(spot.x - x))[:4]
            seat = min(near, key=lambda spot: spot.y * (-1) ** leg)
            yield movement.trace(world.land, world.scheme.worm.build, seat, Point(seat.x, seat.y - _LIFT))

    def comeback(self, worm: Worm) -> Point:
        return self.spots[0]

    def begin_turn(self, world: World, turns: TurnOrder) -> None:
        """Every run starts from the same pixel."""
        self.passed, self.time, self.run = 0, 0, []
        x, y = self.spots[0]
        build = world.scheme.worm.build
        start = self.spots[0] if movement.fits(world.land, build, x, y) else world.ground_near(build, x)
        if start and (worm := world.find(Worm, turns.worm)):
            worm.put_at(start)
            worm.facing = 1
        self._show(world)

    def _show(self, world: World) -> None:
        for index, zone in enumerate(world.all(Zone)):
            zone.pose = "next" if index == self.passed else "done" if index < self.passed else "idle"
        for ghost in world.all(BestRun):
            ghost.show_at(self.time)

    def follow(self, world: World, turns: TurnOrder, events: Sequence[Event]) -> None:
        worm, course = world.find(Worm, turns.worm), world.all(Zone)
        if turns.phase is not Phase.PLAY or not worm or worm.is_out or turns.is_opening:
            return
        if not self.time % _EVERY and len(self.run) < _MOST_POINTS:
            self.run.append(Point(worm.x, worm.y))
        self.time += 1
        if 0 <= self.passed < len(course) and course[self.passed].holds(worm):
            self.passed += 1
            course[self.passed - 1].tell(EventKind.CHECKPOINT, self.passed)
            side = world.side_of(worm.team)
            self.farthest[side] = max(self.farthest.get(side, 0), self.passed)
            if self.passed == len(course):
                self._finish(worm, side)
        self._show(world)

    def _finish(self, worm: Worm, side: int) -> None:
        world = worm.level
        worm.gain(Status("out"))
        worm.tell(EventKind.FINISH, min(self.time * 10 // TICK_RATE, 5000))
        if any(self.scores) and self.time < min(filter(None, self.scores)):
            worm.tell(EventKind.NEWS, reason=Reason.BEST_TIME)
        if not self.scores[side] or self.time < self.scores[side]:
            self.scores[side] = self.time
            for ghost in world.all(BestRun):
                if world.are_allies(ghost.team, side):
                    world.destroy(ghost)
            world.spawn(BestRun(x=worm.x, y=worm.y, team=worm.team, run=self.run))
        self.run = []

    def judge(self, world: World, turns: TurnOrder, next_team: int) -> int | None:
        sides = {turns.sides[worm.team] for worm in world.all(Worm)}
        if len(sides) > 1 and turns.rounds_done(next_team) < max(world.scheme.match.sudden_death_round, 1):
            return None
        merits = {side: (self.farthest.get(side, 0), -self.scores[side]) for side in sides}
        leaders = [side for side in sides if merits[side] == max(merits.values())]
        return leaders[0] if len(leaders) == 1 else NO_TEAM

    def course(self, worm: Worm) -> list[Destination]:
        return [Destination(zone.position, zone.radius) for zone in worm.level.all(Zone)[self.passed :]]

    def destination(self, worm: Worm) -> Destination | None:
        return next(iter(self.course(worm)), None)

    def shown(self, hud: Hud, world: World) -> Hud:
        hud = super().shown(hud, world)
        return structs.replace(
            hud, done=self.passed, needed=len(self.posts) or hud.needed, stopwatch=self.time
        )
