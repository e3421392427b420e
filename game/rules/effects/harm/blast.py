"""An explosion: it carves, and hurts and throws less with distance."""

from collections.abc import Iterator

from game.engine import Observer
from game.rules.actors.body import Body
from game.rules.events import EventKind
from game.rules.scheme import Scheme
from game.rules.tables.effect import Effect, Impact
from game.rules.tables.units import Damage, Positive, Push, Radius
from game.rules.world import BLAST, SIVA_DAMAGE
from game.terrain import Edit


class Blast(Effect, frozen=True, tag="blast"):
    crater: Radius
    reach: Positive
    damage: Damage
    push: Push

    def apply(self, source: Body) -> None:
        world, observer = source.level, Observer.get()
        source.blast = self
        world.edit_land(Edit(*source.position, self.crater))
        source.tell(EventKind.BLAST, self.crater)
        observer.execute_param_events(BLAST, source, world.scope)
        observer.execute_param_events(SIVA_DAMAGE, source, world.scope)

    def impacts(self, scheme: Scheme) -> Iterator[Impact]:
        yield Impact("blast", self.damage, self.reach, self.push)
