"""The tools that put down a picture or some words, at any size and angle."""

from collections.abc import Hashable

import numpy as np
from PIL import Image

from game.engine.language import tr, translatable
from game.scenes.editor.tools import Tool, ToolKit
from game.terrain.editing import shapes
from game.terrain.editing.pose import Pose
from game.terrain.editing.shapes import Spot
from game.terrain.formats.air import UnclearAirError, split
from game.terrain.formats.pictures import as_rgba
from game.terrain.land.map import OPAQUE
from game.terrain.theme import load_prop
from game.view.gl.lettering import letter
from game.view.palette import WHITE, Tint, faded

SCALES = (0.1, 4)
_FIRST_SIDE = 600  # the most that a picture measures when it is chosen
_TYPE_SIZE, _TYPE_WEIGHT = 200, 9  # the game's letters are too thin to stand on without that much more


class Posed(Tool):
    """What is in hand follows the pointer."""

    def __init__(self, kit: ToolKit, picture: Image.Image, key: Hashable) -> None:
        super().__init__(kit)
        self.picture, self.key, self.pose = picture, key, Pose()

    @property
    def scale(self) -> float:
        return abs(self.pose.across)

    @property
    def _tint(self) -> Tint:
        return WHITE

    def grow(self, factor: float) -> None:
        wanted = min(max(self.scale * factor, min(SCALES[0], self.scale)), SCALES[1])
        self.pose = self.pose.grown(wanted / self.scale)

    def turn(self, degrees: float) -> None:
        self.pose = self.pose.turned(degrees)

    def flip(self, *, upside_down: bool = False) -> None:
        self.pose = self.pose.flipped(upside_down=upside_down)

    def preview(self, spot: Spot) -> None:
        self.kit.map_view.draw_posed(
            ("stamp", self.key),
            lambda: self.picture,
            self.picture.size,
            spot,
            self.pose,
            faded(self._tint, 0.7),
        )


class Stamp(Posed):
    hint = translatable("Click to stamp. Drop or paste a picture here to stamp that")

    def __init__(self, kit: ToolKit) -> None:
        super().__init__(kit, load_prop("oak"), "oak")

    def take_prop(self, name: str) -> None:
        self.picture, self.key = load_prop(name), name

    def take_picture(self, picture: Image.Image, name: object) -> None:
        try:
            stamp = Image.fromarray(split(picture, name).pixels)
        except UnclearAirError:  # a photograph has no air
            stamp = as_rgba(picture)
        self.picture, self.key = stamp if stamp.getbbox() else as_rgba(picture), object()
        self.pose = Pose().grown(min(_FIRST_SIDE / max(picture.size), 1))

    def press(self, spot: Spot) -> None:
        self.kit.document.stamp(self.pose.apply(self.picture), spot, self.kit.depth)


class Text(Posed):
    hint = translatable("Click to paint the words")
    uses_ink = True

    def __init__(self, kit: ToolKit) -> None:
        self.words = tr("Woof")
        super().__init__(kit, _lettered(self.words), object())

    @property
    def _tint(self) -> Tint:
        return self.kit.ink_tint

    def write(self, words: str) -> None:
        if words.strip():
            self.words, self.picture, self.key = words.strip(), _lettered(words.strip()), object()

    def press(self, spot: Spot) -> None:
        letters = np.asarray(self.pose.apply(self.picture.getchannel("A"))) >= OPAQUE
        self.kit.draw(shapes.centred(letters, spot))


def _lettered(words: str) -> Image.Image:
    cover = letter(words, _TYPE_SIZE, _TYPE_WEIGHT).getchannel("A")
    picture = Image.new("RGBA", cover.size, "white")
    picture.putalpha(cover)
    return picture
