"""Build the sounds in assets/sounds from their recipes in tools/sources/art/."""

import argparse
from pathlib import Path

from sources.art import arsenal_sounds, novelty_sounds, signals, sounds, synth, voices

FOLDER = Path(__file__).resolve().parents[1] / "assets" / "sounds"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=FOLDER, metavar="DIR", help="default: assets/sounds")
    out = parser.parse_args().out
    out.mkdir(parents=True, exist_ok=True)
    for book in (sounds, arsenal_sounds, novelty_sounds, signals):
        for decibels, recipes in book.LOUDNESS.items():
            for compose in recipes:
                synth.write_wav(out / f"{compose.__name__}.wav", synth.master(compose(), decibels))
    for name, signal, decibels in voices.sounds():
        synth.write_wav(out / f"{name}.wav", synth.master(signal, decibels))
    if out == FOLDER:
        squelch = synth.mix(novelty_sounds.bubble(), (0.05, sounds.splat()))
        synth.write_wav(out.parent / "packs/example/sounds/squelch.wav", synth.master(squelch, -20))


if __name__ == "__main__":
    main()
