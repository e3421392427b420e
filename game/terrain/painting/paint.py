"""The picture of a map. A pixel depends only on the land near it, so any patch can be painted alone."""

from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter

from game.terrain.land.map import FAR_WALL, Map, Picture, clear_picture
from game.terrain.land.mask import Mask, Window
from game.terrain.painting.coats import FLAT, MARGIN, TOPPED, coated, draw_relief, kinds_of
from game.terrain.painting.lips import DEEPEST, lip_depths
from game.terrain.painting.textures import TILE, packed, rock_tile, soil_tile, tiled, unpacked
from game.terrain.theme import OUTLINE, Theme, load_theme, rgb

REACH = 64  # how far a change to the soil can alter the picture
_COARSE = 8  # shading is worked out on cells of this size
_RIM = 4  # the soft edge of the land reaches less than this into the air
_SHADE_DROP = 20  # the light comes from above, so the shade lies this far under what casts it
_STRIP = 384  # a whole map is painted in strips this wide, to bound the memory that it takes
_PAINTERS = 2  # threads, which numpy and Pillow let run side by side
_SHADE = np.interp(np.arange(256), (90, 200, 255), (0, 26, 76)).astype(np.uint8).tolist()

Levels = NDArray[np.uint8]
Cell = TypeVar("Cell", np.bool_, np.uint32)


def premultiplied(picture: Picture) -> Picture:
    """As it is shown."""
    is_wall = picture[..., 3] == FAR_WALL
    if is_wall.any():
        # The land's soft rim would leave a chink of sky between itself and the wall.
        near = np.pad(is_wall, 1)
        near = near[:-2] | near[1:-1] | near[2:]
        near = near[:, :-2] | near[:, 1:-1] | near[:, 2:]
        picture = picture.copy()
        picture[..., 3][near & (picture[..., 3] >= FAR_WALL)] = 255
    return np.asarray(Image.fromarray(picture).convert("RGBa"))


def paint(battlefield: Map, *, premultiply: bool = False) -> Picture:
    picture = clear_picture(battlefield.width, battlefield.height)
    if battlefield.soil.any():
        soil_tile(load_theme(battlefield.layout.theme))  # or each painter would read it

    def paint_strip(left: int) -> None:
        columns = slice(left, min(left + _STRIP, battlefield.width))
        used = battlefield.soil[:, max(left - _RIM, 0) : columns.stop + _RIM].any(axis=1)
        used |= battlefield.colours[:, columns, 3].any(axis=1)
        if (rows := np.flatnonzero(used)).size:
            top, bottom = int(rows[0]) - _RIM, int(rows[-1]) + 1 + _RIM
            window = slice(max(top, 0), min(bottom, battlefield.height)), columns
            patch = paint_patch(battlefield, window)
            picture[window] = premultiplied(patch) if premultiply else patch

    with ThreadPoolExecutor(_PAINTERS) as painters:
        list(painters.map(paint_strip, range(0, battlefield.width, _STRIP)))
    return picture


def paint_patch(battlefield: Map, window: Window) -> Picture:
    rows, columns = window
    colours = battlefield.colours[window]
    top, left = ((span.start - REACH) // _COARSE * _COARSE for span in window)
    bottom, right = (-(-(span.stop + REACH) // _COARSE) * _COARSE for span in window)
    soil = _cut(battlefield.soil, top, left, bottom, right)
    if not soil.any():
        return colours * (colours[..., 3:] > 0)
    inner = slice(rows.start - top, rows.stop - top), slice(columns.start - left, columns.stop - left)
    theme = load_theme(battlefield.layout.theme)

    mask = _levels(soil)
    soft = _softened(mask)
    fill, coats = tiled(soil_tile(theme), window), coated(soil[inner], colours)
    if has_coats := coats.any():
        np.copyto(packed(fill), packed(colours), where=coats)
        fill[..., 3] = 255
    patch = _shaded(fill, mask, inner, theme, coats & (colours[..., 3] == FLAT))
    _grow_top(patch, soil, soft, inner, columns.start, theme, soil[inner] & ~coats)
    if battlefield.rock is not None and battlefield.rock[window].any():
        rock = _cut(battlefield.rock, top, left, bottom, right)
        stone = tiled(rock_tile(theme), window)
        _draw_edge(stone, rock[inner], _softened(_levels(rock))[inner])
        np.copyto(packed(patch), packed(stone), where=rock[inner] & ~coats)
        patch[..., 3] = 255
    if has_coats:
        topless = coats.copy()
        for alpha, name in TOPPED.items():
            if (own := coats & (colours[..., 3] == alpha)).any():
                _grow_top(patch, soil, soft, inner, columns.start, load_theme(name), own)
                topless &= ~own
        draw_relief(patch, _kinds_round(battlefield, window), coats, topless)
    _draw_edge(patch, soil[inner], soft[inner])
    np.copyto(packed(patch), packed(colours), where=(colours[..., 3] > 0) & ~coats)
    return patch


def _kinds_round(battlefield: Map, window: Window) -> NDArray[np.uint32]:
    rows, columns = window
    edges = rows.start - MARGIN, columns.start - MARGIN, rows.stop + MARGIN, columns.stop + MARGIN
    colours = unpacked(_cut(packed(battlefield.colours), *edges))
    return kinds_of(_cut(battlefield.soil, *edges), colours)


def _levels(mask: Mask) -> Image.Image:
    return Image.fromarray(mask * np.uint8(255))


def _softened(mask: Image.Image) -> Levels:
    return np.asarray(mask.filter(ImageFilter.BoxBlur(1)).filter(ImageFilter.BoxBlur(2)))


def _cut(mask: NDArray[Cell], top: int, left: int, bottom: int, right: int) -> NDArray[Cell]:
    """Part of a mask. Past the bottom the land goes on, under the water; past the other edges is air."""
    height, width = mask.shape
    inside = mask[max(top, 0) : bottom, max(left, 0) : right]
    inside = np.pad(inside, ((0, max(bottom - height, 0)), (0, 0)), mode="edge")
    return np.pad(inside, ((max(-top, 0), 0), (max(-left, 0), max(right - width, 0))))


def _shaded(fill: Picture, mask: Image.Image, inner: Window, theme: Theme, flat: Mask) -> Picture:
    """Darker where more land lies around and above: deep down, and under overhangs."""
    cover = mask.reduce(_COARSE).filter(ImageFilter.BoxBlur(2)).filter(ImageFilter.BoxBlur(2))
    shade = cover.point(_SHADE).resize(mask.size, Image.Resampling.BILINEAR)
    rows, columns = inner
    shade = shade.crop((columns.start, rows.start - _SHADE_DROP, columns.stop, rows.stop - _SHADE_DROP))
    if flat.any():  # with no texture to carry it, the full shade turns a pale colour to mud
        shade = Image.fromarray(np.asarray(shade) >> flat.view(np.uint8))
    return np.array(
        Image.composite(Image.new("RGBA", shade.size, theme.soil[1]), Image.fromarray(fill), shade)
    )


def _grow_top(
    patch: Picture, soil: Mask, soft: Levels, inner: Window, left: int, theme: Theme, where: Mask
) -> None:
    """Each tone of the lip is the air's own shape, moved down over the soil."""
    rows, columns = inner
    # Most of the soil lies too deep for any lip, and a few probes upward rule it out.
    buried = np.logical_and.reduce(
        [soil[rows.start - up : rows.stop - up, columns] for up in range(6, DEEPEST + 6, 6)]
    )
    ys, xs = np.nonzero(where & ~buried)
    pixels = patch[ys, xs, :3].astype(np.float32)
    depths = lip_depths(theme.lip)[:, (xs + left) % TILE]
    tones = [pixels * 0.72, *(np.array(rgb(tone), dtype=np.float32) for tone in reversed(theme.top))]
    for tone, depth in zip(tones, depths, strict=True):
        whole, part = np.divmod(depth, 1)
        above = ys + rows.start - whole.astype(np.int64)
        level = soft[above, xs + columns.start] * (1 - part) + soft[above - 1, xs + columns.start] * part
        pixels += (tone - pixels) * np.clip((150 - level) / 45, 0, 1)[:, np.newaxis]
    patch[ys, xs, :3] = pixels


def _draw_edge(patch: Picture, soil: Mask, soft: Levels) -> None:
    """An outline with a soft rim. Alpha stays on the same side of one half as the mask."""
    packed(patch)[~soil] = 0
    ys, xs = np.nonzero(np.where(soil, soft < 240, soft > 100))
    level, solid = soft[ys, xs].astype(np.float32), soil[ys, xs]
    ink = np.where(solid, np.clip((240 - level) / 30, 0, 1), 1)[:, np.newaxis]
    patch[ys, xs, :3] = patch[ys, xs, :3] * (1 - ink) + np.array(OUTLINE) * ink
    alpha = 128 + (level - 128) * 5
    patch[ys, xs, 3] = np.where(solid, np.clip(alpha, 160, 255), np.clip(alpha, 1, 110))
