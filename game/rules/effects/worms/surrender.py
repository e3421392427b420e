"""The whole team leaves the match."""

from game.rules.actors.body import Body
from game.rules.actors.shot import Shot
from game.rules.actors.worm import Worm
from game.rules.events import EventKind
from game.rules.tables.effect import Effect


class Surrender(Effect, frozen=True, tag="surrender"):
    is_giving_up = True

    def apply(self, source: Body) -> None:
        for worm in source.level.all(Worm) if isinstance(source, Shot) else ():
            if worm.team == source.team:
                worm.tell(EventKind.VANISH)
                source.level.destroy(worm)
