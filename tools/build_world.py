"""Build the campaign's pictures in assets/world/ from their drawings in tools/sources/world/."""

import argparse
from pathlib import Path

from sources.world import islands, picnic
from sources.world.press import render

from game.view.world_map import BOUNDS, ENDING_SIZE, FOLDER

_DENSITY = 1.5  # pixels to a unit, which is life size at 1920 × 1080


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=FOLDER, metavar="DIR", help="default: assets/world/")
    folder = parser.parse_args().out
    folder.mkdir(parents=True, exist_ok=True)
    for name, art, box in (("map", islands.draw(), BOUNDS), ("ending", picnic.draw(), (0, 0, *ENDING_SIZE))):
        render(art, box, _DENSITY).save(folder / f"{name}.jpg", quality=90, subsampling=0)


if __name__ == "__main__":
    main()
