"""Shepherd: a point for each Siva that is in your kennel as your turn comes round."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Annotated

from msgspec import Meta, field

from game.engine.fixed import Point, sign
from game.rules.actors.siva import CALM, Siva, State
from game.rules.actors.status import Status
from game.rules.actors.worm import Worm
from game.rules.actors.zone import Zone
from game.rules.events import Event, EventKind
from game.rules.modes.contests.contest import Contest
from game.rules.modes.turn_order import TurnOrder
from game.rules.modes.victory import Mark
from game.rules.scheme import Scheme
from game.rules.tables.units import Build, Name
from game.rules.world import World

_LOOK_EVERY = 10  # ticks
_A_SIVA = 30  # what one in a kennel is worth, in damage
_A_TREAT_AWAY = 430


class Shepherd(Contest, tag="shepherd"):
    """A Siva in a kennel stays there, deaf to treats, until it is thrown out. A lost one is replaced."""

    pack: Annotated[list[Name], Meta(max_length=64)] = field(
        default_factory=list
    )  # the breeds that it began with

    def fits(self, scheme: Scheme, teams: range) -> bool:
        return super().fits(scheme, teams) and set(self.pack) <= set(scheme.sivas.breeds)

    def begin(self, world: World) -> None:
        super().begin(world)
        self.build_homes(world)
        self.pack = [siva.kind for siva in world.all(Siva)]
        kennels = world.all(Zone, arriving=True)
        for siva in world.all(Siva):
            if any(siva.is_near(*kennel.position, 2 * kennel.radius) for kennel in kennels):
                siva.x, siva.y = self._wilds(world, siva.build) or (siva.x, siva.y)

    def _wilds(self, world: World, build: Build) -> Point | None:
        """Among the spots that are farthest from any kennel."""
        kennels = [kennel.position for kennel in world.all(Zone, arriving=True)]
        spots = sorted(self.spots, key=lambda spot: -min(map(spot.distance_to, kennels), default=0))
        return self.free_ground(world, build, world.random.choice(spots[: len(spots) // 3 + 1]))

    def begin_turn(self, world: World, turns: TurnOrder) -> None:
        missing = Counter(self.pack) - Counter(siva.kind for siva in world.all(Siva))
        for kind in list(missing)[:1]:
            if place := self._wilds(world, world.scheme.sivas.breeds[kind].build):
                world.spawn(Siva(x=place.x, y=place.y, kind=kind)).tell(EventKind.ARRIVE)

    def follow(self, world: World, turns: TurnOrder, events: Sequence[Event]) -> None:
        for siva in world.all(Siva) if not world.tick_count % _LOOK_EVERY else ():
            if not any(kennel.holds(siva) for kennel in world.all(Zone)):
                siva.lose("kennelled")
            elif siva.state in CALM and not siva.status("kennelled"):
                siva.gain(Status("kennelled"))
                siva.enter(State.WATCH)
                siva.tell(EventKind.LURED)

    def score_before(self, world: World, team: int) -> None:
        if (kennel := self.home_of(world, team)) and (count := sum(map(kennel.holds, world.all(Siva)))):
            self.award(kennel, team, count)

    def wants_sivas_at(self, world: World, team: int, place: Point) -> bool:
        kennel = self.home_of(world, team)
        return bool(kennel and kennel.is_near(*place, kennel.radius))

    def prize(self, worm: Worm) -> int:
        return 25  # a beaten worm is soon back

    def advantage(self, world: World, team: int) -> int:
        """A stray counts for more, the nearer it is."""
        worth = 0
        for kennel in world.all(Zone):
            sivas = world.all(Siva)
            near = sum(
                _A_SIVA * kennel.holds(s) - s.position.distance_to(kennel.position) // 40 for s in sivas
            )
            worth += near if world.are_allies(kennel.team, team) else -near // (len(world.all(Zone)) - 1)
        return worth

    def marks(self, world: World, team: int) -> Iterator[Mark]:
        """Its own kennel and the way there for a treat, and the others' for a blast."""
        strays = [siva for siva in world.all(Siva) if not siva.status("kennelled")]
        for kennel in world.all(Zone):
            if not world.are_allies(kennel.team, team):
                if held := [siva.position for siva in world.all(Siva) if kennel.holds(siva)]:
                    yield Mark(held[len(held) // 2], "blast", _A_SIVA * len(held))
                continue
            if count := sum(siva.is_near(*kennel.position, _A_TREAT_AWAY + 70) for siva in strays):
                yield Mark(kennel.position, "lure", _A_SIVA * count)
            far = (siva for siva in strays if abs(siva.x - kennel.x) > _A_TREAT_AWAY)
            if stray := min(far, key=lambda siva: abs(siva.x - kennel.x), default=None):
                x = stray.x + _A_TREAT_AWAY * sign(kennel.x - stray.x) * 3 // 4
                yield Mark(
                    Point(x, world.land.pixel_height(x, stray.y - 200) or stray.y), "lure", _A_SIVA // 2
                )
