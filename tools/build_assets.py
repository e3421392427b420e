"""Build the sprites and props in assets/ from their sources in tools/sources/art/."""

import argparse
from pathlib import Path

from sources.art import dances, effects, logo, looks, siva, worm
from sources.art.archive import write_sprites
from sources.art.catalogue import read_catalogue
from sources.art.drawing import SPRITE_SCALE

ASSETS = Path(__file__).resolve().parents[1] / "assets"
ARSENAL = ("weapons", "guns", "thrown", "melee", "strikes", "lures", "travel", "building", "passes")
NOVELTIES = ("creatures", "disasters", "oddities", "gadgets", "boosts", "tack")
SCENE = ("objects", "goals", "particles", "markers", "glyphs", "status", "modes", "bosses")
# A second name for a picture. The "default" ones stand in for a weapon that has no art of its own.
ALIASES = {
    "held/default": "held/bazooka",
    "icon/default": "icon/grenade",
    "object/mine": "shot/mine",
    "object/mine_armed": "shot/mine_armed",
    "shot/air_strike": "shot/bomb",
    "shot/default": "shot/bazooka",
    "shot/default_fused": "shot/grenade",
    "shot/fire_strike": "shot/fire_bomb",
    "shot/mine_strike": "shot/mine",
}


def build_sprites(folder: Path) -> None:
    sprites = worm.animations() | siva.animations() | effects.animations()
    sprites |= looks.animations() | dances.animations()
    sprites["ui/logo"] = logo.title()
    for catalogue in ARSENAL + NOVELTIES + SCENE:
        sprites |= read_catalogue(catalogue, SPRITE_SCALE)
    sprites |= {alias: sprites[name] for alias, name in ALIASES.items()}
    write_sprites(sprites, folder)
    logo.window_icon().save(folder / "icon.png")


def build_props(folder: Path) -> None:
    # Props become land, which has one pixel for each game pixel.
    for name, prop in read_catalogue("props", scale=1).items():
        prop.frames[0].standing().save(folder / f"{name}.png")


def build_example_pack(folder: Path) -> None:
    for name, sprite in read_catalogue("example", SPRITE_SCALE).items():
        sprite.frames[0].image.save(folder / f"{name}.png")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=ASSETS, metavar="DIR", help="default: assets/")
    out = parser.parse_args().out
    for name, build in (
        ("sprites", build_sprites),
        ("props", build_props),
        ("packs/example/sprites", build_example_pack),
    ):
        (out / name).mkdir(parents=True, exist_ok=True)
        build(out / name)


if __name__ == "__main__":
    main()
