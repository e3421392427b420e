"""King: each team's first worm wears the crown, and when he falls his whole team leaves."""

from collections.abc import Sequence

from game.engine.fixed import scale
from game.rules.actors.status import Status
from game.rules.actors.worm import MOST_HEALTH, Worm
from game.rules.events import Event, EventKind
from game.rules.modes.victory import LastStanding
from game.rules.reasons import Reason
from game.rules.world import World

_STRENGTH = 200  # percent of a worm's health
_HEFT = 55  # percent of a blow's push that he feels, or one shell into the sea would be the whole match
_PRIZE = 300


class King(LastStanding, tag="king"):
    follows_play = True

    def begin(self, world: World) -> None:
        for king in {worm.team: worm for worm in reversed(world.all(Worm))}.values():
            king.gain(Status("king", king.team, amount=_HEFT))
            king.health = min(scale(king.health, _STRENGTH), MOST_HEALTH)

    def count(self, world: World, events: Sequence[Event]) -> None:
        if not any(event.kind is EventKind.DEATH for event in events):
            return
        worms = world.all(Worm)
        ruled = {worm.team for worm in worms if worm.status("king")}
        if subjects := [worm for worm in worms if worm.team not in ruled]:
            subjects[0].tell(EventKind.NEWS, reason=Reason.KING_FELL)
        for worm in subjects:
            worm.tell(EventKind.VANISH)
            world.destroy(worm)

    def prize(self, worm: Worm) -> int:
        return _PRIZE if worm.status("king") else 100
