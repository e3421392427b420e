"""The whole land shakes, and everything on it hops and slides."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta

from game.engine.fixed import sign, ticks, velocity
from game.rules.actors.body import Body, Creature
from game.rules.actors.field import Field, FieldEffect
from game.rules.actors.mine import Mine
from game.rules.events import Event, EventKind
from game.rules.scheme import Scheme
from game.rules.tables.effect import Impact
from game.rules.tables.units import Push
from game.terrain import Edit

_BETWEEN_JOLTS = 14  # ticks
_CRACKS = 2  # that each opens


class Quake(FieldEffect, frozen=True, tag="quake"):
    time: Annotated[float, Meta(ge=0.2, le=10)]
    push: Push

    def on_tick(self, field: Field) -> None:
        world, push = field.level, velocity(self.push)
        if field.age % _BETWEEN_JOLTS == 1:
            field.tell(EventKind.TREMOR)
            for _ in range(_CRACKS):
                _crack(field, field.x + world.random.between(-800, 800))
            for body in (*world.all(Creature), *world.all(Mine)):
                if body.grounded:
                    downhill = _downhill(body) * push // 2
                    body.fling(world.random.between(-push, push) + downhill, -push)
        if field.age >= ticks(self.time):
            field.vanish()

    def impacts(self, scheme: Scheme) -> Iterator[Impact]:
        yield Impact("upheaval", 25)


def _crack(field: Field, x: int) -> None:
    world = field.level
    if (y := world.land.pixel_height(x, field.y - 300)) is not None and field.y - 300 < y < world.water:
        lean = world.random.between(-3, 3)
        for depth, radius in enumerate((6, 5, 4, 3, 2)):
            world.edit_land(Edit(x + lean * depth, y + 5 * depth, radius))
        world.report(Event(EventKind.DIG, x, y, 24))


def _downhill(body: Body) -> int:
    land, far = body.level.land, body.y + 100
    left, right = (land.pixel_height(body.x + aside, body.y - 20, 120) or far for aside in (-14, 14))
    return sign(right - left)
