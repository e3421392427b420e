"""Finding a map by what a player calls it."""

import os
from collections.abc import Container
from dataclasses import replace
from pathlib import Path

from msgspec import structs

from game.engine import GameError
from game.engine.language import tr
from game.storage import assets
from game.storage.files import user_folder
from game.storage.names import as_spelt, printable
from game.terrain.formats.air import Rgb
from game.terrain.formats.opening import ROCK_SUFFIX, open_map
from game.terrain.formats.pictures import SUFFIXES
from game.terrain.generator import STYLES, generate
from game.terrain.land.map import Map
from game.terrain.theme import load_theme, theme_for

DEFAULT_MAP = "island"
SHIPPED_MAPS = assets.shipped("maps")
# Players could give their maps these names before the game had them, so such a map keeps its name.
_YIELDING_STYLES = ("course", "market")
_YIELDING_MAPS = ("boot", "launchpad", "locomotive", "piano", "pumpkin", "robot", "teapot", "whale")


def user_maps() -> Path:
    return user_folder("maps")


def maps_in(folder: Path) -> list[Path]:
    """The files and folders that may be maps."""
    try:
        entries = sorted(folder.glob("[!.]*"), key=lambda path: path.name.lower())
        return [path for path in entries if path.is_dir() or _is_map_file(path)]
    except OSError:  # it may not be looked into
        return []


def _is_map_file(path: Path) -> bool:
    return path.suffix.lower() in (*SUFFIXES, ".zip") and not path.name.lower().endswith(ROCK_SUFFIX)


def _stock_name(name: str, taken: Container[str]) -> str:
    while name in taken:
        name = f"stock {name}"
    return name


def _named_shipped() -> dict[str, Path]:
    """Each by the name that it is listed under: `stock robot`, if the player has a `robot`."""
    taken = {path.stem.lower() for path in maps_in(user_maps())}
    return {
        _stock_name(path.stem, taken if path.stem in _YIELDING_MAPS else ()): path
        for path in maps_in(SHIPPED_MAPS)
    }


def named_maps() -> dict[str, Path]:
    """The shipped maps, the player's and the packs'. Where a name is taken, the whole file name serves."""
    named, kept = _named_shipped(), STYLES.keys() - _YIELDING_STYLES
    for path in maps_in(user_maps()):
        choices = map(printable, (path.stem, path.name, f"my {path.name}"))
        named[next((name for name in choices if name not in named and name not in kept), str(path))] = path
    of_packs = {printable(name): Path(str(file)) for name, file in assets.of_packs("maps").items()}
    return named | {name: path for name, path in of_packs.items() if _is_map_file(path)}


def named_styles() -> dict[str, str]:
    """Each style by the name that it is listed under: `stock course`, if the player has a `course`."""
    taken = {name.lower() for name in named_maps()}
    return {_stock_name(style, taken if style in _YIELDING_STYLES else ()): style for style in STYLES}


def is_reserved(name: str) -> bool:
    return name.lower() in (*named_styles(), *_named_shipped())


def is_shipped_name(name: str) -> bool:
    """Whether the game has a style or a map of this name, whatever the player has."""
    return name.lower().removesuffix(".png") in (*STYLES, *assets.own("maps"))


def map_names() -> list[str]:
    return [*named_styles(), *named_maps()]


def locate_map(name: str) -> Path:
    """A path wins over a name, unless it is only a folder that happens to be called the same."""
    named = named_maps()
    known = named.get(as_spelt(printable(name), named))
    # Path's own is_file and exists raise for a name that is too long.
    if known and not os.path.isfile(name):  # noqa: PTH113
        return known
    if os.path.exists(name):  # noqa: PTH110
        return Path(name)
    if style := named_styles().get(name.lower()):
        raise GameError(
            tr(
                "{name} is a style, not one map. Make one with: siva-terrain new OUT --style {style}",
                name=name,
                style=style,
            )
        )
    raise GameError(
        tr(
            "There is no map {name!r}. Give the path of one, or a name: {map_names}.",
            name=name,
            map_names=", ".join(map_names()),
        )
    )


def _style_called(name: str) -> str | None:
    """Written with capitals it is one too, unless a map is called just that."""
    styles = named_styles()
    if name in styles:
        return styles[name]
    style = styles.get(name.lower())
    return style if style and name not in named_maps() and not Path(name).exists() else None


def find_map(
    name: str, seed: int, air: Rgb | None = None, theme: str | None = None, *, any_theme: bool = False
) -> Map:
    """With no theme, a file keeps its own, and a style takes the one that the seed picks.

    That is one of the first six, unless `any_theme`.
    """
    if style := _style_called(name):
        if air:
            raise GameError(
                tr(
                    "{name} is generated, and has no picture to choose the air of. Leave out --air.",
                    name=name,
                )
            )
        return generate(style, seed, theme=theme or theme_for(seed, any_theme=any_theme))
    battlefield = open_map(locate_map(name), air).map
    if not theme:
        return battlefield
    load_theme(theme)  # refuses an unknown one in a player's words
    return replace(battlefield, layout=structs.replace(battlefield.layout, theme=theme))
