"""No attack until the worm has picked up a crate in this turn. There are always a few to be had."""

from game.rules.actors.crate import Crate
from game.rules.events import EventKind
from game.rules.modes.turn_order import Arena, TurnOrder
from game.rules.modes.twists.twist import Twist
from game.rules.setup.supplies import drop_crate

_FEWEST = 3


class CrateFirst(Twist, tag="crate_first"):
    def begin_turn(self, arena: Arena, turns: TurnOrder) -> None:
        for _ in range(_FEWEST - len(arena.all(Crate, arriving=True))):
            drop_crate(arena)
        turns.trigger.needs_a_crate = bool(arena.all(Crate, arriving=True))
        tools = (key for key, weapon in arena.scheme.arsenal.items() if weapon.gear and not weapon.ends_turn)
        inventory = turns.inventory
        inventory.weapon = next(
            (key for key in tools if not turns.trigger.hindrance(key, inventory, arena)), inventory.weapon
        )

    def follow(self, arena: Arena, turns: TurnOrder) -> None:
        if any(event.kind is EventKind.OPEN and event.subject == turns.worm for event in arena.events):
            turns.trigger.needs_a_crate = False

    def asks(self, turns: TurnOrder) -> bool:
        return turns.trigger.needs_a_crate
