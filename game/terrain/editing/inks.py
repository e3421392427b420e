"""What a tool paints with, and how that goes onto the land, the scenery or the far wall."""

from enum import Enum

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter

from game.terrain.editing.layers import Layers
from game.terrain.formats.air import Rgb
from game.terrain.land.map import FAR_WALL, OPAQUE, Picture, erase
from game.terrain.land.mask import Mask, Window
from game.terrain.painting.coats import Coat
from game.terrain.painting.textures import packed, rock_tile, soil_tile, tiled
from game.terrain.theme import OUTLINE, Theme

_SCENERY = FAR_WALL - 1  # the strongest alpha that is neither land nor wall
_SHADOW = [round(level * 0.42 + ink * 0.2) for ink in (*OUTLINE, 0) for level in range(256)]


class Material(Enum):
    SOIL = "soil"
    ROCK = "rock"
    AIR = "air"


class Depth(Enum):
    LAND = "land"
    SCENERY = "scenery"
    WALL = "wall"


Ink = Material | Coat | Rgb  # a bare Rgb is laid as it is, with no outline or shading


def paint_land(layers: Layers, window: Window, covered: Mask, ink: Ink) -> None:
    """A coat or a colour leaves rock as hard as it was."""
    soil, rock, colours = layers
    if isinstance(ink, Material):
        erase(colours, covered)
        soil[covered], rock[covered] = ink is not Material.AIR, ink is Material.ROCK
    elif isinstance(ink, Coat):
        np.copyto(packed(colours), packed(tiled(ink.tile, window)), where=covered)
        soil |= covered
    else:
        colours[covered] = (*ink, 255)


def paint_behind(layers: Layers, window: Window, covered: Mask, ink: Ink, depth: Depth, theme: Theme) -> None:
    """`covered` needs a pixel to spare all round, for a soft rim."""
    if ink is Material.AIR:
        is_wall = layers.colours[..., 3] == FAR_WALL
        gone = covered & (is_wall == (depth is Depth.WALL))
        erase(layers.colours, (gone | ((_with_rim(gone) > 0) & ~is_wall)) & ~layers.solid)
        return
    if isinstance(ink, Material):
        tile = (soil_tile if ink is Material.SOIL else rock_tile)(theme)
    else:
        tile = (ink if isinstance(ink, Coat) else Coat.of_colour(ink)).tile
    if depth is Depth.WALL and tile.shape[:2] != (1, 1):
        tile = _in_shadow(tile)
    picture = tiled(tile, window)
    picture[..., 3] = _with_rim(covered)
    lay_behind(layers, picture, depth)


def _in_shadow(tile: Picture) -> Picture:
    """So that nobody takes a wall for land."""
    return np.asarray(Image.fromarray(tile).point(_SHADOW))


def _with_rim(mask: Mask) -> NDArray[np.uint8]:
    levels = mask * np.uint8(255)
    levels |= np.asarray(Image.fromarray(levels).filter(ImageFilter.BoxBlur(1)))
    return levels


def lay_behind(layers: Layers, picture: Picture, depth: Depth) -> None:
    """Wherever there is no land. What is laid on a far wall becomes part of it."""
    colours, cover = layers.colours, picture[..., 3] * ~layers.solid
    was_wall = colours[..., 3] == FAR_WALL
    ys, xs = np.nonzero((cover > 0) & (cover < 255) & (colours[..., 3] > 0))
    share = cover[ys, xs, np.newaxis] / 255
    blended = colours[ys, xs, :3] * (1 - share) + picture[ys, xs, :3] * share
    own = np.minimum(cover, _SCENERY) if depth is Depth.WALL else np.minimum(cover // 2, _SCENERY)
    own[was_wall | ((cover >= OPAQUE) & (depth is Depth.WALL))] = FAR_WALL
    alpha = np.maximum(colours[..., 3], own)
    np.copyto(packed(colours), packed(np.ascontiguousarray(picture)), where=(cover > 0) & (own > 0))
    colours[ys, xs, :3], colours[..., 3] = blended, alpha
