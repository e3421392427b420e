"""In each round every team is lent the same weapon, drawn as a crate's would be."""

from game.rules.modes.turn_order import Arena, TurnOrder
from game.rules.modes.twists.twist import Twist, is_an_attack
from game.rules.scheme import Scheme
from game.rules.setup.supplies import random_weapon
from game.rules.tables.units import Number


class LuckyDip(Twist, tag="lucky_dip"):
    weapon: str = ""
    round: Number = 0  # for which it was drawn

    def fits(self, scheme: Scheme) -> bool:
        return not self.weapon or self.weapon in scheme.arsenal

    def begin_turn(self, arena: Arena, turns: TurnOrder) -> None:
        if self.round != turns.round:
            drawn = random_weapon(arena, lambda key: key != self.weapon and is_an_attack(arena.scheme, key))
            self.weapon, self.round = drawn or self.weapon, turns.round
        if self.weapon:
            turns.inventory.lend([self.weapon])
            turns.inventory.weapon = self.weapon
