"""A pack's one picture, made into all the sprites that a weapon, a breed or a hat needs."""

from contextlib import suppress
from importlib.resources.abc import Traversable
from typing import NamedTuple

from PIL import Image

from game.engine import GameError
from game.storage import assets
from game.terrain.formats.pictures import LARGEST_SPRITE, as_rgba, read_picture

FPS = 12
_MARGIN = 12  # round the picture, for it to rock in
Cell = tuple[str, int, int, int, int]  # as a sprite's Cell is


class _Use(NamedTuple):
    """In a picture's pixels, which are two to one of the game's."""

    box: tuple[int, int]  # that it is fitted into
    anchor: tuple[int, int]  # in that box
    stands: bool = False  # on the box's floor
    frames: tuple[tuple[int, int], ...] = ((0, 0),)  # how far it is rocked, in degrees, and lifted


_RESTING, _TROTTING = ((0, 0),) * 5 + ((0, 1),) * 5, ((-7, 0), (0, 5), (7, 0), (0, 3))
_GAITS = {"run": _TROTTING, "charge": _TROTTING, "drown": _TROTTING, "hop": ((14, 0),), "attack": ((-14, 0),)}
_POSES = ("idle", "watch", "look_up", "sniff", "scratch", "growl", "tumble", "dazed", *_GAITS)
_OF_WEAPONS = {
    "icon": _Use((76, 76), (38, 38)),
    "held": _Use((48, 34), (0, 17)),
    "shot": _Use((36, 36), (18, 18)),
}
_OF_BREEDS = {pose: _Use((78, 70), (39, 70), True, _GAITS.get(pose, _RESTING)) for pose in _POSES}
_HAT = _Use((100, 80), (50, 96), True)
_NOTHING = "none:"

_sources: dict[str, tuple[Traversable, _Use, tuple[int, int]]] = {}  # by a Cell's file


@assets.cached()
def sprites() -> dict[str, list[Cell]]:
    """`zap.png` serves for every use, unless there is one such as `zap.icon.png` or `zap.run.png`."""
    _sources.clear()
    files, made = assets.of_packs("sprites", carried=True), dict[str, list[Cell]]()
    for name, file in files.items():
        if "." not in name:
            made |= {
                f"{key}/{name}": _cells(files.get(f"{name}.{key}", file), use)
                for key, use in _OF_WEAPONS.items()
            }
            for pose, use in _OF_BREEDS.items():
                gait = files.get(f"{name}.run", file) if pose == "charge" else file
                made[f"{name}/{pose}"] = _cells(files.get(f"{name}.{pose}", gait), use)
    for name, file in assets.of_packs("hats", carried=True).items():
        made |= {f"hat/{name}": _cells(file, _HAT), f"hat/{name}.band": [(_NOTHING, 2, 2, 1, 1)]}
    return made


def _cells(file: Traversable, use: _Use) -> list[Cell]:
    (width, height), (x, y), cells = use.box, use.anchor, []
    for frame in use.frames:
        # The atlas keeps a picture by its Cell, so that names the assets' generation too.
        key = f"{assets.generation()}:{file}:{use.box}{frame}"
        _sources[key] = file, use, frame
        cells.append((key, width + 2 * _MARGIN, height + 2 * _MARGIN, x + _MARGIN, y + _MARGIN))
    return cells


def picture(key: str) -> Image.Image:
    """One that cannot be read is clear. Checking the pack says why."""
    if key not in _sources:
        return Image.new("RGBA", (2, 2))
    file, use, (angle, lift) = _sources[key]
    (width, height) = use.box
    cell = Image.new("RGBA", (width + 2 * _MARGIN, height + 2 * _MARGIN))
    with suppress(GameError):
        whole = as_rgba(read_picture(file, within=LARGEST_SPRITE))
        drawn = whole.crop(whole.getbbox())
        side = max(drawn.width / width, drawn.height / height)
        drawn = drawn.resize(
            (max(round(drawn.width / side), 1), max(round(drawn.height / side), 1)), Image.Resampling.LANCZOS
        )
        top = (height - drawn.height) // (1 if use.stands else 2)
        cell.paste(drawn, (_MARGIN + (width - drawn.width) // 2, _MARGIN + top - lift))
    return cell.rotate(angle, Image.Resampling.BICUBIC) if angle else cell
