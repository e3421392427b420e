"""One of the scheme's mines, left to arm itself."""

from collections.abc import Iterator

from game.engine.fixed import ticks
from game.rules.actors.body import Body
from game.rules.actors.mine import Mine
from game.rules.effects.sources import release
from game.rules.scheme import Scheme
from game.rules.tables.effect import Effect, Impact, Pieces


class LayMine(Effect, frozen=True, tag="mine"):
    def apply(self, source: Body) -> None:
        release(source, Mine(arming=ticks(source.level.scheme.mine.arming_time), tumbling=True))

    def impacts(self, scheme: Scheme) -> Iterator[Impact]:
        return (impact for effect in scheme.mine.effects for impact in effect.impacts(scheme))

    def pieces(self) -> Pieces:
        return Pieces(1, are_mines=True)
