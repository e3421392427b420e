"""A wind that blows the way that the worm faces, whatever the weather."""

from collections.abc import Iterator

from game.rules.actors.field import Field, FieldEffect
from game.rules.scheme import Scheme
from game.rules.tables.effect import Facts, Impact
from game.rules.tables.units import Percent, Rounds

_A_HEADWIND = 8  # about what it is worth to have the enemy fire into one


class Fan(FieldEffect, frozen=True, tag="fan"):
    look = "fan"
    stands = is_fragile = True

    wind: Percent
    rounds: Rounds

    @property
    def lifetime(self) -> int:
        return self.rounds

    def on_laid(self, field: Field) -> None:
        field.level.wind = self.wind * field.facing

    def on_turn_began(self, field: Field) -> None:
        self.on_laid(field)

    def impacts(self, scheme: Scheme) -> Iterator[Impact]:
        yield Impact("cover", _A_HEADWIND, 40)

    def facts(self, scheme: Scheme) -> Facts:
        return Facts()
