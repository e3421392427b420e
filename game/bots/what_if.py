"""A copy of the match, in which a bot can try anything."""

import numpy as np

from game.bots.thought import Thought
from game.rules import Match
from game.rules.frame import Event
from game.terrain import Edit, Land

_SLICE = 1 << 18  # pixels copied at a stroke
_SLICE_WORK = 250


class WhatIf(Match):
    """Its turn never ends, nobody watches it, and it is not told what a crate holds."""

    def late_tick(self) -> None:
        pass

    def report(self, event: Event) -> None:
        pass

    def give(self, team: int, weapon: str) -> None:
        pass


class Sandpit(Land):
    """A copy of the land that is smoothed over between trials, which costs far less than a new copy."""

    def __init__(self, land: Land, pixels: bytearray) -> None:
        vars(self).update(vars(land))
        self._original, self._bytes = land, pixels
        self.solid = np.frombuffer(pixels, dtype=np.bool_).reshape(land.solid.shape)
        self._blocks = land._blocks.copy()
        self.edits: list[Edit] = []

    @classmethod
    def copied(cls, land: Land) -> Thought["Sandpit"]:
        pixels, source = bytearray(), land.solid.data.cast("B")
        for start in range(0, len(source), _SLICE):
            pixels += source[start : start + _SLICE]
            yield _SLICE_WORK
        return cls(land, pixels)

    def apply(self, edit: Edit) -> None:
        self.edits.append(edit)
        super().apply(edit)

    def release(self) -> None:
        """Spent what-ifs refer to themselves, and would hold these pixels until a full collection."""
        del self.solid, self._bytes, self._blocks

    def smooth(self) -> None:
        self._lift_blocks()
        self._blocks = self._original._blocks.copy()
        windows = [edit.window(self.width, self.height) for edit in self.edits]
        for window in windows + [window for window, _ in self._blocks.values()]:
            self.solid[window] = self._original.solid[window]
        self.edits.clear()
