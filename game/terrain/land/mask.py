"""The land as a mask: what is solid, and nothing of how it looks."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Annotated, Self

import numpy as np
from msgspec import Meta, Struct
from numpy.typing import NDArray

from game.engine.collider import Bounds
from game.engine.fixed import aimed

Mask = NDArray[np.bool_]
Window = tuple[slice, slice]  # rows, columns
Place = Annotated[int, Meta(ge=-(1 << 24), le=1 << 24)]

BOX_UNIT = 1 << 12


class Edit(Struct, frozen=True, array_like=True):
    """One change to the land: a circle or a rotated box, carved out of it or added to it."""

    x: Place
    y: Place
    radius: Annotated[int, Meta(ge=0, le=500)]  # for a box, half its thickness
    adds: str = ""  # "soil", "girder", "wood" or "ice"; empty to carve
    length: Annotated[int, Meta(ge=0, le=500)] = 0  # half a box's; 0 for a circle
    angle: Annotated[int, Meta(ge=-90, le=90)] = 0  # degrees, rising to the right

    @property
    def area(self) -> int:
        """Of the square round it."""
        return (2 * (self.radius + self.length) + 1) ** 2

    def window(self, width: int, height: int, margin: int = 0) -> Window:
        """The part of a map that the edit touches. It is empty for an edit off the map."""
        reach = self.radius + self.length + margin
        return _span(self.y, reach, height), _span(self.x, reach, width)

    def covered(self, window: Window) -> Mask:
        if not self.length:
            return self.squared_distances(window) <= self.radius**2
        along, across = self.box_coordinates(window)
        return (abs(along) <= self.length * BOX_UNIT) & (
            abs(across) <= self.radius * BOX_UNIT + BOX_UNIT // 2
        )

    def spared(self, window: Window) -> Mask:
        """The rest of its own window."""
        rows, columns = window
        is_whole = rows.stop - rows.start == columns.stop - columns.start == 2 * self.radius + 1
        return _corners(self.radius) if is_whole and not self.length else ~self.covered(window)

    def box_coordinates(self, window: Window) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
        """Each pixel's place along the box and across it, in BOX_UNITs."""
        (cosine, sine), (rows, columns) = aimed(BOX_UNIT, self.angle * 10, 1), window
        dy = np.arange(rows.start, rows.stop, dtype=np.int64)[:, np.newaxis] - self.y
        dx = np.arange(columns.start, columns.stop, dtype=np.int64) - self.x
        return dx * cosine + dy * sine, dy * cosine - dx * sine

    def squared_distances(self, window: Window) -> NDArray[np.int64]:
        rows, columns = window
        dy = np.arange(rows.start, rows.stop, dtype=np.int64) - self.y
        dx = np.arange(columns.start, columns.stop, dtype=np.int64) - self.x
        return (dy * dy)[:, np.newaxis] + dx * dx


@lru_cache(maxsize=32)
def _corners(radius: int) -> Mask:
    """What a circle leaves of the square round it. A match's craters come in a few sizes."""
    side = slice(0, 2 * radius + 1)
    return ~Edit(radius, radius, radius).covered((side, side))


def has_roof(top_row: Mask) -> bool:
    """Whether a map is under ground. A shaft or two to the surface does not let the sky in."""
    return int(np.count_nonzero(top_row)) * 10 > top_row.size * 9


def _span(centre: int, reach: int, size: int) -> slice:
    start = min(max(centre - reach, 0), size)
    return slice(start, min(max(centre + reach + 1, start), size))


class Land:
    """A bitmap of solid pixels, indexed [y, x] with y down. Outside it is air.

    >>> land = Land(np.array([[0, 0, 0], [0, 1, 0], [1, 1, 1]], dtype=bool))
    >>> land.pixel_height(1, 0)
    1
    >>> land.carve_circle(1, 1, 1)
    >>> land.pixel_height(1, 0) is None
    True
    """

    def __init__(self, mask: Mask, rock: Mask | None = None, *, walled: bool = False) -> None:
        """The caller's arrays are never changed.

        `rock` marks the land that cannot be carved. On a `walled` map all is solid to the left and right.
        """
        self.height: int = mask.shape[0]
        self.width: int = mask.shape[1]
        self.rock, self.walled = rock, walled
        # One body's questions go to the bytes, where they are 25 times cheaper than in numpy.
        self._bytes = bytearray(mask.size)
        self.solid: Mask = np.frombuffer(self._bytes, dtype=np.bool_).reshape(mask.shape)
        np.not_equal(mask, False, out=self.solid)
        self._blocks: dict[int, tuple[Window, Mask]] = {}  # where each is, and the land that it hides

    @classmethod
    def twin_of(cls, land: "Land", pixels: bytearray) -> Self:
        """A copy, on a copy of `land.solid`'s bytes that the caller has made at its own pace."""
        twin = cls(land.solid[:0], land.rock, walled=land.walled)
        twin.height, twin._bytes, twin._blocks = land.height, pixels, land._blocks.copy()
        twin.solid = np.frombuffer(pixels, dtype=np.bool_).reshape(land.solid.shape)
        return twin

    def __reduce__(self) -> tuple[Callable[..., "Land"], tuple[object, ...]]:
        """For `copy.copy`, and for a bot's own process. The copy shares no pixels."""
        return _land_of, (self.solid, self.rock, self.walled, self._blocks)

    def revert_to(self, land: "Land", edits: Iterable[Edit]) -> None:
        """Be like its twin again, from which only these edits and its blocks have parted it."""
        self._lift_blocks()
        self._blocks = land._blocks.copy()
        windows = [edit.window(self.width, self.height) for edit in edits]
        for window in windows + [window for window, _ in self._blocks.values()]:
            self.solid[window] = land.solid[window]

    def release(self) -> None:
        """Give up its pixels now, though something that waits to be collected may still refer to it."""
        self._bytes, self.solid, self._blocks = bytearray(), np.zeros((0, 0), dtype=np.bool_), {}

    @property
    def has_roof(self) -> bool:
        return has_roof(self.solid[0])

    def contains(self, x: int, y: int, margin: int = 0) -> bool:
        return -margin <= x < self.width + margin and -margin <= y < self.height + margin

    def pixel_height(self, x: int, y: int, reach: int | None = None) -> int | None:
        """The row of the first solid pixel at or below y in column x, within `reach` rows if given."""
        width = self.width
        if not 0 <= x < width:
            return y if self.walled else None
        stop = self.height if reach is None else y + reach
        if y < 0:
            y, stop = 0, max(stop, 0)
        column = self._bytes[y * width + x : stop * width : width]
        return y + column.index(1) if 1 in column else None

    def count_row(self, y: int, left: int, right: int) -> int:
        """How many pixels of a row are solid, from left to right, both included. A wall fills the row."""
        width = self.width
        if left < 0 or right >= width:
            if self.walled:
                return right - left + 1
            left, right = max(left, 0), min(right, width - 1)
        if y < 0 or left > right:
            return 0
        start = y * width
        return self._bytes.count(1, start + left, start + right + 1)

    def is_clear(self, left: int, top: int, right: int, bottom: int) -> bool:
        """Whether a box holds no land. Its edges are inside it."""
        if self.walled and (left < 0 or right >= self.width):
            return False
        if left < 0 or top < 0:  # numpy would count these from the far side
            if right < 0 or bottom < 0:
                return True
            left, top = max(left, 0), max(top, 0)
        return 1 not in self.solid[top : bottom + 1, left : right + 1].tobytes()  # a fifth of any()'s cost

    def carve_circle(self, x: int, y: int, radius: int) -> None:
        """Clear the pixels with dx² + dy² ≤ radius², other than rock."""
        self.apply(Edit(x, y, radius))

    def would_change(self, edit: Edit) -> bool:
        window = edit.window(self.width, self.height)
        if edit.adds:
            changeable = ~self.solid[window]
        else:
            changeable = self.solid[window] if self.rock is None else self.solid[window] & ~self.rock[window]
        return bool(changeable.any() and (changeable & edit.covered(window)).any())

    def apply(self, edit: Edit) -> None:
        window = edit.window(self.width, self.height)
        self._lift_blocks()
        if edit.adds:
            self.solid[window] |= edit.covered(window)
        else:
            spared = edit.spared(window)
            self.solid[window] &= spared if self.rock is None else spared | self.rock[window]
        self._lay_blocks()

    def set_block(self, key: int, bounds: Bounds | None) -> None:
        """Lay, move or remove a solid rectangle that no edit touches and that leaves no trace."""
        self._lift_blocks()
        self._blocks.pop(key, None)
        if bounds:
            left, top, right, bottom = (max(edge, 0) for edge in np.add(bounds, (0, 0, 1, 1)).tolist())
            window = slice(top, bottom), slice(left, right)
            self._blocks[key] = window, self.solid[window]
        self._lay_blocks()

    def _lift_blocks(self) -> None:
        for window, hidden in reversed(self._blocks.values()):
            self.solid[window] = hidden

    def _lay_blocks(self) -> None:
        for key, (window, _) in self._blocks.items():
            self._blocks[key] = window, self.solid[window].copy()
            self.solid[window] = True


def _land_of(solid: Mask, rock: Mask | None, walled: bool, blocks: dict[int, tuple[Window, Mask]]) -> Land:
    land = Land(solid, rock, walled=walled)
    land._blocks = blocks.copy()
    return land
