"""The colours, props and weather of a kind of country."""

from typing import Annotated, Any, Literal

from msgspec import Meta, to_builtins
from PIL import Image

from game.engine import GameError, Random
from game.engine.language import tr
from game.storage import assets
from game.storage.files import Table, merged, read_toml
from game.storage.formats import Format
from game.storage.names import as_spelt
from game.storage.validation import validate

Colour = Annotated[str, Meta(pattern="^#[0-9a-fA-F]{6}$")]
Lip = Literal["tufts", "drifts", "icicles", "crust", "drips", "slabs", "leaves", "moss", "hazard", "dust"]
Tune = Literal["match", "march", "tiptoe"]
Range = Literal["far", "middle", "near"]
DEFAULT_THEME = "meadow"
# What a seed alone picks from. Players share seeds, so neither these nor their order may change.
SEED_THEMES = ("candy", "desert", "meadow", "night", "snow", "volcano")
FORMAT = Format()
Speed = Annotated[float, Meta(ge=-5000, le=5000)]
OUTLINE = (58, 31, 43)
PROP_FOOT = 10  # a prop's ground line is this far above its bottom edge
_THEME_STREAM = 2898  # apart from the numbers that shape the land


class Weather(Table, frozen=True):
    """Speeds are in pixels a second, on a page 720 high."""

    count: Annotated[int, Meta(ge=0, le=400)]  # in view at once
    size: Annotated[float, Meta(gt=0, le=64)]
    fall: Speed  # less than 0 to rise
    blown: Speed  # how fast the strongest wind carries it
    sway: Speed = 0
    spin: Speed = 0  # turns a second. With none, a mote points the way that it is going.


class Smoke(Table, frozen=True):
    range: Range
    x: Annotated[int, Meta(ge=-5000, le=5000)]  # in that strip of the picture
    y: Annotated[int, Meta(ge=-5000, le=5000)]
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
    props: Annotated[tuple[str, ...], Meta(max_length=100)]
    weather: Weather
    smoke: Annotated[tuple[Smoke, ...], Meta(max_length=16)] = ()
    music: Tune = "match"


def rgb(colour: str) -> tuple[int, int, int]:
    """
    >>> rgb("#ff8000")
    (255, 128, 0)
    """
    red, green, blue = bytes.fromhex(colour[1:])
    return red, green, blue


def theme_names() -> list[str]:
    """The game's own, and then the installed packs'."""
    return [*assets.own("themes"), *assets.of_packs("themes")]


@assets.cached()
def load_theme(name: str) -> Theme:
    """One from a pack that is not here stands in as the default, so that a map outlives its pack."""
    if not (file := assets.find("themes", name, ".toml")):
        if ":" in name:
            return load_theme(DEFAULT_THEME)
        raise GameError(
            tr(
                "There is no theme called {name!r}. Choose from {theme_names}.",
                name=name,
                theme_names=", ".join(theme_names()),
            )
        )
    keys = read_toml(file, dict[str, Any], FORMAT)
    if assets.find("themes", name, ".png"):
        keys.setdefault("picture", name)
    if (like := keys.pop("like", None)) is not None:
        own = assets.own("themes")
        if as_spelt(str(like), own) not in own:
            raise GameError(
                tr(
                    "{source}: `like` is {like!r}, and must be one of {others}.",
                    source=file,
                    like=like,
                    others=", ".join(own),
                )
            )
        keys = merged(to_builtins(load_theme(as_spelt(like, own))), keys)
    return validate(keys, Theme, file)


def theme_for(seed: int, *, any_theme: bool = False) -> str:
    """Only ever one of the game's own, so that installing a pack cannot change what a seed gives."""
    return Random.seeded(seed, _THEME_STREAM).choice(list(assets.own("themes") if any_theme else SEED_THEMES))


def prop_names() -> list[str]:
    return list(assets.own("props"))


@assets.cached()
def load_prop(name: str) -> Image.Image:
    if name not in prop_names():
        raise GameError(
            tr(
                "There is no prop called {name!r}. Choose from {prop_names}.",
                name=name,
                prop_names=", ".join(prop_names()),
            )
        )
    return Image.open(assets.shipped("props") / f"{name}.png").convert("RGBA")
