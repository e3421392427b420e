"""A treat, which Sivas come and sit round."""

from collections.abc import Iterator

from game.engine import Observer
from game.engine.fixed import Point
from game.rules.actors.body import Body
from game.rules.actors.siva import Siva
from game.rules.actors.worm import Worm
from game.rules.effects.sources import nearest
from game.rules.events import EventKind
from game.rules.reasons import Reason
from game.rules.scheme import Scheme
from game.rules.tables.effect import Effect, Impact
from game.rules.tables.units import Moment, Pixels
from game.rules.world import TREAT, Call


class Lure(Effect, frozen=True, tag="lure"):
    is_call = True

    reach: Pixels
    time: Moment

    def apply(self, source: Body) -> None:
        source.tell(EventKind.TREAT)
        Observer.get().execute_param_events(
            TREAT, Call(source.position, self.reach, self.time), source.level.scope
        )

    def refusal(self, worm: Worm, place: Point, setting: int) -> Reason | None:
        return None if nearest(worm.level.all(Siva), place, self.reach) else Reason.UNHEARD

    def impacts(self, scheme: Scheme) -> Iterator[Impact]:
        yield Impact("lure", reach=self.reach)
