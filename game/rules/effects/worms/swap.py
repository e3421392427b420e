"""The worm changes places with the one that is where this happens."""

from collections.abc import Iterator

from game.engine.fixed import Point
from game.rules.actors.body import Body
from game.rules.actors.worm import Worm
from game.rules.effects.sources import nearest, user_of
from game.rules.events import EventKind
from game.rules.reasons import Reason
from game.rules.scheme import Scheme
from game.rules.tables.effect import Effect, Facts, Impact

_GRASP = 40


class Swap(Effect, frozen=True, tag="swap"):
    needs_spot = True

    def apply(self, source: Body) -> None:
        if (worm := user_of(source)) and (other := _other(worm, source.position)):
            for traveller, feet in ((worm, Point(other.x, other.y)), (other, Point(worm.x, worm.y))):
                traveller.put_at(feet)
                traveller.tell(EventKind.TELEPORT)

    def refusal(self, worm: Worm, place: Point, setting: int) -> Reason | None:
        return None if _other(worm, place) else Reason.NO_WORM_THERE

    def impacts(self, scheme: Scheme) -> Iterator[Impact]:
        yield Impact("relocate", reach=_GRASP)

    def facts(self, scheme: Scheme) -> Facts:
        return Facts()


def _other(worm: Worm, place: Point) -> Worm | None:
    return nearest([other for other in worm.level.all(Worm) if other is not worm], place, _GRASP)
