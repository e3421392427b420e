"""Shots of another weapon, fanned out."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta

from game.rules.actors.body import Body, Creature
from game.rules.actors.shot import POINT_BLANK, Shot
from game.rules.effects.sources import scatter
from game.rules.scheme import Scheme
from game.rules.tables.effect import Effect, Facts, Impact, Pieces
from game.rules.tables.units import Count, Name, Push


class Fragments(Effect, frozen=True, tag="fragments"):
    weapon: Name
    count: Count
    speed: Push
    spread: Annotated[int, Meta(ge=0, le=90)] = 35

    def apply(self, source: Body) -> None:
        """The pieces first fly clear of whoever it burst on, or they would all go off at once in its face."""
        close = tuple(
            other.id for other in source.level.all(Creature) if other.is_near(*source.position, POINT_BLANK)
        )
        for index in range(self.count):
            piece = Shot.made(source, self.weapon)
            piece.spared = close
            scatter(source, piece, self.speed, self.spread, index, self.count)

    def impacts(self, scheme: Scheme) -> Iterator[Impact]:
        """They are too many to fly, so they count as one wide blast of about their worth."""
        damage = sum(
            each.damage for each in scheme.weapons[self.weapon].impacts(scheme) if each.kind == "blast"
        )
        yield Impact("blast", damage * self.count // 4, 40 + self.speed // 5)

    def facts(self, scheme: Scheme) -> Facts:
        piece = Facts.of_all(effect.facts(scheme) for effect in scheme.weapons[self.weapon].effects)
        return piece._replace(hits=piece.hits * self.count)

    def pieces(self) -> Pieces:
        return Pieces(self.count, self.weapon)
