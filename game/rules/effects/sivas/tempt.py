"""Something that Sivas bolt after, through worms and off cliffs."""

from collections.abc import Iterator

from game.engine import Observer
from game.rules.actors.body import Body
from game.rules.scheme import Scheme
from game.rules.tables.effect import Effect, Facts, Impact
from game.rules.tables.units import Damage, Moment, Pixels, Push
from game.rules.world import CHASE, Call, Chase


class Tempt(Effect, frozen=True, tag="tempt"):
    reach: Pixels
    time: Moment
    damage: Damage
    push: Push

    def apply(self, source: Body) -> None:
        chase = Chase(Call(source.position, self.reach, self.time), source.facing, self.damage, self.push)
        Observer.get().execute_param_events(CHASE, chase, source.level.scope)

    def impacts(self, scheme: Scheme) -> Iterator[Impact]:
        yield Impact("blast", 2 * self.damage, self.reach // 2, self.push)

    def facts(self, scheme: Scheme) -> Facts:
        return Facts(self.damage, 1, self.reach)
