"""A change to the rules for the rest of the turn."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta, structs, to_builtins

from game.engine.fixed import Point
from game.rules.actors.body import Body
from game.rules.actors.worm import Worm
from game.rules.effects.sources import user_of
from game.rules.events import EventKind
from game.rules.reasons import Reason
from game.rules.scheme import Scheme
from game.rules.tables.effect import Effect, Impact
from game.rules.world import Boosts, Factor


class Boost(Effect, frozen=True, tag="boost"):
    gravity: Factor = 100
    damage: Factor = 100
    speed: Factor = 100
    sight: bool = False
    time: Annotated[float, Meta(ge=0, le=120)] = 0

    def _added_to(self, boosts: Boosts) -> Boosts:
        """They do not multiply, so that no stock of them can make a number absurd."""
        own = Boosts(self.gravity, self.damage, self.speed, self.sight)
        return structs.replace(boosts, **to_builtins(own))

    def apply(self, source: Body) -> None:
        if worm := user_of(source):
            source.level.boost(self._added_to(source.level.boosts), self.time)
            worm.tell(EventKind.BOOST, round(self.time))

    def refusal(self, worm: Worm, place: Point, setting: int) -> Reason | None:
        boosts = worm.level.boosts
        return Reason.ON_ALREADY if self._added_to(boosts) == boosts and not self.time else None

    def impacts(self, scheme: Scheme) -> Iterator[Impact]:
        if self.gravity != 100 or self.damage != 100:
            yield Impact("boost")
        if self.sight:
            yield Impact("steady")
        if self.time or self.speed > 100:
            yield Impact("haste")
