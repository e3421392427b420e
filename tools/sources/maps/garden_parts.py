"""Finishes, grains and plants for the maps of the garden, where the campaign begins."""

import math
from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

from game.terrain.editing.shapes import Shape
from game.terrain.land.map import OPAQUE
from game.terrain.theme import OUTLINE, rgb
from sources.maps.easel import Easel, Grain, Pixels, plain
from sources.maps.forms import blob, oval, rod, union

CREAM, GOLD, INK, IRON, LEAF, RED, WOOD = (
    "#fff3dc", "#f5c542", "#3a1f2b", "#6b7088", "#5cb04a", "#e0444e", "#b57a45",
)  # fmt: skip
_INKY = 70  # a colour this near to the outline's is taken for it


def boards(x: Pixels, y: Pixels) -> Pixels:
    return np.where(x % 26 < 2, 72, 94 + x // 26 % 3 * 3)


def wicker(x: Pixels, y: Pixels) -> Pixels:
    along = x + y // 14 % 2 * 18
    return np.where((y % 14 < 2) | (along % 36 < 2), 66, np.where(along % 36 < 28, 100, 84))


def scales(x: Pixels, y: Pixels) -> Pixels:
    """Of tiles, or of leaves."""
    along = x + y // 22 % 2 * 17
    return np.where(np.abs((along % 34 - 17) ** 2 + (y % 22 - 3) ** 2 - 280) < 44, 82, 100)


def hard(easel: Easel, form: Shape, colour: str, grain: Grain = plain) -> None:
    """Painted land that nothing can destroy."""
    easel.rock(form)
    easel.paint(form, colour, grain)


def glaze(easel: Easel, form: Shape, colour: str, strength: float = 1.0) -> None:
    """A pattern on what is painted already. It adds no land, and leaves the outlines."""
    battlefield = easel.document.map
    padded = Shape(form.left - 3, form.top - 3, np.pad(form.mask, 3))
    window, own = padded.overlap(battlefield.width, battlefield.height)
    colours = battlefield.colours[window]
    pixels = colours[..., :3].astype(np.float64)
    cover = ndimage.gaussian_filter(padded.mask.astype(np.float64), 0.7)[own] * strength
    cover *= (colours[..., 3] >= OPAQUE) * np.clip(np.abs(pixels - OUTLINE).sum(axis=2) / _INKY - 0.6, 0, 1)
    colours[..., :3] = pixels + (np.array(rgb(colour)) - pixels) * cover[..., np.newaxis]


def in_front(easel: Easel, form: Shape, colour: str, grain: Grain = plain) -> None:
    """Scenery that hides the scenery behind it, where a second backdrop would let that show through."""
    battlefield = easel.document.map
    window, own = form.overlap(battlefield.width, battlefield.height)
    battlefield.colours[window][form.mask[own] & ~battlefield.solid(window)] = 0
    easel.backdrop(form, colour, grain)


def patterned(form: Shape, is_kept: Callable[[Pixels, Pixels], NDArray[np.bool_]]) -> Shape:
    height, width = form.mask.shape
    x, y = np.meshgrid(np.arange(width) + form.left, np.arange(height) + form.top)
    return form._replace(mask=form.mask & is_kept(x, y))


def leaf(x: int, y: int, tip_x: int, tip_y: int, half_width: int) -> Shape:
    length, middle_x, middle_y = math.hypot(tip_x - x, tip_y - y), (x + tip_x) // 2, (y + tip_y) // 2
    dx, dy = (round(1.4 * half_width * part / length) for part in (tip_y - y, x - tip_x))
    return blob(
        x, y, x, y, middle_x + dx, middle_y + dy, tip_x, tip_y, tip_x, tip_y, middle_x - dx, middle_y - dy
    )


def around(x: int, y: int, radius: int, count: int) -> list[tuple[int, int]]:
    turns = (math.tau * index / count for index in range(count))
    return [(x + round(radius * math.sin(turn)), y - round(radius * math.cos(turn))) for turn in turns]


def paw(x: int, y: int, size: int = 12) -> Shape:
    """Always a left one."""
    toes = ((-12, -7), (-5, -15), (5, -16), (13, -9))
    pads = (oval(x + dx * size // 12, y + dy * size // 12, size // 3, size * 5 // 12) for dx, dy in toes)
    return union(oval(x, y, size * 3 // 4, size * 7 // 12), *pads)


def bone(left: int, right: int, y: int, radius: int) -> Shape:
    knobs = (oval(x, y + way * radius, radius * 5 // 4) for x in (left, right) for way in (-1, 1))
    return union(rod(radius, left, y, right, y), *knobs)


def flower(easel: Easel, x: int, top: int, foot: int, size: int, colour: str, heart: str = GOLD) -> None:
    """As scenery, and so to be drawn last."""
    middle = (top + foot) // 2
    leaves = (
        leaf(x, middle + 30, x - size, middle - 6, size // 4),
        leaf(x, middle, x + size, middle - 36, size // 4),
    )
    in_front(easel, union(rod(2 + size // 16, x, top, x, foot), *leaves), "#4f9c48")
    in_front(easel, union(*(oval(*petal, size // 4) for petal in around(x, top, size * 3 // 4, 10))), colour)
    in_front(easel, oval(x, top, size * 2 // 3), colour)
    in_front(easel, oval(x, top, size * 3 // 7), heart)
