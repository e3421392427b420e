"""The sea rises, for good."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta

from game.engine import Observer
from game.rules.actors.field import Field, FieldEffect
from game.rules.events import Event, EventKind
from game.rules.scheme import Scheme
from game.rules.tables.effect import Facts, Impact
from game.rules.world import WATER_ROSE


class Flood(FieldEffect, frozen=True, tag="flood"):
    look = "storm"

    rise: Annotated[int, Meta(ge=1, le=500)]

    def on_tick(self, field: Field) -> None:
        world = field.level
        world.water -= field.age % 2
        if not field.age % 3:
            world.report(Event(EventKind.SPLASH, field.x + field.age * 211 % 1800 - 900, world.water))
        if field.age >= 2 * self.rise or not field.age % 16:
            Observer.get().execute_events(WATER_ROSE, world.scope)
        if field.age >= 2 * self.rise:
            field.vanish()

    def impacts(self, scheme: Scheme) -> Iterator[Impact]:
        yield Impact("upheaval", 40)

    def facts(self, scheme: Scheme) -> Facts:
        return Facts(reach=self.rise)
