"""Two rings, one just ahead of the worm. What goes into either comes out of the other, just as fast."""

from game.engine.fixed import Point
from game.rules.actors.body import Body
from game.rules.actors.field import Field, FieldEffect
from game.rules.actors.worm import Worm
from game.rules.effects.sources import room_at, user_of
from game.rules.events import EventKind
from game.rules.physics import movement
from game.rules.reasons import Reason
from game.rules.tables.effect import Pieces
from game.rules.tables.units import Build, Rounds

_RADIUS = 24
_AHEAD = 52


class Portals(FieldEffect, frozen=True, tag="portals"):
    look = "portal"
    needs_spot = True

    rounds: Rounds

    @property
    def extent(self) -> int:
        return _RADIUS

    @property
    def lifetime(self) -> int:
        return self.rounds

    def apply(self, source: Body) -> None:
        if worm := user_of(source):
            here = worm.position
            ahead = movement.trace(
                worm.level.land, Build(), here, Point(here.x + _AHEAD * worm.facing, here.y - 6)
            )
            near, far = self.lay(source, ahead), self.lay(source, source.position)
            near.twin, far.twin = far.id, near.id

    def refusal(self, worm: Worm, place: Point, setting: int) -> Reason | None:
        if worm.is_near(*place, _AHEAD + 2 * _RADIUS):
            return Reason.HERE_ALREADY
        return None if room_at(worm, place) else Reason.NO_ROOM

    def on_pass(self, field: Field, body: Body, before: Point) -> bool:
        if not (field.is_entered_by(body, before) and (twin := field.level.find(Field, field.twin))):
            return False
        feet, land = twin.y + body.build.height // 2, field.level.land
        y = next(
            (y for y in range(feet, feet - _RADIUS, -1) if movement.fits(land, body.build, twin.x, y)), None
        )
        if y is None:
            return False
        body.x, body.y, body.grounded, body.deflection = twin.x, y, False, body.deflection + 40
        if not body.is_ghost:
            field.tell(EventKind.WARP)
            twin.tell(EventKind.WARP)
        return True

    def pieces(self) -> Pieces:
        return Pieces(2)
