"""The pictures of the campaign: its world map, and its ending."""

from PIL import Image

from game.storage import assets
from game.view.gl.canvas import Canvas, Transform
from game.view.gl.cutout import Cutout, cut_out
from game.view.palette import tint

FOLDER = assets.shipped("world")
BOUNDS = (-200, -30, 3400, 640)  # of the map's picture, in the units of the campaign's stops
ENDING_SIZE = (900, 330)
SEA = "#3fb0dc"  # which goes on past the picture's edges
_MOST_SCALE = 2.4  # that is kept ready, so that the texture stays under 8192 pixels


class WorldPicture:
    """It is scaled beforehand, so that each frame only copies it."""

    def __init__(self, canvas: Canvas) -> None:
        self._canvas, self._image = canvas, Image.open(FOLDER / "map.jpg")
        self._cutout: Cutout | None = None
        self._scale = 0.0

    def draw(self, place: Transform) -> None:
        """`place` leads from the stops' units to the screen's pixels."""
        canvas, (left, top, width, _), scale = self._canvas, BOUNDS, min(place.scale, _MOST_SCALE)
        if not self._cutout or scale != self._scale:
            self.close()
            self._cutout = cut_out(canvas.ctx, self._image, scale * width / self._image.width)
            self._scale = scale
        canvas.clear(tint(SEA))
        x, y = round(place.x + left * place.scale), round(place.y + top * place.scale)
        self._cutout.draw(canvas, Transform(x, y, place.scale / scale))

    def close(self) -> None:
        if self._cutout:
            self._cutout.close()
        self._cutout = None


def ending_picture() -> Image.Image:
    return Image.open(FOLDER / "ending.jpg")
