"""Choosing what is said, so that nothing is heard twice within ten turns."""

import zlib
from collections.abc import Hashable, Sequence
from typing import NamedTuple

from game.rules import Frame

FRESH_AFTER = 10  # turns


class _Said(NamedTuple):
    tick: int
    line: str


class LinePicker:
    """It remembers its choices, so a moment that is watched again has the same words."""

    def __init__(self) -> None:
        self._turns: dict[int, dict[Hashable, _Said]] = {}
        self._heard: set[str] = set()  # a line comes round again only once all the others have had their turn

    def pick(self, frame: Frame, occasion: Hashable, lines: Sequence[str], chance: int = 100) -> str | None:
        """An occasion has words once a turn, so that a string of blasts gets a remark and not a babble."""
        turn = frame.hud.turn
        if said := self._turns.setdefault(turn, {}).get(occasion):
            return said.line if said.tick == frame.tick else None
        near = range(turn - FRESH_AFTER, turn + FRESH_AFTER + 1)
        stale = {said.line for other in near for said in self._turns.get(other, {}).values()}
        fresh = [line for line in lines if line not in self._heard] or [
            line for line in lines if line not in stale
        ]
        dice = zlib.crc32(f"{occasion} {turn} {frame.hud.wind}".encode())
        if dice % 100 >= chance or not fresh:
            return None
        self._turns[turn][occasion] = said = _Said(frame.tick, fresh[dice // 100 % len(fresh)])
        self._heard.add(said.line)
        return said.line
