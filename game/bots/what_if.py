"""A copy of the match, in which a bot can try anything."""

from game.bots.thinking import Thought
from game.engine import Random
from game.rules import Match
from game.rules.actors.crate import Crate
from game.rules.actors.siva import Siva, State
from game.rules.actors.worm import Worm
from game.rules.events import Event
from game.terrain import Edit, Land

_SLICE = 1 << 18  # pixels copied at a stroke
_SLICE_WORK = 250


class WhatIf(Match):
    """Its turn never ends, nobody watches it, and it is not told what a crate holds."""

    def late_tick(self) -> None:
        pass

    def report(self, event: Event) -> None:
        pass

    def revive(self, worm: Worm) -> bool:
        return False  # so that a knockout shows as one

    def give(self, team: int, weapon: str) -> None:
        pass


def hide_secrets(copy: Match, random: Random) -> None:
    """Take from a copy of a match all that the player in play could not see."""
    copy.random = Random(random.bits())
    for crate in copy.all(Crate):
        crate.weapon = crate.weapon and "unknown"
    for siva in copy.all(Siva):
        siva.enter(State.WATCH)  # where it means to go next is its own secret
    for inventory in copy.turns.inventories:
        if inventory is not copy.turns.inventory:
            inventory.ammo, inventory.lent = dict.fromkeys(inventory.ammo, 0), []


class ScratchLand(Land):
    """A copy of the land that is put back as it was between trials, which costs far less than a new copy."""

    edits: list[Edit]

    @classmethod
    def copied(cls, land: Land) -> Thought["ScratchLand"]:
        pixels, source = bytearray(), land.solid.data.cast("B")
        for start in range(0, len(source), _SLICE):
            pixels += source[start : start + _SLICE]
            yield _SLICE_WORK
        copy = cls.twin_of(land, pixels)
        copy.edits = []
        return copy

    def apply(self, edit: Edit) -> None:
        self.edits.append(edit)
        super().apply(edit)

    def reset(self, original: Land) -> None:
        self.revert_to(original, self.edits)
        self.edits.clear()
