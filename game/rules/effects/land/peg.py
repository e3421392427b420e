"""A shot that stays in the land that it hit, as a step."""

from typing import Annotated

from msgspec import Meta

from game.engine.fixed import aimed, elevation_of
from game.rules.actors.body import Body
from game.rules.actors.shot import Shot
from game.rules.events import EventKind
from game.rules.tables.effect import Effect
from game.terrain import Edit

_STEEPEST = 12  # degrees, so that it can always be stood on


class Peg(Effect, frozen=True, tag="peg"):
    adds_land = True

    length: Annotated[int, Meta(ge=10, le=200)]

    def apply(self, source: Body) -> None:
        if isinstance(source, Shot) and not source.struck:
            half, tilt = (
                self.length // 2,
                min(max(elevation_of(source.vx, source.vy) // 10, -_STEEPEST), _STEEPEST),
            )
            dx, dy = aimed(half - 4, tilt * 10, source.facing)
            source.level.edit_land(Edit(source.x - dx, source.y - dy, 3, "wood", half, tilt * source.facing))
            source.tell(EventKind.STICK)
