"""Keeping the picture of the land in step with its edits."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from game.terrain.land.map import Picture
from game.terrain.land.mask import BOX_UNIT, Edit, Mask, Window
from game.terrain.painting.textures import soil_tile, tiled
from game.terrain.theme import DEFAULT_THEME, OUTLINE, load_theme

SCORCH = 16  # how far beyond its rim a crater darkens the land
_INK = np.array([*OUTLINE, 255], dtype=np.float32) / 255
# Of what is added as a box: its colour, and its shadow's.
_COLOURS = {
    "girder": ((240, 96, 62, 255), (122, 48, 46, 255)),
    "wood": ((226, 172, 104, 255), (226, 172, 104, 255)),
    "ice": ((232, 250, 255, 255), (150, 214, 244, 255)),
}


@lru_cache(maxsize=16)
def _stamp(radius: int) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
    """For each pixel round a crater, how much of its colour is kept, and how much ink is added."""
    size = 2 * (radius + SCORCH) + 1
    centred = Edit(radius + SCORCH, radius + SCORCH, radius)
    beyond = np.sqrt(centred.squared_distances(centred.window(size, size, SCORCH))) - radius
    remains = np.clip(beyond + 0.4, 0, 1)
    burn = np.maximum(
        np.clip(3 - beyond, 0, 1), 0.62 * np.clip(1 - beyond / min(SCORCH, radius + 1), 0, 1) ** 1.4
    )
    keep, ink = remains * (1 - burn), remains * burn
    return keep[..., np.newaxis].astype(np.float32), ink[..., np.newaxis].astype(np.float32) * _INK


def paint_edit(picture: Picture, rock: Mask | None, edit: Edit, theme: str = DEFAULT_THEME) -> Window:
    """Cut a scorched crater in a picture with premultiplied alpha, or add land. Returns what changed."""
    height, width = picture.shape[:2]
    rows, columns = window = edit.window(width, height, SCORCH)
    patch = picture[window]
    if patch.size and edit.adds:
        _paint_addition(patch, window, edit, theme)
    elif patch.size and not edit.length:
        top, left = edit.y - edit.radius - SCORCH, edit.x - edit.radius - SCORCH
        part = slice(rows.start - top, rows.stop - top), slice(columns.start - left, columns.stop - left)
        keep, ink = _stamp(edit.radius)
        burnt = (patch * keep[part] + patch[..., 3:] * ink[part] + 0.5).astype(np.uint8)
        np.copyto(patch, burnt, where=True if rock is None else ~rock[window][..., np.newaxis])
    return window


def _paint_addition(patch: Picture, window: Window, edit: Edit, theme: str) -> None:
    """A mound goes behind the land that is there, and a girder in front."""
    if edit.length:
        along, across = (part / BOX_UNIT for part in edit.box_coordinates(window))
        inside = np.minimum(edit.length - abs(along), edit.radius + 0.5 - abs(across))
        truss = abs(abs(along % 24 - 12) - 6 - across * 1.5) < 2
        glint = (across < -1) | ((along + 2 * across) % 46 < 5)
        is_lit = glint if edit.adds == "ice" else truss | (abs(across) > edit.radius - 3.2)
        fill = np.where(is_lit[..., np.newaxis], *_COLOURS.get(edit.adds, _COLOURS["girder"]))
    else:
        inside = edit.radius - np.sqrt(edit.squared_distances(window))
        fill = tiled(soil_tile(load_theme(theme)), window)
    ink = np.clip(2.2 - inside, 0, 1)[..., np.newaxis]
    new = (fill * (1 - ink) + _INK * 255 * ink) * np.clip(inside + 0.8, 0, 1)[..., np.newaxis]
    front, back = (new, patch) if edit.length else (patch, new)
    patch[...] = front + back * (1 - front[..., 3:] / 255)
