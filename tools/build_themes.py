"""Build the pictures in assets/themes/ and assets/backdrops/ from their drawings in tools/sources/themes/."""

import argparse
from pathlib import Path

from sources.themes import autumn, candy, cave, desert, factory, marsh, meadow, night, snow, space, volcano
from sources.themes.press import press

from game.storage.files import ASSETS

DRAWINGS = {
    module.__name__.rpartition(".")[2]: module
    for module in (autumn, candy, cave, desert, factory, marsh, meadow, night, snow, space, volcano)
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=list(DRAWINGS), nargs="+", help="default: every picture")
    parser.add_argument("--out", type=Path, default=ASSETS, metavar="DIR", help="default: assets/")
    args = parser.parse_args()
    for name in args.only or DRAWINGS:
        folder, mode = ("backdrops", "LA") if name == "cave" else ("themes", "RGBA")
        (args.out / folder).mkdir(parents=True, exist_ok=True)
        press(DRAWINGS[name]).convert(mode).save(args.out / folder / f"{name}.png")


if __name__ == "__main__":
    main()
