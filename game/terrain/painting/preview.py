"""A map as one opaque picture, with its sky and its sea."""

import numpy as np
from PIL import Image, ImageDraw, ImageOps

from game.terrain.land.map import Map
from game.terrain.land.mask import has_roof
from game.terrain.painting.coats import coated
from game.terrain.painting.paint import paint
from game.terrain.painting.sheet import read_sheet, sky, still
from game.terrain.theme import load_theme, rgb

_TOP_ROW = slice(0, 1), slice(None)


def preview(battlefield: Map, size: tuple[int, int] | None = None) -> Image.Image:
    """At the map's own size, or fitted whole into another."""
    land = Image.frombytes(
        "RGBa", (battlefield.width, battlefield.height), paint(battlefield, premultiply=True)
    ).convert("RGBA")
    backdrop = still(load_theme(battlefield.layout.theme), has_roof(battlefield.solid(_TOP_ROW)))
    read_sheet.cache_clear()
    return _framed(land, battlefield, ImageOps.fit(backdrop, size or land.size, centering=(0.5, 0.7)))


def _framed(land: Image.Image, battlefield: Map, picture: Image.Image) -> Image.Image:
    theme, (width, height) = load_theme(battlefield.layout.theme), picture.size
    ratio = min(width / land.width, height / land.height)
    land = land.resize(
        (max(round(land.width * ratio), 1), max(round(land.height * ratio), 1)), reducing_gap=2
    )
    top = height - land.height
    picture.paste(land, ((width - land.width) // 2, top), land)
    surface = min(top + max(battlefield.water, 0) * land.height / battlefield.height, height - 2)
    ImageDraw.Draw(picture, "RGBA").rectangle((0, surface, width, height), (*rgb(theme.water), 200))
    return picture


def thumbnail(battlefield: Map, size: tuple[int, int]) -> Image.Image:
    """A small likeness in flat colours, in a time that does not grow with the map."""
    theme = load_theme(battlefield.layout.theme)
    step = max(battlefield.width // size[0], battlefield.height // size[1], 2) // 2
    soil, colours = battlefield.soil[::step, ::step], battlefield.colours[::step, ::step]
    pixels, bare = colours.copy(), soil & (colours[..., 3] == 0)
    pixels[bare] = (*rgb(theme.soil[0]), 255)
    pixels[3:][soil[3:] & ~soil[:-3]] = (*rgb(theme.top[1]), 255)
    coats = coated(soil, colours)
    pixels[coats] = colours[coats] | np.array((0, 0, 0, 255), dtype=np.uint8)
    if battlefield.rock is not None:
        pixels[battlefield.rock[::step, ::step] & bare] = (*rgb(theme.rock), 255)
    backdrop = sky(theme, size, roofed=has_roof(battlefield.solid(_TOP_ROW)))
    return _framed(Image.fromarray(pixels), battlefield, backdrop.convert("RGB"))
