"""Before the first round, the teams take turns to put their worms where they like."""

from collections import Counter

from msgspec import structs

from game.rules.actors.worm import Worm
from game.rules.command import Command
from game.rules.effects.worms.teleport import Teleport
from game.rules.events import EventKind
from game.rules.modes.turn_order import Arena, TurnOrder
from game.rules.modes.twists.twist import Opening, key_of
from game.rules.reasons import Reason
from game.rules.scheme import Scheme


class PlaceWorms(Opening, tag="place_worms"):
    def fits(self, scheme: Scheme) -> bool:
        return bool(key_of(Teleport, scheme))

    def begin(self, arena: Arena, turns: TurnOrder) -> None:
        self.rounds = max(Counter(worm.team for worm in arena.all(Worm)).values())

    def begin_turn(self, arena: Arena, turns: TurnOrder) -> None:
        if key := key_of(Teleport, arena.scheme):
            turns.trigger.free, turns.trigger.only_free, turns.inventory.weapon = [key], True, key

    def allowed(self, command: Command, arena: Arena, turns: TurnOrder) -> Command:
        """A worm is set down on the ground under the spot, and never over the water."""
        seat = command.target and arena.seat_under(arena.scheme.worm.build, *command.target)
        if command.target and not seat and (worm := arena.find(Worm, turns.worm)):
            worm.tell(EventKind.REFUSED, reason=Reason.NO_FOOTING)
        middle = (seat.x, seat.y - arena.scheme.worm.build.height // 2) if seat else None
        return structs.replace(super().allowed(command, arena, turns), target=middle)
