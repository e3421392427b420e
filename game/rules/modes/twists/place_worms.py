"""Before the first round, the teams take turns to put their worms where they like."""

from collections import Counter

from msgspec import structs

from game.engine.fixed import Point
from game.rules.actors.worm import Worm
from game.rules.command import Command
from game.rules.effects.sources import room_at
from game.rules.effects.worms.teleport import Teleport
from game.rules.events import EventKind
from game.rules.modes.turn_order import Arena, TurnOrder
from game.rules.modes.twists.twist import Opening, key_of
from game.rules.reasons import Reason

_ASIDE = sorted(range(-60, 61, 6), key=abs)


class PlaceWorms(Opening, tag="place_worms"):
    tool = Teleport

    def begin(self, arena: Arena, turns: TurnOrder) -> None:
        self.rounds = max(Counter(worm.team for worm in arena.all(Worm)).values())

    def begin_turn(self, arena: Arena, turns: TurnOrder) -> None:
        if key := key_of(Teleport, arena.scheme):
            turns.trigger.free, turns.trigger.only_free, turns.inventory.weapon = [key], True, key

    def allowed(self, command: Command, arena: Arena, turns: TurnOrder) -> Command:
        """A worm is set down on firm ground under the spot or close by, and never over the water."""
        worm, middle = arena.find(Worm, turns.worm), None
        if command.target and worm:
            x, y = command.target
            seats = filter(None, (arena.seat_under(worm.build, x + aside, y) for aside in _ASIDE))
            middles = (Point(seat.x, seat.y - worm.build.height // 2) for seat in seats)
            if not (middle := next((each for each in middles if room_at(worm, each)), None)):
                worm.tell(EventKind.REFUSED, reason=Reason.NO_FOOTING)
        return structs.replace(super().allowed(command, arena, turns), target=middle)
