"""A crater that hurts nobody."""

from game.rules.actors.body import Body
from game.rules.events import EventKind
from game.rules.tables.effect import Effect
from game.rules.tables.units import Radius
from game.terrain import Edit


class Dig(Effect, frozen=True, tag="dig"):
    crater: Radius

    def apply(self, source: Body) -> None:
        source.level.edit_land(Edit(*source.position, self.crater))
        source.tell(EventKind.DIG, self.crater)
