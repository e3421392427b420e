"""A ball of new land."""

from collections.abc import Iterator

from game.rules.actors.body import Body
from game.rules.events import EventKind
from game.rules.scheme import Scheme
from game.rules.tables.effect import Effect, Impact
from game.rules.tables.units import Radius
from game.terrain import Edit


class Dirt(Effect, frozen=True, tag="dirt"):
    adds_land = True

    radius: Radius

    def apply(self, source: Body) -> None:
        source.level.edit_land(Edit(*source.position, self.radius, "soil"))
        source.tell(EventKind.DIRT, self.radius)

    def impacts(self, scheme: Scheme) -> Iterator[Impact]:
        yield Impact("bury", reach=self.radius)
