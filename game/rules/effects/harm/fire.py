"""Flames, fanned out."""

from collections.abc import Iterator

from game.engine.fixed import scale, ticks
from game.rules.actors.body import Body
from game.rules.actors.flame import Flame
from game.rules.effects.sources import scatter
from game.rules.events import EventKind
from game.rules.scheme import Scheme
from game.rules.tables.effect import Effect, Facts, Impact, Pieces
from game.rules.tables.units import Count, Push
from game.terrain import Edit


class Fire(Effect, frozen=True, tag="fire"):
    flames: Count
    speed: Push = 150

    def apply(self, source: Body) -> None:
        world = source.level
        # Where the source touches the land there is no room for a flame, so it first scorches a little.
        world.edit_land(Edit(*source.position, 6))
        source.tell(EventKind.FLAME)
        for index in range(self.flames):
            life = scale(ticks(world.scheme.fire.time), world.random.between(70, 115))
            scatter(source, Flame(ticks_left=life, tumbling=True), self.speed, 55, index, self.flames)

    def impacts(self, scheme: Scheme) -> Iterator[Impact]:
        yield Impact("blast", self.flames * 2, 70)

    def facts(self, scheme: Scheme) -> Facts:
        return Facts(scheme.fire.damage, self.flames, scheme.fire.reach)

    def pieces(self) -> Pieces:
        return Pieces(self.flames)
