"""Gas that poisons every worm that is in it or goes through it."""

from collections.abc import Iterator

from game.engine.fixed import Point
from game.rules.actors.body import Body
from game.rules.actors.field import Field, FieldEffect
from game.rules.actors.status import Status
from game.rules.actors.worm import Worm
from game.rules.events import EventKind
from game.rules.reasons import Reason
from game.rules.scheme import Scheme
from game.rules.tables.effect import Facts, Impact
from game.rules.tables.units import Damage, Radius, Rounds
from game.rules.world import TurnEnd


class Cloud(FieldEffect, frozen=True, tag="cloud"):
    look = "cloud"

    radius: Radius
    rounds: Rounds
    damage: Damage  # after each of the victim's turns
    sickness: Rounds  # for which the poison then works

    @property
    def extent(self) -> int:
        return self.radius

    @property
    def lifetime(self) -> int:
        return self.rounds

    def on_laid(self, field: Field) -> None:
        for worm in field.level.all(Worm):
            self._poison(field, worm)

    def on_turn_ending(self, field: Field, turn: TurnEnd) -> None:
        self.on_laid(field)

    def on_pass(self, field: Field, body: Body, before: Point) -> bool:
        if isinstance(body, Worm) and not body.is_ghost:
            self._poison(field, body)
        return False

    def _poison(self, field: Field, worm: Worm) -> None:
        if worm.is_near(*field.position, self.radius) and not worm.status("poisoned"):
            worm.gain(Status("poisoned", field.team, field.level.turns_in(self.sickness), self.damage))
            worm.tell(EventKind.AFFLICT, reason=Reason.POISONED)

    def impacts(self, scheme: Scheme) -> Iterator[Impact]:
        yield Impact("curse", self.damage * self.sickness, self.radius)

    def facts(self, scheme: Scheme) -> Facts:
        return Facts(self.damage, self.sickness, self.radius)
