"""Build the music in assets/music from its scores in tools/sources/art/pieces.py."""

import argparse
from pathlib import Path

from sources.art import pieces, score, synth

FOLDER = Path(__file__).resolve().parents[1] / "assets" / "music"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=FOLDER, metavar="DIR", help="default: assets/music")
    out = parser.parse_args().out
    out.mkdir(parents=True, exist_ok=True)
    for name, piece in pieces.PIECES.items():
        synth.write_wav(out / f"{name}.wav", score.perform(piece))


if __name__ == "__main__":
    main()
