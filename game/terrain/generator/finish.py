"""From a coarse sketch to a map: smoothing, enlarging and planting."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from game.terrain.generator.sketch import CELL, Sketch
from game.terrain.land.layout import Spawn
from game.terrain.land.map import OPAQUE, Picture, clear_picture
from game.terrain.land.mask import Land, Mask, Window
from game.terrain.land.regions import without_specks
from game.terrain.theme import PROP_FOOT, load_prop

_SMALLEST_PIECE = 2400  # pixels
_PROP_SPACING = 330
_PROP_GAP = 60  # the least between two
_TRIES = 12  # at finding a prop its place
_ELBOW = 24  # between a prop and a spawn point


def _blur(mask: Mask, passes: int) -> NDArray[np.uint8]:
    """A Gaussian blur in whole numbers."""
    levels = mask.astype(np.uint16) << 13
    for _ in range(passes):
        for _axis in range(2):
            padded = np.pad(levels, ((1, 1), (0, 0)), mode="edge")
            levels = ((padded[:-2] + padded[1:-1] + padded[2:]) // 3).T
    return np.asarray(np.minimum(levels >> 5, 255), dtype=np.uint8)


def enlarge(sketch: Mask, width: int, height: int) -> Mask:
    """Round off the sketch, which melts its slivers, and scale it up to a smooth full-size mask."""
    for _ in range(3):
        sketch = _blur(sketch, 6) >= OPAQUE
    sketch = without_specks(sketch, _SMALLEST_PIECE // CELL**2)
    soft = Image.fromarray(np.ascontiguousarray(_blur(sketch, 7)))
    large = soft.resize((soft.width * CELL, soft.height * CELL), Image.Resampling.BILINEAR)
    return np.asarray(large)[:height, :width] >= OPAQUE


def enlarge_square(sketch: Mask, width: int, height: int) -> Mask:
    return sketch.repeat(CELL, axis=0).repeat(CELL, axis=1)[:height, :width]


def reflect(layer: Mask | Picture) -> None:
    """Make the right half the mirror image of the left."""
    half = layer.shape[1] // 2
    layer[:, -half:] = layer[:, half - 1 :: -1]


def plant_props(soil: Mask, names: Sequence[str], sketch: Sketch) -> Picture:
    """Stand trees, fences and the like on level ground in the open. They are land like any other."""
    land, water, random = Land(soil), sketch.water, sketch.random
    colours = clear_picture(land.width, land.height)
    deck: list[str] = []
    for strip in range(0, land.width - _PROP_SPACING + 1, _PROP_SPACING) if names else ():
        if not deck:
            deck = list(names)
            random.shuffle(deck)
        prop = np.asarray(load_prop(deck.pop()))[:, :: random.choice((-1, 1))]
        for _ in range(_TRIES):
            left = strip + random.between(0, max(_PROP_SPACING - prop.shape[1] - _PROP_GAP, 0))
            site = _site(prop, land, water, left, random.between(0, water))
            is_free = site and not any(_crowds(site, spawn) for spawn in sketch.spawns)
            if site and is_free and not _narrows(site, soil, sketch.clearance):
                colours[site] = prop * ~soil[site][..., np.newaxis]
                break
    return colours


def _site(prop: Picture, land: Land, water: int, left: int, y: int) -> Window | None:
    """Where a prop stands on the first ground under y, if that is level, dry and in the open."""
    height, width = prop.shape[:2]
    if (middle := land.pixel_height(left + width // 2, y)) is None:
        return None
    toes = np.flatnonzero(prop[-PROP_FOOT, :, 3] >= OPAQUE)[[0, -1]]
    high, low = sorted(land.pixel_height(left + int(x), middle - 20, 40) or water for x in toes)
    top = low + PROP_FOOT - height
    is_level, is_dry, has_sky = low - high <= 9, low <= water - 30, top >= 50
    if not (is_level and is_dry and has_sky):
        return None
    clearing = slice(top - 45, low - PROP_FOOT - 4), slice(max(left - 8, 0), left + width + 8)
    return None if land.solid[clearing].any() else (slice(top, top + height), slice(left, left + width))


def _narrows(site: Window, soil: Mask, clearance: int) -> bool:
    """Whether there is land this near above a prop, or beside its upper half."""
    rows, columns = site
    above = slice(max(rows.start - clearance, 0), (rows.start + rows.stop) // 2)
    return clearance > 0 and bool(
        soil[above, max(columns.start - clearance, 0) : columns.stop + clearance].any()
    )


def _crowds(site: Window, spawn: Spawn) -> bool:
    rows, columns = site
    half = (columns.stop - columns.start) // 2
    return bool(abs(spawn.x - columns.start - half) < half + _ELBOW and rows.start < spawn.y < rows.stop)
