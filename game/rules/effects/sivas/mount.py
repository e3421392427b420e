"""A saddle: the nearest calm Siva comes, and the worm rides it."""

from game.engine.fixed import Point
from game.rules.actors.body import Body
from game.rules.actors.gear import Ride
from game.rules.actors.siva import CALM, Siva, State
from game.rules.actors.worm import Worm
from game.rules.effects.sources import nearest, user_of
from game.rules.events import EventKind
from game.rules.reasons import Reason
from game.rules.scheme import Scheme
from game.rules.tables.effect import Effect, Facts
from game.rules.tables.units import Damage, Moment, Pixels, Push


class Mount(Effect, frozen=True, tag="mount"):
    reach: Pixels
    time: Moment
    speed: Push
    leap: Push
    damage: Damage
    push: Push

    def _siva_for(self, worm: Worm) -> Siva | None:
        return nearest([s for s in worm.level.all(Siva) if s.state in CALM], worm.position, self.reach)

    def apply(self, source: Body) -> None:
        if (worm := user_of(source)) and (siva := self._siva_for(worm)):
            siva.tell(EventKind.BURROW)
            siva.enter(State.RIDDEN)
            siva.tumbling = False
            worm.gear = Ride(siva.id, self.time, self.speed, self.leap, self.damage, self.push)
            worm.tell(EventKind.ARRIVE)
            worm.wake()

    def refusal(self, worm: Worm, place: Point, setting: int) -> Reason | None:
        return None if self._siva_for(worm) else Reason.UNHEARD

    def facts(self, scheme: Scheme) -> Facts:
        return Facts(self.damage, 1, self.reach)
