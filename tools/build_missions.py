"""Build the maps in assets/missions/ from their drawings in tools/maps/."""

import argparse

from maps.hunt import hunt

from game.play.campaign import SHIPPED
from game.terrain.saving import save_map

MAPS = {draw.__name__: draw for draw in (hunt,)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=list(MAPS), help="default: every map")
    args = parser.parse_args()
    for name in [args.only] if args.only else MAPS:
        save_map(MAPS[name]().finish(name), SHIPPED / f"{name}.png")


if __name__ == "__main__":
    main()
