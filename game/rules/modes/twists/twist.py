"""To add a twist, subclass Twist with a tag, list it in `AnyTwist`, and give `match` a key of that name."""

from typing import ClassVar

from msgspec import Struct

from game.rules.command import Command
from game.rules.modes.turn_order import Arena, TurnOrder
from game.rules.scheme import Scheme
from game.rules.tables.effect import Effect
from game.rules.tables.units import Number


class Twist(Struct, forbid_unknown_fields=True):
    """Its fields are saved and hashed with the match."""

    tool: ClassVar[type[Effect] | None] = None  # what it needs some weapon of the scheme to do

    def begin(self, arena: Arena, turns: TurnOrder) -> None:
        """Before the first turn."""

    def begin_turn(self, arena: Arena, turns: TurnOrder) -> None:
        """Once the worm in play is known."""

    def follow(self, arena: Arena, turns: TurnOrder) -> None:
        """At the end of each tick."""

    def asks(self, turns: TurnOrder) -> bool:
        """Whether the player is to be told what it wants of them now."""
        return False

    def fits(self, scheme: Scheme) -> bool:
        """Whether it can belong to this match. A checkpoint may come from a stranger."""
        return not self.tool or bool(key_of(self.tool, scheme))


class Opening(Twist):
    """It has some rounds to itself before the first. In them nothing else happens, and no worm moves."""

    rounds: Number = 0  # that are left

    def allowed(self, command: Command, arena: Arena, turns: TurnOrder) -> Command:
        """What becomes of the player's Command."""
        return Command(weapon=command.weapon, target=command.target, fire=command.fire)

    def asks(self, turns: TurnOrder) -> bool:
        return True


def key_of(effect: type[Effect], scheme: Scheme) -> str | None:
    """The first weapon that does this and nothing else, at once."""
    simple = ((key, w) for key, w in scheme.arsenal.items() if len(w.effects) == 1 and not w.travel)
    return next((key for key, weapon in simple if weapon.has(effect)), None)


def is_an_attack(scheme: Scheme, key: str) -> bool:
    weapon = scheme.weapons[key]
    return weapon.ends_turn and any(
        each.kind in ("blast", "blow", "curse") for each in weapon.impacts(scheme)
    )
