"""Shapes for composing maps, beyond those of the editor's tools."""

from itertools import pairwise

import numpy as np

from game.terrain.editing import shapes
from game.terrain.editing.shapes import Shape, Spot


def box(left: int, top: int, right: int, bottom: int) -> Shape:
    return shapes.rectangle((left, top), (right - 1, bottom - 1))


def oval(x: int, y: int, half_width: int, half_height: int | None = None) -> Shape:
    half_height = half_height or half_width
    return shapes.ellipse((x - half_width, y - half_height), (x + half_width, y + half_height))


def corners(*numbers: int) -> Shape:
    """A polygon through x, y, x, y and so on."""
    return shapes.polygon(_spots(numbers))


def blob(*numbers: int) -> Shape:
    """A polygon with its corners rounded away. Give a corner twice to keep it sharp."""
    ring = np.array(_spots(numbers), dtype=np.float64)
    for _ in range(4):
        following = np.roll(ring, -1, axis=0)
        ring = np.stack((3 * ring + following, ring + 3 * following), axis=1).reshape(-1, 2) / 4
    return shapes.polygon([(round(x), round(y)) for x, y in ring])


def rod(radius: float, *numbers: int) -> Shape:
    """A thick line through x, y, x, y and so on."""
    return union(*(shapes.line(start, end, radius) for start, end in pairwise(_spots(numbers))))


def curve(radius: float, *numbers: int) -> Shape:
    """A rod with its bends rounded away."""
    course = np.array(_spots(numbers), dtype=np.float64)
    for _ in range(3):
        before, after = course[:-1], course[1:]
        cuts = np.stack((3 * before + after, before + 3 * after), axis=1).reshape(-1, 2) / 4
        course = np.vstack((course[0], cuts, course[-1]))
    return rod(radius, *course.round().astype(int).ravel().tolist())


def hoop(x: int, y: int, half_width: int, half_height: int, thickness: int) -> Shape:
    hole = oval(x, y, half_width - thickness, half_height - thickness)
    return without(oval(x, y, half_width, half_height), hole)


def slab(left: int, top: int, right: int, bottom: int, radius: int) -> Shape:
    """A box with round corners."""
    left, top, right, bottom = left + radius, top + radius, right - radius, bottom - radius
    rim = rod(radius, left, top, right, top, right, bottom, left, bottom, left, top)
    return union(rim, box(left, top, right, bottom))


def union(*parts: Shape) -> Shape:
    left, top = min(part.left for part in parts), min(part.top for part in parts)
    right = max(part.left + part.mask.shape[1] for part in parts)
    bottom = max(part.top + part.mask.shape[0] for part in parts)
    whole = Shape(left, top, np.zeros((bottom - top, right - left), dtype=np.bool_))
    return _overlaid(whole, parts, solid=True)


def without(whole: Shape, *holes: Shape) -> Shape:
    return _overlaid(whole, holes, solid=False)


def within(shape: Shape, frame: Shape) -> Shape:
    return without(shape, without(shape, frame))


def _overlaid(whole: Shape, parts: tuple[Shape, ...], *, solid: bool) -> Shape:
    mask = whole.mask.copy()
    for part in parts:
        moved = Shape(part.left - whole.left, part.top - whole.top, part.mask)
        window, own = moved.overlap(mask.shape[1], mask.shape[0])
        mask[window][part.mask[own]] = solid
    return whole._replace(mask=mask)


def _spots(numbers: tuple[int, ...]) -> list[Spot]:
    return list(zip(numbers[::2], numbers[1::2], strict=True))
