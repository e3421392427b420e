"""A battlefield, as it is before the first shot."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from game.terrain.land import Land, Mask
from game.terrain.theme import DEFAULT_THEME

Picture = NDArray[np.uint8]  # [y, x, red green blue alpha]
OPAQUE = 128


@dataclass(frozen=True, eq=False)
class Map:
    """Land is soil, which the theme paints, and whatever is opaque in `colours`, which lies over it."""

    name: str
    soil: Mask
    colours: Picture
    water: int  # the row of its surface
    theme: str = DEFAULT_THEME

    @property
    def width(self) -> int:
        return int(self.soil.shape[1])

    @property
    def height(self) -> int:
        return int(self.soil.shape[0])

    def solid(self) -> Mask:
        return self.soil | (self.colours[..., 3] >= OPAQUE)

    def land(self) -> Land:
        return Land(self.solid())


def clear_picture(width: int, height: int) -> Picture:
    return np.zeros((height, width, 4), dtype=np.uint8)
