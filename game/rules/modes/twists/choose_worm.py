"""A turn begins with the means to switch worms in hand, free until the worm does anything else."""

from game.rules.actors.worm import Worm
from game.rules.effects.worms.switch import Switch
from game.rules.modes.turn_order import Arena, TurnOrder
from game.rules.modes.twists.twist import Twist, key_of


class ChooseWorm(Twist, tag="choose_worm"):
    tool = Switch

    def begin_turn(self, arena: Arena, turns: TurnOrder) -> None:
        worm, key = arena.find(Worm, turns.worm), key_of(Switch, arena.scheme)
        if worm and key and not worm.status("frozen") and not Switch().refusal(worm, worm.position, 1):
            turns.trigger.free, turns.inventory.weapon = [key], key

    def follow(self, arena: Arena, turns: TurnOrder) -> None:
        trigger, worm = turns.trigger, arena.find(Worm, turns.worm)
        if not trigger.free or not worm:
            return
        if worm.pose in ("walk", "jump", "flip") or trigger.used not in ("", *trigger.free):
            if turns.inventory.weapon in trigger.free:
                turns.inventory.take_staple(arena.scheme)
            trigger.used, trigger.free = "" if trigger.used in trigger.free else trigger.used, []

    def asks(self, turns: TurnOrder) -> bool:
        return turns.inventory.weapon in turns.trigger.free
