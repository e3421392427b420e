"""Soil that is filled with something other than its theme's tile: a colour, a picture or another theme's.

Over soil, a pixel of a map's colours is never faint, so those alphas are free to say which coat it has. The
pixel holds the bare fill, and the painter outlines and shades it as it does all soil. Drafts and recordings
carry the colours as they are, so they need know nothing of coats.
"""

import zlib
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from game.terrain.land.map import FAR_WALL, OPAQUE, Picture
from game.terrain.land.mask import Mask
from game.terrain.painting.textures import packed, soil_tile
from game.terrain.theme import OUTLINE, load_theme

# These alphas are stored, so none may change its meaning.
FLAT = 1
TOPPED = {  # each grows its own top
    2: "meadow", 3: "desert", 4: "snow", 5: "volcano", 6: "candy", 7: "night",
    8: "autumn", 9: "marsh", 10: "factory", 11: "space",
}  # fmt: skip
_PATTERNS = range(16, FAR_WALL)

MARGIN = 8  # how far a seam or a bevel looks
_UNCOATED = np.uint32(0xFFFFFFFF)  # air, or a picture, which has an outline of its own
_SEAM = [(dy, dx) for dy in range(-2, 3) for dx in range(-2, 3) if 0 < dy * dy + dx * dx <= 5]
_LARGEST_TILE = 1024

Kinds = NDArray[np.uint32]


@dataclass(frozen=True, eq=False)
class Coat:
    tile: Picture  # it repeats both ways, and its alpha names the coat

    @classmethod
    def _named(cls, picture: Image.Image, alpha: int) -> Self:
        tile = np.array(picture.convert("RGBA"))
        tile[..., 3] = alpha
        return cls(tile)

    @classmethod
    def of_colour(cls, colour: tuple[int, int, int]) -> Self:
        return cls._named(Image.new("RGB", (1, 1), colour), FLAT)

    @classmethod
    def of_picture(cls, picture: Image.Image) -> Self:
        """Of an RGBA picture. What is clear in it is white."""
        tile = Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture)
        tile.thumbnail((_LARGEST_TILE, _LARGEST_TILE))
        return cls._named(tile, _PATTERNS[zlib.crc32(tile.tobytes()) % len(_PATTERNS)])

    @classmethod
    def of_theme(cls, name: str) -> Self:
        """A theme that not everybody has gives its soil without its top."""
        tile = Image.fromarray(soil_tile(load_theme(name)))
        alpha = next((alpha for alpha, topped in TOPPED.items() if topped == name), None)
        return cls._named(tile, alpha) if alpha else cls.of_picture(tile)


def coated(soil: Mask, colours: Picture) -> Mask:
    alpha = colours[..., 3]
    return soil & (alpha > 0) & (alpha < OPAQUE)


def kinds_of(soil: Mask, colours: Picture) -> Kinds:
    """A number that is the same wherever the coat is. Bare soil has the lowest."""
    alpha = colours[..., 3]
    kinds = np.where(alpha == FLAT, packed(colours), alpha)
    kinds[~soil | (alpha >= OPAQUE)] = _UNCOATED
    return kinds


def draw_relief(patch: Picture, kinds: Kinds, coats: Mask, topless: Mask) -> None:
    """A bevel on each `topless` coat, and a line where two kinds meet. `kinds` has a MARGIN all round."""
    height, width = coats.shape

    def shifted(dy: int, dx: int) -> Kinds:
        return kinds[MARGIN + dy : MARGIN + dy + height, MARGIN + dx : MARGIN + dx + width]

    own = shifted(0, 0)
    for way, tone, strength in ((1, OUTLINE, 0.06), (-1, (255, 250, 235), 0.1)):
        open_to = sum((shifted(way * reach, 0) != own).view(np.uint8) for reach in (6, 7, 8))
        _blend(patch, tone, np.asarray(open_to) * topless, strength)
    # Only one side draws the line, and never bare soil, which must look the same beside a flattened coat.
    lower = sum((shifted(*offset) < own).view(np.uint8) for offset in _SEAM)
    _blend(patch, OUTLINE, np.asarray(lower) * coats, 0.2)


def _blend(patch: Picture, tone: tuple[int, int, int], counts: NDArray[np.uint8], strength: float) -> None:
    ys, xs = np.nonzero(counts)
    share = np.minimum(counts[ys, xs] * strength, 1)[:, np.newaxis]
    patch[ys, xs, :3] = patch[ys, xs, :3] * (1 - share) + np.array(tone) * share
