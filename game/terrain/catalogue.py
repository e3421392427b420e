"""Finding a map by what a player calls it."""

from pathlib import Path

from game.engine import GameError
from game.terrain.files import read_map
from game.terrain.generator import STYLES, generate
from game.terrain.map import Map

DEFAULT_MAP = "island"


def find_map(name: str, seed: int) -> Map:
    if name in STYLES:
        return generate(name, seed)
    if Path(name).exists():
        return read_map(Path(name))
    raise GameError(f"There is no map {name!r}. Give the path of a picture, or one of: {', '.join(STYLES)}.")


def map_names() -> list[str]:
    return list(STYLES)
