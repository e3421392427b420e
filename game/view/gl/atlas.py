"""One texture that holds every small picture in use, so that a whole layer is one draw call."""

from collections.abc import Hashable
from typing import NamedTuple

import numpy as np
from arcade import ArcadeContext
from numpy.lib.stride_tricks import sliding_window_view
from PIL import Image, ImageOps

SIZE = 2048
_COLUMN = 8


class Region(NamedTuple):
    width: int
    height: int
    u0: float
    v0: float
    u1: float
    v1: float


class ChangingPicture:
    """The key of a picture that keeps changing. A new draft takes the place of the last of its name."""

    def __init__(self, name: str) -> None:
        self.name = name


class Atlas:
    """Pictures are stacked as they are first used. A full atlas is simply emptied and filled again."""

    def __init__(self, ctx: ArcadeContext) -> None:
        self.texture = ctx.texture((SIZE, SIZE), wrap_x=ctx.CLAMP_TO_EDGE, wrap_y=ctx.CLAMP_TO_EDGE)
        self.texture.write(b"\xff" * 4 * 16, viewport=(0, 0, 4, 4))
        self.white = Region(4, 4, *(2 / SIZE,) * 4)
        self.regions: dict[Hashable, Region] = {}
        self.edition = 0  # it rises whenever a region comes to hold another picture
        self.empty()

    def empty(self) -> None:
        self.edition += 1
        self.regions.clear()
        self._filled = np.zeros(SIZE // _COLUMN, dtype=np.intp)  # how many rows of each column
        self._filled[0] = self.white.height
        self._drafts: dict[
            tuple[str, int, int], tuple[ChangingPicture, int, int]
        ] = {}  # by name and size: where

    def add(self, key: Hashable, image: Image.Image) -> Region | None:
        """None if there is no room."""
        image = image.crop((0, 0, min(image.width, SIZE - 2), min(image.height, SIZE // 2)))
        # The clear border keeps a neighbour from bleeding in.
        framed = ImageOps.expand(image.convert("RGBA"), 1, (0, 0, 0, 0)).convert("RGBa")
        if isinstance(key, ChangingPicture) and (last := self._drafts.get((key.name, *framed.size))):
            del self.regions[last[0]]
            x, y = last[1:]
            self.edition += 1
        elif place := self._find_room(*framed.size):
            x, y = place
        else:
            return None
        if isinstance(key, ChangingPicture):
            self._drafts[key.name, *framed.size] = key, x, y
        self.texture.write(framed.tobytes(), viewport=(x, y, framed.width, framed.height))
        edges = x + 1, y + 1, x + 1 + image.width, y + 1 + image.height
        region = self.regions[key] = Region(image.width, image.height, *(edge / SIZE for edge in edges))
        return region

    def _find_room(self, width: int, height: int) -> tuple[int, int] | None:
        columns = -(-width // _COLUMN)
        rests = sliding_window_view(self._filled, columns).max(axis=1)
        first, y = int(rests.argmin()), int(rests.min())
        if y + height > SIZE:
            return None
        self._filled[first : first + columns] = y + height
        return first * _COLUMN, y
