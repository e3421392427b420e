"""Build the maps in assets/maps/ from their drawings in tools/sources/maps/."""

import argparse
from pathlib import Path

from sources.maps.buildings import bridge, cake, galleon, spire
from sources.maps.caves import grotto, maze
from sources.maps.dogs import pound, statue
from sources.maps.household import boot, piano, teapot
from sources.maps.machines import launchpad, locomotive, robot
from sources.maps.wildlife import pumpkin, whale

from game.terrain.formats.catalogue import SHIPPED_MAPS
from game.terrain.formats.saving import save_map

MAPS = {
    draw.__name__: draw
    for draw in (
        boot, bridge, cake, galleon, grotto, launchpad, locomotive, maze,
        piano, pound, pumpkin, robot, spire, statue, teapot, whale,
    )
}  # fmt: skip


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=list(MAPS), help="default: every map")
    parser.add_argument("--out", type=Path, default=SHIPPED_MAPS, metavar="DIR", help="default: assets/maps/")
    args = parser.parse_args()
    for name in args.only or MAPS:
        save_map(MAPS[name]().finish(name), args.out / f"{name}.png")


if __name__ == "__main__":
    main()
