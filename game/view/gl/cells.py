"""Which squares of a picture are solid and which are clear, as a few large boxes."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.terrain import Mask
from game.view.gl.canvas import Pixels

Boxes = NDArray[np.float64]  # rows of left, top, right, bottom
_BAND = 6  # rows of cells


class Parts(NamedTuple):
    boxes: Boxes
    is_solid: Mask


class Cells:
    def __init__(self, width: int, height: int, side: int) -> None:
        self._size, self.side = (width, height), side
        shape = -(-height // side), -(-width // side)
        self._solid, self._clear = np.zeros(shape, dtype=np.bool_), np.ones(shape, dtype=np.bool_)
        # Whether each cell's top, bottom, left and right edge is solid, which is all that a neighbour blurs.
        self._rims = np.zeros((4, *shape), dtype=np.bool_)
        self._parts: dict[bool, Parts] = {}
        self._solid_before: NDArray[np.int32] | None = None  # how many lie above and left of each corner
        self.changes = 0

    def note(self, left: int, top: int, alpha: NDArray[np.uint8]) -> None:
        """A cell that is only partly rewritten may end as fringe when it need not, which is always safe."""
        side = self.side
        spans = (top, top + alpha.shape[0], self._size[1]), (left, left + alpha.shape[1], self._size[0])
        touched = tuple(slice(start // side, -(-stop // side)) for start, stop, _ in spans)
        whole = tuple(
            slice(-(-start // side), None if stop == end else stop // side) for start, stop, end in spans
        )
        padded = np.pad(alpha, [(start % side, -stop % side) for start, stop, _ in spans], mode="edge")
        bands = padded.reshape(-1, side, padded.shape[1])
        self._solid[whole] = self._clear[whole] = self._rims[:, *whole] = True
        for rim, at in enumerate((0, -1)):
            self._rims[rim][touched] &= bands[:, at].reshape(len(bands), -1, side).min(axis=2) == 255
            self._rims[rim + 2][touched] &= bands[..., at % side :: side].min(axis=1) == 255
        self._solid[touched] &= bands.min(axis=1).reshape(len(bands), -1, side).min(axis=2) == 255
        self._clear[touched] &= bands.max(axis=1).reshape(len(bands), -1, side).max(axis=2) == 0
        self._parts, self._solid_before = {}, None
        self.changes += 1

    def parts(self, *, copying: bool) -> Parts:
        """Boxes over all that is not clear. Only for `copying` are the solid ones told from the fringe."""
        if copying not in self._parts:
            self._parts[copying] = self._for_copying() if copying else self._for_scaling()
        return self._parts[copying]

    def _for_copying(self) -> Parts:
        top, bottom, left, right = np.pad(self._rims, ((0, 0), (1, 1), (1, 1)), constant_values=True)
        is_ringed = top[2:, 1:-1] & bottom[:-2, 1:-1] & left[1:-1, 2:] & right[1:-1, :-2]
        apart = _long_runs(self._solid & is_ringed)
        solid = self._joined(apart)
        boxes = np.concatenate([solid, self._joined(~self._clear & ~apart)])
        return Parts(boxes, np.arange(len(boxes)) < len(solid))

    def _for_scaling(self) -> Parts:
        """Shading is dearer along a box's edges, so the bulk goes in tall ones."""
        bulk = _tall_runs(~self._clear)
        boxes = np.concatenate([self._joined(bulk), self._joined(~self._clear & ~bulk)])
        return Parts(boxes, np.zeros(len(boxes), dtype=np.bool_))

    def solid_from(self) -> int:
        """The first row of pixels from which all is solid, right across and down to the bottom."""
        (gaps,) = np.nonzero(~self._solid.all(axis=1))
        return (int(gaps[-1]) + 1) * self.side if len(gaps) else 0

    def are_solid(self, boxes: Boxes) -> Mask:
        """For each box, whether every cell that it touches is."""
        if self._solid_before is None:
            self._solid_before = np.pad(self._solid, (1, 0)).cumsum(0, np.int32).cumsum(1, np.int32)
        corners = np.add(np.floor(boxes / self.side), (0, 0, 1, 1)).astype(np.intp)  # quicker than //
        area = (corners[:, 2] - corners[:, 0]) * (corners[:, 3] - corners[:, 1])
        left, top, right, bottom = np.minimum(np.maximum(corners, 0), self._solid.shape[::-1] * 2).T
        before = self._solid_before
        count = before[bottom, right] - before[top, right] - before[bottom, left] + before[top, left]
        return np.asarray(count == area)

    def _joined(self, chosen: Mask) -> Boxes:
        return np.asarray(np.minimum(joined(chosen) * self.side, self._size * 2), dtype=np.float64)


def clipped(boxes: Boxes, area: Pixels) -> tuple[Boxes, Mask]:
    """The boxes cut to an area, and which of them have anything left."""
    cut = np.minimum(np.maximum(boxes, area[:2] * 2), area[2:] * 2)
    return cut, (cut[..., 0] < cut[..., 2]) & (cut[..., 1] < cut[..., 3])


def around(inner: Pixels, outer: Pixels) -> list[Pixels]:
    (left, top, right, bottom), (far_left, far_top, far_right, far_bottom) = inner, outer
    return [
        (far_left, far_top, far_right, top),
        (far_left, top, left, bottom),
        (right, top, far_right, bottom),
        (far_left, bottom, far_right, far_bottom),
    ]


def _long_runs(chosen: Mask) -> Mask:
    """Those that are one of three in a row. Any fewer are quicker to shade with their fringe than to copy."""
    padded = np.pad(chosen, ((0, 0), (2, 2)))
    middles = padded[:, :-2] & padded[:, 1:-1] & padded[:, 2:]
    return np.asarray(middles[:, :-2] | middles[:, 1:-1] | middles[:, 2:])


def _tall_runs(chosen: Mask) -> Mask:
    """Those whose column is chosen all the way through their band of rows."""
    bands = np.pad(chosen, ((0, -len(chosen) % _BAND), (0, 0))).reshape(-1, _BAND, chosen.shape[1])
    return np.asarray(bands.all(axis=1).repeat(_BAND, axis=0)[: len(chosen)])


def joined(chosen: Mask) -> NDArray[np.intp]:
    """Cover these cells with their runs along each row, and join a run to an equal one above it."""
    rows, ends = np.nonzero(np.diff(chosen, axis=1, prepend=False, append=False))
    runs = np.stack([ends[::2], rows[::2], ends[1::2], rows[::2] + 1], axis=1)
    runs = runs[np.lexsort((runs[:, 1], runs[:, 2], runs[:, 0]))]
    is_first = (np.diff(runs, axis=0, prepend=-2) != (0, 1, 0, 1)).any(axis=1)
    boxes: NDArray[np.intp] = runs[is_first]
    boxes[:, 3] = runs[np.roll(is_first, -1), 3]
    return boxes
