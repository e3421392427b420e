"""The colours and props of a kind of country."""

from functools import cache
from typing import Annotated

from msgspec import Meta
from PIL import Image

from game.engine import GameError, Random
from game.engine.files import ASSETS, Table, read_toml

Colour = Annotated[str, Meta(pattern="^#[0-9a-fA-F]{6}$")]
DEFAULT_THEME = "meadow"
OUTLINE = (58, 31, 43)
_THEME_STREAM = 2898  # apart from the numbers that shape the land


class Theme(Table, frozen=True):
    soil: tuple[Colour, Colour]
    stones: Colour
    top: tuple[Colour, Colour, Colour]
    rock: Colour
    sky: tuple[Colour, Colour]
    hills: tuple[Colour, Colour, Colour]
    water: tuple[Colour, Colour]
    motes: Colour
    props: tuple[str, ...]


def rgb(colour: str) -> tuple[int, int, int]:
    """
    >>> rgb("#ff8000")
    (255, 128, 0)
    """
    red, green, blue = bytes.fromhex(colour[1:])
    return red, green, blue


@cache
def theme_names() -> list[str]:
    return sorted(path.stem for path in (ASSETS / "themes").glob("*.toml"))


@cache
def load_theme(name: str) -> Theme:
    if name not in theme_names():
        raise GameError(f"There is no theme called {name!r}. Choose from {', '.join(theme_names())}.")
    return read_toml(ASSETS / "themes" / f"{name}.toml", Theme)


def theme_for(seed: int) -> str:
    return Random.seeded(seed, _THEME_STREAM).choice(theme_names())


def prop_names() -> list[str]:
    return sorted(path.stem for path in (ASSETS / "props").glob("*.png"))


@cache
def load_prop(name: str) -> Image.Image:
    if name not in prop_names():
        raise GameError(f"There is no prop called {name!r}. Choose from {', '.join(prop_names())}.")
    return Image.open(ASSETS / "props" / f"{name}.png").convert("RGBA")
