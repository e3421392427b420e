"""A bubble that turns away shots from outside, and lets out those from within."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta

from game.engine.fixed import Point, scale, sign, velocity
from game.rules.actors.body import Body
from game.rules.actors.field import Field, FieldEffect
from game.rules.events import EventKind
from game.rules.scheme import Scheme
from game.rules.tables.effect import Impact
from game.rules.tables.units import Rounds

_LIVELINESS = 80  # percent of its speed that a shot keeps
_A_SHOT_SAVED = 18  # about what it is worth to a worm inside


class Shield(FieldEffect, frozen=True, tag="shield"):
    look = "shield"

    radius: Annotated[int, Meta(ge=20, le=300)]
    rounds: Rounds

    @property
    def extent(self) -> int:
        return self.radius

    @property
    def lifetime(self) -> int:
        return self.rounds

    def on_pass(self, field: Field, body: Body, before: Point) -> bool:
        if not (body.is_missile and field.is_entered_by(body, before)):
            return False
        body.x, body.y = before
        nx, ny = body.position.x - field.x, body.position.y - field.y
        into, squared = 2 * (body.vx * nx + body.vy * ny), nx * nx + ny * ny
        body.vx = scale(body.vx - scale(nx, into, squared), _LIVELINESS) + velocity(20) * (sign(nx) or 1)
        body.vy = scale(body.vy - scale(ny, into, squared), _LIVELINESS)
        body.facing, body.grounded, body.deflection = sign(nx) or 1, False, body.deflection + 10
        if not body.is_ghost:
            body.tell(EventKind.DEFLECT)
        return True

    def impacts(self, scheme: Scheme) -> Iterator[Impact]:
        yield Impact("cover", _A_SHOT_SAVED, self.radius)
