"""From a coarse sketch to a map: smoothing, enlarging and planting."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from game.engine import Random
from game.terrain.generator.sketch import CELL
from game.terrain.land import Land, Mask
from game.terrain.layout import Spawn
from game.terrain.map import OPAQUE, Picture, clear_picture
from game.terrain.regions import without_specks
from game.terrain.theme import load_prop

_SMALLEST_PIECE = 2400  # pixels
_PROP_SPACING = 330
_BURIED = 10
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


def plant_props(
    soil: Mask, water: int, names: Sequence[str], spawns: Sequence[Spawn], random: Random
) -> Picture:
    """Stand trees, fences and the like on level ground in the open. They are land like any other."""
    land = Land(soil)
    colours = clear_picture(land.width, land.height)
    deck: list[str] = []
    for strip in range(0, land.width - _PROP_SPACING + 1 if names else 0, _PROP_SPACING):
        if not deck:
            deck = list(names)
            random.shuffle(deck)
        prop = np.asarray(load_prop(deck.pop()))[:, :: random.choice((-1, 1))]
        height, width = prop.shape[:2]
        foot = np.flatnonzero(prop[-_BURIED, :, 3] >= OPAQUE)
        for _ in range(12):
            left = strip + random.between(0, max(_PROP_SPACING - width - 60, 0))
            start = land.pixel_height(left + width // 2, random.between(0, water))
            if start is None:
                continue
            ground = [land.pixel_height(left + int(x), start - 20, 40) or water for x in foot[[0, -1]]]
            top = max(ground) + _BURIED - height
            if abs(ground[0] - ground[1]) > 9 or max(ground) > water - 30 or top < 50:
                continue
            if soil[top - 45 : top + height - 2 * _BURIED - 4, max(left - 8, 0) : left + width + 8].any():
                continue
            if any(
                abs(s.x - left - width // 2) < width // 2 + _ELBOW and top < s.y < top + height
                for s in spawns
            ):
                continue
            window = slice(top, top + height), slice(left, left + width)
            colours[window] = prop * ~soil[window][..., np.newaxis]
            break
    return colours
