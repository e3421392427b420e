"""The shapes of the layer that lies on faces that look up."""

from collections.abc import Callable
from functools import cache

import numpy as np
from numpy.typing import NDArray

from game.engine import Random
from game.terrain.painting.textures import TILE
from game.terrain.theme import Lip

DEEPEST = 36  # that any lip reaches, with its shadow
_SHADOW = 4

Row = NDArray[np.float64]  # a number for each column of a tile
_X: Row = np.arange(TILE, dtype=np.float64)


def _wave(count: int, shift: float = 0) -> Row:
    return np.sin(_X * (2 * np.pi * count / TILE) + shift)


def _teeth(count: int) -> tuple[Row, Row]:
    """How far each column is from the middle of its tooth, and that tooth's length, both from 0 to 1."""
    random = Random.seeded(count)
    lengths = np.array([random.between(0, 100) / 100 for _ in range(count)])
    tooth, part = np.divmod(_X * count / TILE, 1)
    return np.abs(2 * part - 1), lengths[tooth.astype(int)]


def _tufts() -> tuple[Row, Row, Row]:
    off, length = _teeth(29)
    small, short = _teeth(43)
    return (
        14 + (3 + 6 * length) * np.sqrt(1 - off**2),
        10 + (1 + 3 * short) * (1 - small**2),
        5.5 + 0.6 * _wave(31),
    )


def _drifts() -> tuple[Row, Row, Row]:
    swell = 3.5 * _wave(7) + 2 * _wave(12, 1)
    return 21 + swell, 14 + 2.5 * _wave(9, 2) + 0.5 * swell, 6.5 + 1.5 * _wave(13)


def _icicles() -> tuple[Row, Row, Row]:
    off, length = _teeth(46)
    heap = 15 + 3 * np.abs(_wave(7)) + 1.5 * _wave(5)
    return heap + 2 + 11 * (1 - off) * length**2, heap - 1, 10 + 2 * np.abs(_wave(9, 1))


def _crust() -> tuple[Row, Row, Row]:
    off, length = _teeth(27)
    plates = 10 + (2 + 7 * length) * (1 - off)
    return plates + 2.6, plates, 5 + 2.5 * _teeth(37)[0]


def _drips() -> tuple[Row, Row, Row]:
    off, length = _teeth(22)
    drip = np.sqrt(np.clip(1 - (off / 0.62) ** 2, 0, 1)) * (2 + 14 * length**2)
    icing = 15 + drip - 2.5 * np.sqrt(np.clip(1 - ((1 - off) / 0.38) ** 2, 0, 1))
    return icing, icing - 3, 5.5 + 1.2 * _wave(17)


def _slabs() -> tuple[Row, Row, Row]:
    joint = _X % 32 < 2
    return np.full(TILE, 17.0), np.where(joint, 1.0, 13), np.where(joint, 1.0, 5.5)


def _leaves() -> tuple[Row, Row, Row]:
    def layer(count: int, depth: float, reach: float) -> Row:
        off, length = _teeth(count)
        return depth + reach * (0.4 + length) * np.sqrt(1 - off**2)

    return layer(33, 14, 7), layer(27, 8, 6), layer(39, 2, 5)


def _moss() -> tuple[Row, Row, Row]:
    off, length = _teeth(64)
    cushions = 11 + 4 * np.abs(_wave(9))
    return cushions + 2 + 14 * length**3 * np.sqrt(1 - off**2), cushions - 1, 4.5 + 2 * np.abs(_wave(19, 1))


def _hazard() -> tuple[Row, Row, Row]:
    return np.full(TILE, 19.0), np.full(TILE, 15.0), np.clip(48 * _teeth(16)[0] - 17, 0, 15)


def _dust() -> tuple[Row, Row, Row]:
    off, length = _teeth(19)
    pits = 5 * length * np.sqrt(np.clip(1 - (off / 0.6) ** 2, 0, 1))
    return 13 + pits + _wave(11), 9.5 + pits + _wave(11), 5.5 - 0.6 * pits


_LIPS: dict[Lip, Callable[[], tuple[Row, Row, Row]]] = {
    "tufts": _tufts,
    "drifts": _drifts,
    "icicles": _icicles,
    "crust": _crust,
    "drips": _drips,
    "slabs": _slabs,
    "leaves": _leaves,
    "moss": _moss,
    "hazard": _hazard,
    "dust": _dust,
}


@cache
def lip_depths(lip: Lip) -> NDArray[np.float32]:
    """For each column, how deep the layer's shadow reaches, and then each of its tones from dark to light."""
    dark, middle, light = _LIPS[lip]()
    return np.stack([dark + _SHADOW, dark, middle, light]).astype(np.float32)
