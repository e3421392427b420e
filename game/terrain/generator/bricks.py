"""The look of masonry. Its bricks are small and warm, so that nobody takes them for indestructible rock."""

import numpy as np
from numpy.typing import NDArray

from game.terrain.land.map import FAR_WALL, OPAQUE, Picture
from game.terrain.land.mask import Mask
from game.terrain.theme import OUTLINE

_BRICK = (226, 178, 132)
_FAR_BRICK = (112, 76, 66)
_LENGTH, _COURSE = 24, 12
_CLOTHS = (222, 72, 76), (255, 243, 220)
_STRIPE = 20


def brick_light(x: NDArray[np.int64], y: NDArray[np.int64]) -> NDArray[np.int64]:
    """How bright a brick wall is at these pixels, in percent."""
    along = x + y // _COURSE % 2 * (_LENGTH // 2)
    tone = 92 + (along // _LENGTH * 7 + y // _COURSE * 3) % 5 * 3 + 7 * (y % _COURSE == 2)
    return np.where((y % _COURSE < 2) | (along % _LENGTH < 2), 70, tone)


def lay_bricks(colours: Picture, masonry: Mask, indoors: Mask) -> None:
    if not masonry.any():
        return
    y, x = np.nonzero(indoors & (colours[..., 3] < OPAQUE))
    colours[y, x, :3] = brick_light(x, y)[:, np.newaxis] * np.array(_FAR_BRICK) // 100
    colours[y, x, 3] = FAR_WALL

    y, x = np.nonzero(masonry)
    margin = 6
    padded = np.pad(masonry, margin, mode="edge")

    def open_at(dx: int, dy: int) -> Mask:
        return np.logical_not(padded[y + margin + dy, x + margin + dx])

    light = brick_light(x, y) + 14 * open_at(0, -5) - 18 * (open_at(0, 6) | open_at(5, 0))
    pixels = np.minimum(light[:, np.newaxis] * np.array(_BRICK) // 100, 255)
    pixels[np.logical_or.reduce([open_at(dx, dy) for dx in (-2, 2) for dy in (-2, 2)])] = OUTLINE
    colours[y, x, :3], colours[y, x, 3] = pixels, 255


def stripe_awnings(colours: Picture, awnings: Mask) -> None:
    """Paint over their bricks, and keep the outline."""
    y, x = np.nonzero(awnings)
    light = np.where(awnings[np.minimum(y + 8, len(awnings) - 1), x], 100, 84)
    cloth = np.array(_CLOTHS)[x // _STRIPE % 2] * light[:, np.newaxis] // 100
    is_outline = (colours[y, x, :3] == OUTLINE).all(axis=1, keepdims=True)
    colours[y, x, :3] = np.where(is_outline, OUTLINE, cloth)
