"""What stays with a worm or a Siva from turn to turn."""

from typing import Literal

from msgspec import Struct

from game.rules.tables.units import NO_TEAM, Damage, Number

StatusKind = Literal[
    "poisoned",  # it loses `amount` after each of its team's turns
    "frozen",  # it loses its next turn, unless a hit breaks the ice first
    "scented",  # every Siva goes for it
    "guard",  # a Siva that goes for its team's enemies when they come within `amount`
    "king",  # he feels `amount` percent of a push
    "out",  # it has done all that it may in this turn
    "revived",  # it has come back in this turn, and would leave no second blast
    "kennelled",  # a Siva that sits where it is until it is hit
]


class Status(Struct, frozen=True, forbid_unknown_fields=True):
    kind: StatusKind
    team: Number = NO_TEAM  # whose doing it is
    turns: Number = 0  # that are left; 0 for as long as nothing ends it
    amount: Damage = 0
