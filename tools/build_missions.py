"""Build the maps in assets/missions/ from their drawings in tools/sources/maps/."""

import argparse
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules

from PIL import Image
from sources.maps import campaign
from sources.maps.courses import jetpack, race, rescue
from sources.maps.easel import Easel
from sources.maps.hunt import hunt
from sources.maps.lessons import grenades, moving, rope, sivas, wind
from sources.maps.puzzles import boxes, warehouse
from sources.maps.sieges import boss, fort
from sources.maps.trick_shots import bank, dominoes, golf, herd, hounds

from game.play.missions.campaign import SHIPPED
from game.terrain import Map
from game.terrain.formats.png_layers import note_for
from game.terrain.formats.saving import save_map
from game.terrain.theme import load_theme, rgb

_LESSONS = moving, wind, grenades, sivas, rope
_MISSIONS = golf, dominoes, boxes, herd, bank, race, hounds, rescue, jetpack, fort, warehouse, boss
MAPS: dict[str, Callable[[], Easel]] = {draw.__name__: draw for draw in (*_LESSONS, *_MISSIONS, hunt)}
MAPS |= {
    key: import_module(f"{campaign.__name__}.{key}").draw for _, key, _ in iter_modules(campaign.__path__)
}


def save_small(battlefield: Map, path: Path) -> None:
    """Soil in one colour takes far less room. The note has the theme paint it as the map opens."""
    save_map(battlefield, path)
    picture, soil = battlefield.colours.copy(), rgb(load_theme(battlefield.layout.theme).soil[0])
    picture[battlefield.soil & (picture[..., 3] == 0)] = (*soil, 255)
    Image.fromarray(picture).save(path, pnginfo=note_for(battlefield, picture))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=list(MAPS), help="default: every map")
    parser.add_argument("--out", type=Path, default=SHIPPED, metavar="DIR", help="default: assets/missions/")
    args = parser.parse_args()
    for name in args.only or MAPS:
        save_small(MAPS[name]().finish(name), args.out / f"{name}.png")


if __name__ == "__main__":
    main()
