"""The colours, props and weather of a kind of country."""

from functools import cache
from typing import Annotated, Literal

from msgspec import Meta
from PIL import Image

from game.engine import GameError, Random
from game.engine.language import tr
from game.storage.files import ASSETS, Table, read_toml

Colour = Annotated[str, Meta(pattern="^#[0-9a-fA-F]{6}$")]
Lip = Literal["tufts", "drifts", "icicles", "crust", "drips", "slabs"]
Range = Literal["far", "middle", "near"]
DEFAULT_THEME = "meadow"
OUTLINE = (58, 31, 43)
PROP_FOOT = 10  # a prop's ground line is this far above its bottom edge
_THEME_STREAM = 2898  # apart from the numbers that shape the land


class Weather(Table, frozen=True):
    """Speeds are in pixels a second, on a page 720 high."""

    count: Annotated[int, Meta(ge=0, le=400)]  # in view at once
    size: Annotated[float, Meta(gt=0, le=64)]
    fall: float  # less than 0 to rise
    blown: float  # how fast the strongest wind carries it
    sway: float = 0
    spin: float = 0  # turns a second. With none, a mote points the way that it is going.


class Smoke(Table, frozen=True):
    range: Range
    x: int  # in that strip of the picture
    y: int
    size: Annotated[int, Meta(gt=0, le=80)]
    colours: tuple[Colour, Colour]


class Theme(Table, frozen=True):
    """assets/themes/meadow.toml explains each key."""

    picture: str
    soil: tuple[Colour, Colour]
    top: tuple[Colour, Colour, Colour]
    lip: Lip
    rock: Colour
    sky: tuple[Colour, Colour, Colour]
    cave: tuple[Colour, Colour, Colour]
    water: Colour
    flow: Annotated[float, Meta(ge=0, le=4)]
    props: tuple[str, ...]
    weather: Weather
    smoke: tuple[Smoke, ...] = ()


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
        raise GameError(
            tr(
                "There is no theme called {name!r}. Choose from {theme_names}.",
                name=name,
                theme_names=", ".join(theme_names()),
            )
        )
    return read_toml(ASSETS / "themes" / f"{name}.toml", Theme)


def theme_for(seed: int) -> str:
    return Random.seeded(seed, _THEME_STREAM).choice(theme_names())


def prop_names() -> list[str]:
    return sorted(path.stem for path in (ASSETS / "props").glob("*.png"))


@cache
def load_prop(name: str) -> Image.Image:
    if name not in prop_names():
        raise GameError(
            tr(
                "There is no prop called {name!r}. Choose from {prop_names}.",
                name=name,
                prop_names=", ".join(prop_names()),
            )
        )
    return Image.open(ASSETS / "props" / f"{name}.png").convert("RGBA")
