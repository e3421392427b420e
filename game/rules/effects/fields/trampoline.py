"""A mat that throws whatever falls on it up again."""

from game.engine.fixed import Point, velocity
from game.rules.actors.body import Body
from game.rules.actors.field import Field, FieldEffect
from game.rules.actors.worm import Worm
from game.rules.effects.sources import out_of_range
from game.rules.events import EventKind
from game.rules.reasons import Reason
from game.rules.scheme import Scheme
from game.rules.tables.effect import Facts
from game.rules.tables.units import Pixels, Push, Rounds

_HALF_WIDTH = 42
_ONWARD = velocity(70)  # for what came straight down, so that it does not bounce on the spot


class Trampoline(FieldEffect, frozen=True, tag="trampoline"):
    look = "trampoline"
    needs_spot = is_fragile = True

    range: Pixels
    speed: Push  # the least with which it throws
    rounds: Rounds

    @property
    def extent(self) -> int:
        return _HALF_WIDTH

    @property
    def lifetime(self) -> int:
        return self.rounds

    def refusal(self, worm: Worm, place: Point, setting: int) -> Reason | None:
        return out_of_range(worm, place, self.range)

    def on_pass(self, field: Field, body: Body, before: Point) -> bool:
        if not (before.y < field.y <= body.y and body.vy > 0 and abs(before.x - field.x) <= _HALF_WIDTH):
            return False
        body.x, body.y = before
        body.vx, body.vy = body.vx or _ONWARD * body.facing, -max(body.vy, velocity(self.speed))
        body.grounded, body.deflection = False, body.deflection + 60
        if not body.is_ghost:
            field.tell(EventKind.SPRING)
        return True

    def facts(self, scheme: Scheme) -> Facts:
        return Facts(reach=self.range)
