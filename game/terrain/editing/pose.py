"""How a picture, or a piece of a map, is stretched, flipped and turned."""

import math
from typing import NamedTuple

from PIL import Image

from game.engine.language import tr
from game.terrain.editing.shapes import Spot
from game.terrain.formats.pictures import check_size

Place = tuple[float, float]


class Pose(NamedTuple):
    across: float = 1  # factors, which are under 0 for a flip
    down: float = 1
    angle: float = 0  # degrees clockwise, after that

    def grown(self, factor: float) -> "Pose":
        return Pose(self.across * factor, self.down * factor, self.angle)

    def turned(self, degrees: float) -> "Pose":
        return self._replace(angle=(self.angle + degrees + 180) % 360 - 180)

    def flipped(self, *, upside_down: bool = False) -> "Pose":
        """As it is seen, however it has been turned."""
        way = -1 if upside_down else 1
        return Pose(-way * self.across, way * self.down, -self.angle)

    def moved(self, x: float, y: float) -> Place:
        """Where a point goes, measured from the middle.

        >>> [round(part) for part in Pose(-2, 1, 90).moved(3, 1)]
        [-1, -6]
        """
        cosine, sine = math.cos(math.radians(self.angle)), math.sin(math.radians(self.angle))
        x, y = x * self.across, y * self.down
        return x * cosine - y * sine, x * sine + y * cosine

    def stretched(self, size: Spot) -> Spot:
        return max(round(size[0] * abs(self.across)), 1), max(round(size[1] * abs(self.down)), 1)

    def apply(self, picture: Image.Image, how: Image.Resampling = Image.Resampling.BICUBIC) -> Image.Image:
        """Flips and quarter turns lose nothing."""
        corners = [self.moved(picture.width, way * picture.height) for way in (1, -1)]
        width, height = (math.ceil(max(map(abs, spans))) for spans in zip(*corners, strict=True))
        check_size(width, height, tr("The result"))
        picture = picture.resize(self.stretched(picture.size), how)
        if self.across < 0:
            picture = picture.transpose(Image.Transpose.FLIP_LEFT_RIGHT)
        if self.down < 0:
            picture = picture.transpose(Image.Transpose.FLIP_TOP_BOTTOM)
        return picture.rotate(-self.angle, how, expand=True)

    def is_exact(self, size: Spot) -> bool:
        return self.stretched(size) == size and not self.angle % 90
