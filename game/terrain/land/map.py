"""A battlefield, as it is before the first shot."""

import mmap
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from game.engine.language import translatable
from game.terrain.land.layout import Layout
from game.terrain.land.mask import Land, Mask, Window

Picture = NDArray[np.uint8]  # [y, x, red green blue alpha]
OPAQUE = 128
FAR_WALL = OPAQUE - 1  # an alpha that is not land, and yet hides the backdrop
EVERYWHERE: Window = slice(None), slice(None)


@dataclass(frozen=True, eq=False)
class Map:
    """Land is soil, which the theme paints, and whatever is opaque in `colours`, which lies over it."""

    name: str
    soil: Mask
    colours: Picture
    rock: Mask | None  # the land that cannot be destroyed
    layout: Layout

    @property
    def width(self) -> int:
        return int(self.soil.shape[1])

    @property
    def height(self) -> int:
        return int(self.soil.shape[0])

    @property
    def water(self) -> int:
        return self.layout.water or self.height

    def solid(self, window: Window = EVERYWHERE) -> Mask:
        solid = self.colours[window][..., 3] >= OPAQUE
        solid |= self.soil[window]
        return solid

    def land(self) -> Land:
        return Land(self.solid(), self.rock, walled=self.layout.walled)


def clear_picture(width: int, height: int) -> Picture:
    """Straight from the system, so that the sky, which is never written, takes no memory."""
    pages = mmap.mmap(-1, width * height * 4, access=mmap.ACCESS_COPY)
    return np.frombuffer(pages, dtype=np.uint8).reshape(height, width, 4)


def erase(picture: Picture, where: Mask) -> None:
    """`picture[where] = 0` would first list those pixels, at 16 bytes each."""
    np.copyto(picture.view(np.uint32)[..., 0], 0, where=where)


UNTITLED = translatable("untitled")


def blank_map(width: int, height: int, layout: Layout) -> Map:
    return Map(
        UNTITLED, np.zeros((height, width), dtype=np.bool_), clear_picture(width, height), None, layout
    )
