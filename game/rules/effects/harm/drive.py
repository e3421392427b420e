"""A blow from above, which drives its victim into the ground like a peg."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta

from game.engine.fixed import velocity
from game.rules.actors.body import Body, Creature
from game.rules.effects.sources import victim_of
from game.rules.events import EventKind
from game.rules.scheme import Scheme
from game.rules.tables.effect import Effect, Impact
from game.rules.tables.units import Damage
from game.terrain import Edit

_SPEED = 500
_STRIDE = 8  # between the circles that make the shaft


class Drive(Effect, frozen=True, tag="drive"):
    damage: Damage
    depth: Annotated[int, Meta(ge=10, le=300)]

    def apply(self, source: Body) -> None:
        if not (victim := victim_of(source, Creature)):
            return
        radius = victim.build.half_width + 8
        for depth in range(0, self.depth, _STRIDE):
            source.level.edit_land(Edit(victim.x, victim.y + depth - radius + _STRIDE, radius))
        victim.culprit = source.author
        victim.strike(self.damage, 0, 0, source.facing)
        victim.vy, victim.deflection = velocity(_SPEED), 1  # so that it lands softly
        victim.tell(EventKind.DIG, radius)
        source.tell(EventKind.KNOCK)

    def impacts(self, scheme: Scheme) -> Iterator[Impact]:
        yield Impact("blow", self.damage)
        yield Impact("bury", reach=self.depth // 2)
