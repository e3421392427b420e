"""The sprite sheet, and which frame of an animation shows when."""

from functools import cache, lru_cache

import msgspec
from PIL import Image

from game.engine.files import ASSETS

Cell = tuple[int, int, int, int, int, int]  # x, y, width and height in the sheet; then the anchor
DENSITY = 2  # sheet pixels to one pixel of the game


class Animation(msgspec.Struct, frozen=True):
    fps: float
    loop: bool
    frames: list[Cell]
    heads: list[tuple[float, float, float]] = []  # of a worm, in each frame: x, y and its nod in degrees

    def index(self, seconds: float) -> int:
        index = int(seconds * self.fps) if seconds > 0 else 0
        return index % len(self.frames) if self.loop else min(index, len(self.frames) - 1)

    def at(self, seconds: float) -> Cell:
        frames = self.frames
        return frames[self.index(seconds)] if len(frames) > 1 else frames[0]


@cache
def animations() -> dict[str, Animation]:
    return msgspec.json.decode((ASSETS / "sprites" / "sheet.json").read_bytes(), type=dict[str, Animation])


@cache
def sheet() -> Image.Image:
    return Image.open(ASSETS / "sprites" / "sheet.png")


def cut(cell: Cell, shrink: int) -> Image.Image:
    x, y, width, height = cell[:4]
    picture = sheet().crop((x, y, x + width, y + height))
    # Cropping past the edge pads with clear pixels, where the sheet would give a neighbour's.
    return picture.crop((0, 0, width + -width % shrink, height + -height % shrink)).reduce(shrink)


@cache
def height(name: str) -> float:
    """How far a sprite stands above its anchor."""
    return animations()[name].frames[0][5] / DENSITY


@lru_cache(maxsize=512)
def first_known(*names: str) -> str:
    """The first of these that the sheet has. A weapon or a breed that a player adds has no art of its own."""
    return next((name for name in names if name in animations()), names[-1])
