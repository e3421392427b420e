"""Connected pieces of a mask.

scipy.ndimage.label does this, but every generated map needs it, and importing scipy takes 0.35 s where
making the map takes 0.05 s. So the game does without scipy, and the tests check these answers against it.
"""

import numpy as np
from numpy.typing import NDArray

from game.terrain.land.mask import Mask

Indices = NDArray[np.intp]


class _Pieces:
    """The mask as runs along its rows, each knowing the first run of its piece. Corners do not connect."""

    def __init__(self, mask: Mask) -> None:
        self._stride = stride = mask.shape[1] + 1  # a column of air ends every row's last run
        self._size = mask.shape[0] * stride
        self._ends = np.flatnonzero(np.diff(mask, axis=1, prepend=False, append=False))
        self.starts, self.stops = starts, stops = self._ends[::2], self._ends[1::2]
        # Each run touches a range of those in the next row. `upper` and `lower` list every such pair.
        first = np.searchsorted(stops, starts + stride, side="right")
        touching = np.searchsorted(starts, stops + stride) - first
        upper = np.repeat(np.arange(starts.size), touching)
        lower = np.arange(upper.size) + np.repeat(first - (np.cumsum(touching) - touching), touching)
        self.piece = _least_linked(starts.size, upper, lower)

    def areas(self) -> NDArray[np.float64]:
        """For each run, how many pixels its piece has."""
        return np.asarray(np.bincount(self.piece, self.stops - self.starts)[self.piece], dtype=np.float64)

    def at(self, x: int, y: int) -> int:
        return int(self.piece[np.searchsorted(self.stops, y * self._stride + x, side="right")])

    def runs_at(self, xs: Indices, ys: Indices) -> Indices:
        return np.asarray(np.searchsorted(self.stops, ys * self._stride + xs, side="right"))

    def mask(self, chosen: NDArray[np.bool_]) -> Mask:
        """The pixels of some of the runs."""
        values = np.zeros(self._ends.size + 1, dtype=np.bool_)
        values[1::2] = chosen
        lengths = np.diff(self._ends, prepend=0, append=self._size)
        return values.repeat(lengths).reshape(-1, self._stride)[:, :-1]


def _least_linked(count: int, ones: Indices, others: Indices) -> Indices:
    """For each number under `count`, the least that a chain of these links joins it to."""
    least = np.arange(count)
    while ones.size:
        np.minimum.at(least, np.maximum(ones, others), np.minimum(ones, others))
        while not np.array_equal(least, further := least[least]):
            least = further
        apart = least[ones] != least[others]
        ones, others = least[ones[apart]], least[others[apart]]
    return least


def piece_at(mask: Mask, x: int, y: int) -> Mask:
    """All of the mask that is joined to this pixel of it."""
    pieces = _Pieces(mask)
    return pieces.mask(pieces.piece == pieces.at(x, y))


def pieces_at(mask: Mask, xs: Indices, ys: Indices) -> Indices:
    """For each of these pixels a number that it shares with those joined to it, or -1 off the mask."""
    pieces = _Pieces(mask)
    return np.where(mask[ys, xs], np.append(pieces.piece, -1)[pieces.runs_at(xs, ys)], -1)


def areas_at(mask: Mask, xs: Indices, ys: Indices) -> Indices:
    """For each of these pixels the size of its piece, or 0 off the mask."""
    pieces = _Pieces(mask)
    return np.where(mask[ys, xs], np.append(pieces.areas(), 0)[pieces.runs_at(xs, ys)], 0).astype(np.intp)


def without_specks(mask: Mask, least: int) -> Mask:
    """The mask without any piece of land, or pocket of air, of fewer than `least` pixels."""
    return ~_large_pieces(~_large_pieces(mask, least), least)


def _large_pieces(mask: Mask, least: int) -> Mask:
    pieces = _Pieces(mask)
    return pieces.mask(pieces.areas() >= least)
