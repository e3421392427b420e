"""It draws in shots and mines that fly near it, and tears up the mines that lie there."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta

from game.engine.fixed import Point, length, scale, velocity
from game.rules.actors.body import Body
from game.rules.actors.field import Field, FieldEffect
from game.rules.actors.mine import Mine
from game.rules.actors.shot import Shot
from game.rules.actors.worm import Worm
from game.rules.effects.sources import out_of_range
from game.rules.reasons import Reason
from game.rules.scheme import Scheme
from game.rules.tables.effect import Impact
from game.rules.tables.units import Pixels, Radius, Rounds

_TOUCHING = 22  # a shell this near goes off on it
_A_SHOT_BENT = 12  # about what it costs a worm beside it


class Magnet(FieldEffect, frozen=True, tag="magnet"):
    look = "magnet"
    needs_spot = is_fragile = True

    range: Pixels
    radius: Radius
    pull: Annotated[int, Meta(ge=-5000, le=5000)]  # px/s²
    rounds: Rounds

    @property
    def extent(self) -> int:
        return self.radius

    @property
    def lifetime(self) -> int:
        return self.rounds

    def refusal(self, worm: Worm, place: Point, setting: int) -> Reason | None:
        return out_of_range(worm, place, self.range)

    def on_laid(self, field: Field) -> None:
        for mine in field.level.all(Mine):
            if mine.is_near(*field.position, self.radius):
                mine.fling(0, -velocity(200))

    def on_pass(self, field: Field, body: Body, before: Point) -> bool:
        if body.is_metal and not body.grounded and body.is_near(field.x, field.y, self.radius):
            dx, dy = field.x - body.x, field.y - body.y
            distance = max(length(dx, dy), 1)
            # A little drag, or nothing would ever settle on it.
            body.vx += scale(self.pull, dx, distance) - scale(body.vx, 3)
            body.vy += scale(self.pull, dy, distance) - scale(body.vy, 3)
            body.deflection += 2
            if isinstance(body, Shot) and not body.fuse and distance < _TOUCHING:
                body.fuse = body.age + 1
        return False

    def impacts(self, scheme: Scheme) -> Iterator[Impact]:
        yield Impact("cover", -_A_SHOT_BENT, self.radius // 2)
