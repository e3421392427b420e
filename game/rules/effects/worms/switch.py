"""The turn passes to the team's next worm."""

from game.engine.fixed import Point
from game.rules.actors.body import Body
from game.rules.actors.shot import Shot
from game.rules.actors.worm import Worm
from game.rules.reasons import Reason
from game.rules.tables.effect import Effect


class Switch(Effect, frozen=True, tag="switch"):
    repeats_for_free = True

    def apply(self, source: Body) -> None:
        if isinstance(source, Shot):
            source.level.switch_worm()

    def refusal(self, worm: Worm, place: Point, setting: int) -> Reason | None:
        squad = [
            other for other in worm.level.all(Worm) if other.team == worm.team and not other.status("frozen")
        ]
        return Reason.ALONE if len(squad) < 2 else None
