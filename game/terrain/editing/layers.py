"""The pixels of part of a map, apart from where they lie."""

from collections.abc import Callable
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from game.terrain.land.map import FAR_WALL, OPAQUE, Picture
from game.terrain.land.mask import Mask, Window
from game.terrain.painting.coats import FLAT, coated
from game.terrain.painting.textures import packed, unpacked

Warp = Callable[[Image.Image, Image.Resampling], Image.Image]  # such as a change of size, or a turn


class Layers(NamedTuple):
    soil: Mask
    rock: Mask
    colours: Picture

    @property
    def solid(self) -> Mask:
        return self.soil | (self.colours[..., 3] >= OPAQUE)

    @property
    def used(self) -> Mask:
        """All but the bare air."""
        return self.soil | (self.colours[..., 3] > 0)

    def part(self, window: Window) -> Self:
        return type(self)(self.soil[window], self.rock[window], self.colours[window])

    def copy(self) -> Self:
        return type(self)(self.soil.copy(), self.rock.copy(), unpacked(packed(self.colours).copy()))

    def only(self, where: Mask) -> Self:
        """A copy, with air elsewhere."""
        return type(self)(self.soil & where, self.rock & where, unpacked(packed(self.colours) * where))

    def take(self, other: "Layers", where: Mask | bool = True) -> None:
        np.copyto(self.soil, other.soil, where=where)
        np.copyto(self.rock, other.rock, where=where)
        np.copyto(packed(self.colours), packed(other.colours), where=where)

    def warped(self, warp: Warp) -> Self:
        """With smooth edges, and no seam between one kind of pixel and the next."""

        def moved(layer: NDArray[np.uint8], how: Image.Resampling = Image.Resampling.BILINEAR) -> Picture:
            return np.array(warp(Image.fromarray(layer), how))

        def cover(mask: Mask) -> NDArray[np.uint8]:
            return moved(mask * np.uint8(255)) if mask.any() else np.zeros_like(land)

        land = moved(self.solid * np.uint8(255))
        solid, soil_cover = land >= OPAQUE, cover(self.soil)
        coats = coated(self.soil, self.colours)
        pictures = self.only(~coats).colours if coats.any() else self.colours
        colours = moved(pictures) if pictures.any() else np.zeros((*land.shape, 4), dtype=np.uint8)
        alpha = colours[..., 3]
        faint = alpha < OPAQUE
        # Where soil and colours met, each alone may have blurred to under a half.
        soil = (soil_cover >= OPAQUE) | (solid & faint & (soil_cover > 0))
        np.copyto(packed(colours), 0, where=soil & faint)
        alpha[soil & ~faint] = 255
        wall = cover(self.colours[..., 3] == FAR_WALL)
        alpha[(wall > 0) & (wall >= OPAQUE - np.minimum(land, OPAQUE)) & faint & ~soil] = FAR_WALL
        if coats.any():
            # A coat's alpha is a name, which must not be blended, and neither must a flat colour.
            fills = _spread(self.only(coats).colours, ~self.soil)
            names = moved(fills, Image.Resampling.NEAREST)
            if (is_pattern := names[..., 3] > FLAT).any():
                fills[..., 3] = (fills[..., 3] > 0) * np.uint8(255)
                np.copyto(names[..., :3], moved(fills)[..., :3], where=is_pattern[..., np.newaxis])
            np.copyto(packed(colours), packed(names), where=soil & faint)
        return type(self)(soil, (soil | ~faint) & (cover(self.rock) >= OPAQUE), colours)


def _spread(picture: Picture, into: Mask) -> Picture:
    """Each pixel copied to its empty neighbours, since a smoothed edge may take in some of those."""
    pixels = packed(picture)
    for rows, free in ((pixels, into), (pixels.T, into.T)):
        for to, source in ((slice(1, None), slice(-1)), (slice(-1), slice(1, None))):
            np.copyto(rows[to], rows[source], where=free[to] & (rows[to] == 0))
    return picture
