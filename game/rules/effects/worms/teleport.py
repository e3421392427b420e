"""The worm goes to where this happens."""

from game.engine.fixed import Point
from game.rules.actors.body import Body
from game.rules.actors.worm import Worm
from game.rules.effects.sources import room_at, user_of
from game.rules.events import EventKind
from game.rules.reasons import Reason
from game.rules.tables.effect import Effect

_STANDING_ROOM = 4  # a teleport this short goes nowhere


class Teleport(Effect, frozen=True, tag="teleport"):
    needs_spot = True

    def apply(self, source: Body) -> None:
        if (worm := user_of(source)) and (feet := room_at(worm, source.position)):
            worm.tell(EventKind.TELEPORT)
            worm.put_at(feet)
            worm.tell(EventKind.TELEPORT)

    def refusal(self, worm: Worm, place: Point, setting: int) -> Reason | None:
        if not (feet := room_at(worm, place)):
            return Reason.NO_ROOM
        return Reason.HERE_ALREADY if feet.distance_to(Point(worm.x, worm.y)) <= _STANDING_ROOM else None
