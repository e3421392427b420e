"""Before the first round, the teams take turns to pick weapons from one table."""

from typing import Annotated

from msgspec import Meta, field

from game.rules.actors.status import Status
from game.rules.actors.worm import Worm
from game.rules.command import IDLE, Command
from game.rules.events import EventKind
from game.rules.modes.turn_order import Arena, Phase, TurnOrder
from game.rules.modes.twists.twist import Opening
from game.rules.scheme import Scheme
from game.rules.setup.supplies import random_weapon

_LEFT_OVER = 3  # so that the last to pick still has a choice
A_BREATH = 20  # ticks in which the last player's key does not pick for this one


class Draft(Opening, tag="draft"):
    table: Annotated[list[str], Meta(max_length=100)] = field(default_factory=list)
    has_picked: bool = False

    def fits(self, scheme: Scheme) -> bool:
        return all(key in scheme.arsenal for key in self.table)

    def begin(self, arena: Arena, turns: TurnOrder) -> None:
        for _ in range(arena.scheme.match.draft * len(turns.order) + _LEFT_OVER):
            rare = random_weapon(
                arena, lambda key: key not in self.table and not arena.scheme.weapons[key].ammo
            )
            if key := rare or random_weapon(arena):
                self.table.append(key)
        self.rounds = arena.scheme.match.draft if self.table else 0

    def begin_turn(self, arena: Arena, turns: TurnOrder) -> None:
        self.has_picked = not self.table
        turns.trigger.free, turns.trigger.only_free = list(self.table), True
        turns.inventory.weapon = next(iter(self.table), turns.inventory.weapon)

    def allowed(self, command: Command, arena: Arena, turns: TurnOrder) -> Command:
        """Fire takes the weapon in hand."""
        if command.fire and arena.tick_count - turns.stats.tick > A_BREATH:
            self._pick(arena, turns)
            return IDLE
        return Command(weapon=command.weapon if command.weapon in self.table else None)

    def follow(self, arena: Arena, turns: TurnOrder) -> None:
        if turns.phase is Phase.SETTLE:  # time is up
            self._pick(arena, turns)

    def _pick(self, arena: Arena, turns: TurnOrder) -> None:
        key, worm = turns.inventory.weapon, arena.find(Worm, turns.worm)
        if worm and not self.has_picked and key in self.table:
            self.table.remove(key)
            turns.inventory.add(key)
            worm.tell(EventKind.PICKUP, 1, weapon=key)
        if worm:
            worm.gain(Status("out"))
        self.has_picked = True
