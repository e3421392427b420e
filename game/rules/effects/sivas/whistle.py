"""A sound that angers Sivas without hurting them."""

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
from game.rules.tables.units import Pixels
from game.rules.world import WHISTLE, Call


class Whistle(Effect, frozen=True, tag="whistle"):
    is_call = True

    reach: Pixels

    def apply(self, source: Body) -> None:
        source.tell(EventKind.WHISTLE, self.reach)
        Observer.get().execute_param_events(WHISTLE, Call(source.position, self.reach), source.level.scope)

    def refusal(self, worm: Worm, place: Point, setting: int) -> Reason | None:
        return None if nearest(worm.level.all(Siva), place, self.reach) else Reason.UNHEARD

    def impacts(self, scheme: Scheme) -> Iterator[Impact]:
        yield Impact("anger", reach=self.reach)
