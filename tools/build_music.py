"""Build the music in assets/music from its scores in tools/sources/art/pieces.py."""

import argparse
from pathlib import Path

from sources.art import pieces, score, synth

FOLDER = Path(__file__).resolve().parents[1] / "assets" / "music"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=FOLDER, metavar="DIR", help="default: assets/music")
    parser.add_argument("--only", choices=list(pieces.PIECES), nargs="+", help="default: every piece")
    args = parser.parse_args()
    args.out.mkdir(parents=True, exist_ok=True)
    for name in args.only or pieces.PIECES:
        synth.write_wav(args.out / f"{name}.wav", score.perform(pieces.PIECES[name]))


if __name__ == "__main__":
    main()
