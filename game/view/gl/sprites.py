"""The sprites' pictures, and which frame of an animation shows when."""

import io
from functools import cache
from typing import NamedTuple
from zipfile import ZipFile

import msgspec
from PIL import Image

from game.storage import assets
from game.view.gl import pack_sprites

_FOLDER = assets.shipped("sprites")
DENSITY = 2  # a picture's pixels to one pixel of the game


class Cell(NamedTuple):
    """One frame of an animation."""

    file: str
    width: int
    height: int
    anchor_x: int
    anchor_y: int


class Animation(msgspec.Struct, frozen=True):
    fps: float
    loop: bool
    frames: list[Cell]
    heads: list[tuple[float, float, float]] = []  # of a worm, in each frame: x, y and its nod in degrees
    # A shot that "rolls" spins as it goes, and an "upright" one never turns. A gun that "bangs" has a flash.
    traits: tuple[str, ...] = ()

    def index(self, seconds: float) -> int:
        index = int(seconds * self.fps) if seconds > 0 else 0
        return index % len(self.frames) if self.loop else min(index, len(self.frames) - 1)

    def at(self, seconds: float) -> Cell:
        frames = self.frames
        return frames[self.index(seconds)] if len(frames) > 1 else frames[0]


@assets.cached()
def animations() -> dict[str, Animation]:
    brought = pack_sprites.sprites().items()
    return _own() | {
        name: Animation(pack_sprites.FPS, True, [Cell(*c) for c in cells]) for name, cells in brought
    }


@cache
def _own() -> dict[str, Animation]:
    return msgspec.json.decode((_FOLDER / "animations.json").read_bytes(), type=dict[str, Animation])


@cache
def _frames() -> ZipFile:
    return ZipFile(io.BytesIO((_FOLDER / "frames.zip").read_bytes()))


def picture(cell: Cell, shrink: int) -> Image.Image:
    is_own = ":" not in cell.file
    whole = Image.open(io.BytesIO(_frames().read(cell.file))) if is_own else pack_sprites.picture(cell.file)
    # Cropping past the edge pads it with clear pixels, so that it shrinks by just this much.
    padded = whole.crop((0, 0, cell.width + -cell.width % shrink, cell.height + -cell.height % shrink))
    return padded.reduce(shrink)


def colours() -> Image.Image:
    """A fair sample of all their pixels."""
    return Image.open(_FOLDER / "colours.png")


@assets.cached()
def height(name: str) -> float:
    """How far a sprite stands above its anchor."""
    return animations()[name].frames[0].anchor_y / DENSITY


@assets.cached(512)
def first_known(*names: str) -> str:
    """The first of these that there is. A weapon or a breed that a player adds may have no art."""
    return next((name for name in names if name in animations()), names[-1])
