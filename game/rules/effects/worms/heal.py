"""Health for every worm that is near, friend or foe. It cures poison and thaws ice too."""

from collections.abc import Iterator

from game.rules.actors.body import Body
from game.rules.actors.worm import Worm
from game.rules.scheme import Scheme
from game.rules.tables.effect import Effect, Impact
from game.rules.tables.units import Damage, Radius


class Heal(Effect, frozen=True, tag="heal"):
    reach: Radius
    health: Damage

    def apply(self, source: Body) -> None:
        for worm in source.level.all(Worm):
            if worm.health_left > 0 and worm.is_near(*source.position, self.reach):
                worm.heal(self.health)
                worm.thaw()

    def impacts(self, scheme: Scheme) -> Iterator[Impact]:
        yield Impact("aid", self.health, self.reach)
