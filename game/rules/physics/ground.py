"""What a body meets as it moves: the land and, for a worm, the other worms."""

from collections.abc import Sequence
from typing import Protocol

from game.engine.collider import Bounds, overlap
from game.terrain import Land


class Ground(Protocol):
    """The three questions that moving asks. Land answers them, and says what each means."""

    def pixel_height(self, x: int, y: int, reach: int, /) -> int | None: ...
    def count_row(self, y: int, left: int, right: int) -> int: ...
    def is_clear(self, left: int, top: int, right: int, bottom: int) -> bool: ...


class CrowdedGround:
    """The land as if some boxes were part of it. It is made for one move, and changes no pixel."""

    def __init__(self, land: Land, boxes: Sequence[Bounds]) -> None:
        self._land, self._boxes = land, boxes

    def pixel_height(self, x: int, y: int, reach: int, /) -> int | None:
        found = self._land.pixel_height(x, y, reach)
        for left, top, right, bottom in self._boxes:
            if left <= x <= right and y <= bottom and top < (y + reach if found is None else found):
                found = max(top, y)
        return found

    def count_row(self, y: int, left: int, right: int) -> int:
        count = self._land.count_row(y, left, right)
        for start, top, stop, bottom in self._boxes:
            if top <= y <= bottom:
                count += max(min(right, stop) - max(left, start) + 1, 0)
        return count

    def is_clear(self, left: int, top: int, right: int, bottom: int) -> bool:
        area = left, top, right, bottom
        return self._land.is_clear(*area) and not any(overlap(area, box) for box in self._boxes)
