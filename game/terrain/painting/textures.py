"""The tiles that fill soil and rock."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from game.storage import assets
from game.terrain.land.map import Picture
from game.terrain.land.mask import Window
from game.terrain.painting.sheet import SOIL, read_sheet
from game.terrain.theme import Theme, rgb

TILE = SOIL.width


def _tinted(colour: str, light: float) -> tuple[int, ...]:
    return (*(min(round(channel * light), 255) for channel in rgb(colour)), 255)


def _bands(light: tuple[int, ...], dark: tuple[int, ...], share: np.ndarray) -> Image.Image:
    blend = Image.fromarray((np.clip(share, 0, 1) * 255).astype(np.uint8))
    return Image.composite(Image.new("RGBA", blend.size, dark), Image.new("RGBA", blend.size, light), blend)


@assets.cached(2)
def soil_tile(theme: Theme) -> Picture:
    return np.asarray(SOIL.cut(read_sheet(theme)).convert("RGB").convert("RGBA"))


@lru_cache(maxsize=2)
def rock_tile(theme: Theme) -> Picture:
    """Courses of dressed stone, which nobody will take for soil."""
    y, x = np.ogrid[:TILE, :TILE]
    shifted = (x + y // 32 % 2 * 32) % TILE
    tone = (shifted // 64 * 5 + y // 32 * 3) % 7 * 0.04 + 0.2 + y % 32 / 150
    joint = (y % 32 < 2) | (shifted % 64 < 2)
    lit = (y % 32 < 4) | (shifted % 64 < 4)
    share = np.where(joint, 1, np.where(lit, 0, tone))
    return np.asarray(_bands(_tinted(theme.rock, 1.25), _tinted(theme.rock, 0.55), share))


def packed(picture: Picture) -> NDArray[np.uint32]:
    """The same memory with one number for each pixel, which numpy moves several times faster."""
    return picture.view(np.uint32)[..., 0]


def unpacked(pixels: NDArray[np.uint32]) -> Picture:
    return pixels[..., np.newaxis].view(np.uint8)


def tiled(tile: Picture, window: Window) -> Picture:
    rows, columns = (np.arange(span.start, span.stop) % tile.shape[axis] for axis, span in enumerate(window))
    return unpacked(packed(tile).take(columns, axis=1).take(rows, axis=0))
