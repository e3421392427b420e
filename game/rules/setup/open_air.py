"""Which places on a map are sealed in, with no way to the open that a body would fit through."""

from collections.abc import Sequence
from functools import reduce

import numpy as np

from game.rules.tables.units import Build
from game.terrain import Land, Mask
from game.terrain.land.regions import pieces_at

_CELL = 4  # pixels each way. A cell with any land in it is land, so the thinnest wall still seals.


def _pooled(solid: Mask) -> Mask:
    """Along its first axis."""
    whole = len(solid) // _CELL * _CELL
    return reduce(np.logical_or, (solid[row:whole:_CELL] for row in range(_CELL)))


def sealed(
    land: Land, build: Build, water: int, spots: Sequence[tuple[int, int]], *, lidded: bool
) -> list[bool]:
    """Of spots just above the ground. The open is the sky or, under a roof, the cave with most of them."""
    rise = max(build.height // _CELL - 1, 1)  # cells of air, one above another, that it needs
    solid = _pooled(_pooled(land.solid[: max(water, 0)]).T).T
    if not (spots and solid.size):
        return [False] * len(spots)
    air = np.pad(~solid, ((rise + 2, 0), (0, 0)), constant_values=not land.has_roof)
    room = reduce(np.logical_and, (air[row : len(air) - rise + row + 1] for row in range(rise)))
    room = np.pad(room[:, 1:] & room[:, :-1], ((0, 0), (1, 1)), constant_values=not land.walled)
    xs, ys = np.array(spots).T // _CELL
    # A body's own cells may have some of the ground in them, so the nearest room round it counts.
    near = [(dx, dy) for dy in (2, 1, 0) for dx in (1, 0, 2, -1)]
    columns = np.clip([xs + dx for dx, _ in near], 1, room.shape[1] - 2).ravel()
    rows = np.clip([ys + dy for _, dy in near], 0, len(room) - 1).ravel()
    found = pieces_at(room, np.append(columns, 1), np.append(rows, 0))
    sky, around = found[-1], found[:-1].reshape(len(near), -1)
    pieces = around[np.argmax(around >= 0, axis=0), np.arange(len(spots))]
    if lidded or sky < 0:
        sky = np.argmax(np.bincount(pieces[pieces >= 0], minlength=1))
    return list((pieces != sky).tolist())
