"""Shapes, grains and small things that recur in the Baron's lands."""

import numpy as np
from PIL import Image
from scipy import ndimage

from game.terrain.editing.inks import Depth
from game.terrain.editing.shapes import Shape
from game.terrain.theme import rgb
from sources.maps.easel import Easel, Grain, Pixels, plain, planks
from sources.maps.forms import box, corners, hoop, oval, rod, slab, union, within, without
from sources.maps.garden_parts import around

BRASS, CREAM, IRON, PLUM, RED, TIMBER = "#f0c04a", "#fff3dc", "#565a70", "#6a3d8f", "#d9484f", "#a8703f"


def plates(x: Pixels, y: Pixels) -> Pixels:
    is_rivet = (x % 16 - 8) ** 2 + (y % 48 - 8) ** 2 < 6
    return np.where((x % 64 < 2) | (y % 48 < 2) | is_rivet, 78, 100)


def shingles(x: Pixels, y: Pixels) -> Pixels:
    across = (x + y // 14 * 11) % 22 - 11
    return np.where(np.abs(y % 14 - 12 + across * across // 20) < 1, 72, 104 - y % 14)


def strata(x: Pixels, y: Pixels) -> Pixels:
    level = y + (6 * np.sin(x / 90 + y / 70)).astype(np.int64)
    return np.where(level % 46 < 2, 80, 100 - level // 46 % 3 * 5)


def cog(x: int, y: int, radius: int) -> Shape:
    teeth = (oval(*spot, radius // 6) for spot in around(x, y, radius, 10))
    return without(union(oval(x, y, radius), *teeth), oval(x, y, radius // 3))


def lattice(left: int, top: int, right: int, bottom: int) -> Shape:
    """An upright girder: two posts, with a zigzag between."""
    zigzag = [
        n for step, y in enumerate(range(top, bottom, right - left)) for n in ((left, right)[step % 2], y)
    ]
    return union(rod(3, left, top, left, bottom), rod(3, right, top, right, bottom), rod(2, *zigzag))


def wall(easel: Easel, form: Shape, colour: str, grain: Grain = plain) -> None:
    """Scenery that hides whatever scenery is under it, as a backdrop does not. Draw it after the land."""
    mask = np.pad(form.mask, 1)
    y, x = np.meshgrid(*(np.arange(side, dtype=np.int64) for side in mask.shape), indexing="ij")
    pixels = grain(x + form.left, y + form.top)[..., np.newaxis] * np.array(rgb(colour)) // 100
    cover = np.maximum(mask * 255, ndimage.uniform_filter(mask * 255, 3))
    picture = Image.fromarray(np.dstack((pixels, cover)).clip(0, 255).astype(np.uint8))
    easel.document.stamp(
        picture, (form.left + picture.width // 2 - 1, form.top + picture.height // 2 - 1), Depth.WALL
    )


def striped(easel: Easel, form: Shape, colours: tuple[str, str], width: int) -> None:
    """Canvas, in upright stripes."""
    easel.paint(form, colours[0])
    is_second = np.arange(form.mask.shape[1]) // width % 2 == 1
    easel.mark(form, form._replace(mask=form.mask & is_second), colours[1])


def top_hat(x: int, foot: int, height: int) -> Shape:
    half, brim = height * 3 // 8, max(height // 6, 4)
    crown = corners(
        x - half - 2, foot - height, x + half + 2, foot - height, x + half - 1, foot, x - half + 1, foot
    )
    return union(crown, slab(x - 2 * half, foot - brim, x + 2 * half, foot, brim // 2 - 1))


def trademark(easel: Easel, x: int, y: int, radius: int) -> None:
    """The Baron's: a top hat on a gold disc."""
    hat = top_hat(x, y + radius // 2, radius)
    easel.paint(oval(x, y, radius), BRASS)
    easel.paint(hat, "#3d3550", outlined=False)
    easel.paint(
        within(box(x - radius, y + radius // 8, x + radius, y + radius // 3), hat), RED, outlined=False
    )


def bomb(easel: Easel, x: int, foot: int, radius: int) -> None:
    top = foot - 2 * radius
    easel.paint(box(x - radius // 3 - 2, top - 6, x + radius // 3 + 2, top + 6), BRASS)
    easel.paint(oval(x, foot - radius + 2, radius), "#4c4a66")


def packing_case(easel: Easel, left: int, foot: int, side: int) -> None:
    easel.paint(box(left, foot - side, left + side, foot + 2), "#d6a565", planks)
    easel.paint(top_hat(left + side // 2, foot - side // 4, side * 2 // 5), "#5a3a30", outlined=False)


def wheel(easel: Easel, x: int, y: int, radius: int, colour: str = RED) -> None:
    easel.paint(oval(x, y, radius), IRON)
    spokes = (rod(max(radius / 12, 1.5), x, y, *spot) for spot in around(x, y, radius - 7, 8))
    easel.paint(
        union(hoop(x, y, radius - 4, radius - 4, max(radius // 6, 3)), *spokes), colour, outlined=False
    )
    easel.paint(oval(x, y, max(radius // 4, 6)), BRASS)
