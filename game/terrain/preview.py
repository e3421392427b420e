"""A map as one opaque picture, with its sky and its sea."""

from PIL import Image, ImageDraw, ImageOps

from game.terrain.map import Map
from game.terrain.paint import paint
from game.terrain.theme import load_theme, rgb


def preview(battlefield: Map, size: tuple[int, int] | None = None) -> Image.Image:
    """At the map's own size, or fitted whole into another."""
    theme, land = load_theme(battlefield.theme), Image.fromarray(paint(battlefield))
    width, height = size = size or land.size
    ratio = min(width / land.width, height / land.height)
    land = land.resize(
        (max(round(land.width * ratio), 1), max(round(land.height * ratio), 1)), reducing_gap=2
    )
    picture = ImageOps.colorize(Image.linear_gradient("L").resize(size), *theme.sky)
    top = height - land.height
    picture.paste(land, ((width - land.width) // 2, top), land)
    surface = min(top + battlefield.water * ratio, height - 2)
    ImageDraw.Draw(picture, "RGBA").rectangle((0, surface, width, height), (*rgb(theme.water[0]), 200))
    return picture
