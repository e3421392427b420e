"""A collar: that Siva stays where it is, spares its team, and goes for enemies that come near."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta

from game.engine.fixed import Point
from game.rules.actors.body import Body
from game.rules.actors.siva import CALM, Siva, State
from game.rules.actors.status import Status
from game.rules.actors.worm import Worm
from game.rules.effects.sources import nearest
from game.rules.events import EventKind
from game.rules.reasons import Reason
from game.rules.scheme import Scheme
from game.rules.tables.effect import Effect, Facts, Impact
from game.rules.tables.units import Pixels, Rounds

_GRASP = 50  # of the marked spot


class Tame(Effect, frozen=True, tag="tame"):
    needs_spot = True

    range: Pixels
    watch: Annotated[int, Meta(ge=0, le=1000)]
    rounds: Rounds

    def apply(self, source: Body) -> None:
        if siva := nearest(source.level.all(Siva), source.position, _GRASP):
            siva.gain(Status("guard", source.author, source.level.turns_in(self.rounds), self.watch))
            siva.tell(EventKind.AFFLICT, reason=Reason.GUARD)
            if siva.state in CALM:
                siva.enter(State.WATCH)

    def refusal(self, worm: Worm, place: Point, setting: int) -> Reason | None:
        if worm.position.distance_to(place) > self.range:
            return Reason.TOO_FAR
        return None if nearest(worm.level.all(Siva), place, _GRASP) else Reason.NO_SIVA_THERE

    def impacts(self, scheme: Scheme) -> Iterator[Impact]:
        yield Impact("anger", reach=_GRASP)

    def facts(self, scheme: Scheme) -> Facts:
        return Facts(reach=self.range)
