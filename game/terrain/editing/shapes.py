"""The pixels that a drawing tool covers."""

from collections.abc import Sequence, Set
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw

from game.terrain.land.mask import Edit, Mask, Window
from game.terrain.land.regions import piece_at

Spot = tuple[int, int]


class Shape(NamedTuple):
    """A mask with its top left corner somewhere on the map, or off it."""

    left: int
    top: int
    mask: Mask

    def mirrored(self, width: int) -> "Shape":
        return Shape(width - self.left - self.mask.shape[1], self.top, self.mask[:, ::-1])

    def overlap(self, width: int, height: int) -> tuple[Window, Window]:
        """The part that is on the map: as a window of the map, and as one of the mask."""
        rows, columns = (
            slice(min(max(start, 0), size), min(max(start + length, 0), size))
            for start, length, size in zip(
                (self.top, self.left), self.mask.shape, (height, width), strict=True
            )
        )
        top, left = max(-self.top, 0), max(-self.left, 0)
        own = slice(top, top + rows.stop - rows.start), slice(left, left + columns.stop - columns.start)
        return (rows, columns), own


def circle(x: int, y: int, radius: int, size: Spot) -> Shape:
    """The same pixels as a crater's, within a map of this size."""
    edit = Edit(x, y, radius)
    window = edit.window(*size)
    return Shape(window[1].start, window[0].start, edit.covered(window))


def line(start: Spot, end: Spot, radius: float) -> Shape:
    """Every pixel within `radius` of a segment."""
    reach = int(radius) + 1
    (left, right), (top, bottom) = (
        (min(pair) - reach, max(pair) + reach) for pair in zip(start, end, strict=True)
    )
    x = np.arange(left - start[0], right - start[0] + 1, dtype=np.float32)
    y = np.arange(top - start[1], bottom - start[1] + 1, dtype=np.float32)[:, np.newaxis]
    dx, dy = end[0] - start[0], end[1] - start[1]
    along = np.clip((x * dx + y * dy) / max(dx * dx + dy * dy, 1), 0, 1)
    return Shape(left, top, (x - along * dx) ** 2 + (y - along * dy) ** 2 <= radius * radius)


def rectangle(corner: Spot, opposite: Spot) -> Shape:
    (left, right), (top, bottom) = (sorted(pair) for pair in zip(corner, opposite, strict=True))
    return Shape(left, top, np.ones((bottom - top + 1, right - left + 1), dtype=np.bool_))


def ellipse(corner: Spot, opposite: Spot) -> Shape:
    box = rectangle(corner, opposite)
    y, x = ((np.arange(size, dtype=np.float32) + 0.5) * 2 / size - 1 for size in box.mask.shape)
    return box._replace(mask=(x * x)[np.newaxis, :] + (y * y)[:, np.newaxis] <= 1)


def polygon(corners: Sequence[Spot]) -> Shape:
    xs, ys = zip(*corners, strict=True)
    left, top = min(xs), min(ys)
    image = Image.new("L", (max(xs) - left + 1, max(ys) - top + 1))
    ImageDraw.Draw(image).polygon([(x - left, y - top) for x, y in corners], fill=1, outline=1)
    return Shape(left, top, np.asarray(image) > 0)


def centred(mask: Mask, centre: Spot) -> Shape:
    return Shape(centre[0] - mask.shape[1] // 2, centre[1] - mask.shape[0] // 2, mask)


def region(mask: Mask, spot: Spot) -> Shape:
    """The connected piece of a mask that holds this pixel."""
    return trimmed(Shape(0, 0, piece_at(mask, *spot)))


def trimmed(shape: Shape) -> Shape:
    """Without its empty rows and columns. It must have some that are not."""
    left, top, mask = shape
    rows, columns = np.flatnonzero(mask.any(axis=1)), np.flatnonzero(mask.any(axis=0))
    kept = mask[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]
    return Shape(left + int(columns[0]), top + int(rows[0]), kept)


def rounded(corners: Sequence[Spot], sharp: Set[Spot]) -> list[Spot]:
    """A closed curve that passes through the sharp corners, and inside the others."""
    if sharp >= set(corners):
        return list(corners)
    points = np.repeat(np.array(corners, float), [3 if corner in sharp else 1 for corner in corners], axis=0)
    for _ in range(4):
        step = (np.roll(points, -1, axis=0) - points) / 4
        points = np.stack([points + step, points + 3 * step], axis=1).reshape(-1, 2)
    return [(round(x), round(y)) for x, y in points.tolist()]
