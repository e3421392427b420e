"""A smell that makes the nearest worm every Siva's first choice."""

from collections.abc import Iterator

from game.rules.actors.body import Body
from game.rules.actors.status import Status
from game.rules.actors.worm import Worm
from game.rules.effects.sources import nearest
from game.rules.events import EventKind
from game.rules.reasons import Reason
from game.rules.scheme import Scheme
from game.rules.tables.effect import Effect, Impact
from game.rules.tables.units import Radius, Rounds

_A_BITE_OR_SO = 20  # what it is likely to cost that worm


class Scent(Effect, frozen=True, tag="scent"):
    reach: Radius
    rounds: Rounds

    def apply(self, source: Body) -> None:
        world = source.level
        source.tell(EventKind.SPLAT)
        if victim := nearest(world.all(Worm), source.position, self.reach):
            for worm in world.all(Worm):
                worm.lose("scented")
            victim.gain(Status("scented", source.author, world.turns_in(self.rounds)))
            victim.tell(EventKind.AFFLICT, reason=Reason.SCENTED)

    def impacts(self, scheme: Scheme) -> Iterator[Impact]:
        yield Impact("curse", _A_BITE_OR_SO, self.reach)
