"""Cold that costs each worm near it a turn, and lays a floe on the sea."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta

from game.rules.actors.body import Body
from game.rules.actors.flame import Flame
from game.rules.actors.status import Status
from game.rules.actors.worm import Worm
from game.rules.effects.sources import user_of
from game.rules.events import EventKind
from game.rules.reasons import Reason
from game.rules.scheme import Scheme
from game.rules.tables.effect import Effect, Impact
from game.rules.tables.units import Radius
from game.terrain import Edit

A_TURN = 30  # about what one is worth, in damage
_THICKNESS = 7  # half a floe's


class Freeze(Effect, frozen=True, tag="freeze"):
    adds_land = True

    reach: Radius
    floe: Annotated[int, Meta(ge=0, le=600)] = 0  # its length

    def apply(self, source: Body) -> None:
        world, user = source.level, user_of(source)
        source.tell(EventKind.FREEZE, self.reach)
        for worm in world.all(Worm):
            if worm is not user and worm.is_near(*source.position, self.reach):
                worm.gain(Status("frozen", source.author))
                worm.tell(EventKind.AFFLICT, reason=Reason.FROZEN)
        for flame in world.all(Flame):
            if flame.is_near(*source.position, self.reach):
                world.destroy(flame)
        if self.floe > 1 and world.water - source.y < self.reach:
            world.edit_land(Edit(source.x, world.water - _THICKNESS, _THICKNESS, "ice", self.floe // 2))

    def impacts(self, scheme: Scheme) -> Iterator[Impact]:
        yield Impact("curse", A_TURN, self.reach)
