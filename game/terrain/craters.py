"""Keeping the picture of the land in step with its edits."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from game.terrain.land import Edit, Mask, Window
from game.terrain.map import Picture
from game.terrain.theme import OUTLINE

SCORCH = 16
_INK = np.array([*OUTLINE, 255], dtype=np.float32) / 255


@lru_cache(maxsize=16)
def _stamp(radius: int) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
    """For each pixel round a crater, how much of its colour is kept, and how much ink is added."""
    size = 2 * (radius + SCORCH) + 1
    centred = Edit(radius + SCORCH, radius + SCORCH, radius)
    beyond = np.sqrt(centred.squared_distances(centred.window(size, size, SCORCH))) - radius
    remains = np.clip(beyond + 0.4, 0, 1)
    burn = np.maximum(np.clip(3 - beyond, 0, 1), 0.62 * np.clip(1 - beyond / SCORCH, 0, 1) ** 1.4)
    keep, ink = remains * (1 - burn), remains * burn
    return keep[..., np.newaxis].astype(np.float32), ink[..., np.newaxis].astype(np.float32) * _INK


def paint_edit(picture: Picture, rock: Mask | None, edit: Edit) -> Window:
    """Cut a scorched, outlined crater in a picture with premultiplied alpha. Returns what changed."""
    height, width = picture.shape[:2]
    rows, columns = window = edit.window(width, height, SCORCH)
    patch = picture[window]
    if patch.size:
        top, left = edit.y - edit.radius - SCORCH, edit.x - edit.radius - SCORCH
        part = slice(rows.start - top, rows.stop - top), slice(columns.start - left, columns.stop - left)
        keep, ink = _stamp(edit.radius)
        burnt = (patch * keep[part] + patch[..., 3:] * ink[part] + 0.5).astype(np.uint8)
        np.copyto(patch, burnt, where=True if rock is None else ~rock[window][..., np.newaxis])
    return window
