"""A bullet's or a blow's harm, to the one creature that it touched."""

from collections.abc import Iterator
from typing import Literal

from game.rules.actors.body import Body, Creature
from game.rules.actors.shot import Shot
from game.rules.effects.sources import victim_of
from game.rules.events import EventKind
from game.rules.scheme import Scheme
from game.rules.tables.effect import Effect, Impact
from game.rules.tables.units import Damage, Degrees, Push


class Strike(Effect, frozen=True, tag="strike"):
    damage: Damage
    push: Push
    angle: Degrees | Literal["aim"] = 45

    def apply(self, source: Body) -> None:
        if isinstance(source, Shot) and (victim := victim_of(source, Creature)):
            victim.culprit = source.author
            victim.strike(
                self.damage, self.push, source.aim if self.angle == "aim" else self.angle * 10, source.facing
            )
            source.tell(EventKind.KNOCK)

    def impacts(self, scheme: Scheme) -> Iterator[Impact]:
        yield Impact("blow", self.damage, push=self.push)
