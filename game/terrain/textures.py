"""The tiles that fill soil and rock."""

import math
from functools import cache

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from game.engine import Random
from game.terrain.land import Window
from game.terrain.map import Picture
from game.terrain.theme import Theme, rgb

TILE = 512
_FINE = 4  # stones are drawn this much larger and shrunk, for smooth edges


def _tinted(colour: str, light: float, alpha: int = 255) -> tuple[int, ...]:
    return (*(min(round(channel * light), 255) for channel in rgb(colour)), alpha)


def _bands(light: tuple[int, ...], dark: tuple[int, ...], share: np.ndarray) -> Image.Image:
    blend = Image.fromarray((np.clip(share, 0, 1) * 255).astype(np.uint8))
    return Image.composite(Image.new("RGBA", blend.size, dark), Image.new("RGBA", blend.size, light), blend)


@cache
def soil_tile(theme: Theme) -> Picture:
    """Wavy strata with stones in them."""
    turn = np.arange(TILE, dtype=np.float32) * (math.tau / TILE)
    x, y = turn[np.newaxis, :], turn[:, np.newaxis]
    wave = y + 0.13 * np.sin(x + 2 * y) + 0.05 * np.sin(3 * x + 1) + 0.03 * np.sin(2 * x - 3 * y)
    strata = np.sin(11 * wave) + 0.6 * np.sin(4 * wave + 1)
    share = 0.75 * np.clip(0.5 + 3 * strata, 0, 1) + 0.12 * (1 + np.sin(17 * wave))
    tile = _bands(_tinted(theme.soil[0], 1), _tinted(theme.soil[1], 1), share)

    random, cell = Random.seeded(7), TILE // 8
    for row, column in np.ndindex(8, 8):
        for size in (random.choice((0, 0, 8, 10, 13, 17, 22)), random.between(3, 5)):
            if size:
                stone = _stone(size, theme.stones, random.between(80, 105) / 100)
                place = (index * cell + random.between(0, cell - stone.width) for index in (column, row))
                tile.alpha_composite(stone, (next(place), next(place)))
    return np.asarray(tile)


def _stone(size: int, colour: str, light: float) -> Image.Image:
    width, height = size * _FINE, size * _FINE * 3 // 4
    image = Image.new("RGBA", (width + 2 * _FINE,) * 2, _tinted(colour, 0.5, 0))
    draw = ImageDraw.Draw(image)
    draw.ellipse((0, _FINE, width + _FINE, height + 2 * _FINE), _tinted(colour, 0.42, 170))
    draw.ellipse((_FINE // 2, _FINE // 2, width, height), _tinted(colour, light))
    draw.ellipse((width * 0.22, height * 0.18, width * 0.6, height * 0.45), _tinted(colour, light * 1.2))
    return image.reduce(_FINE)


@cache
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


def tiled(tile: Picture, window: Window) -> Picture:
    rows, columns = (np.arange(span.start, span.stop) % TILE for span in window)
    return packed(tile).take(columns, axis=1).take(rows, axis=0)[..., np.newaxis].view(np.uint8)
