"""The picture of the land, on the graphics card."""

from arcade import ArcadeContext

from game.engine import GameError
from game.engine.language import tr
from game.terrain import Picture, Window
from game.terrain.land.map import OPAQUE
from game.terrain.land.mask import has_roof
from game.view.gl.canvas import Canvas, Rect, Transform
from game.view.gl.cutout import Cover, Cutout
from game.view.gl.scaled_copy import ScaledCopy

_WORTH_A_COPY = (0.4, 4)  # scales. Any smaller, the solid boxes are too many; any larger, it is not filtered.
_STEADY_FRAMES = 2


class LandTexture(Cutout):
    def __init__(self, ctx: ArcadeContext, picture: Picture) -> None:
        height, width = picture.shape[:2]
        most = ctx.info.MAX_TEXTURE_SIZE
        if max(width, height) > most:
            raise GameError(
                tr(
                    "The map is {width}×{height}, and this computer draws at most {most} px a side.",
                    width=width,
                    height=height,
                    most=most,
                )
            )
        super().__init__(ctx, width, height, cell=16)
        self._copy: ScaledCopy | None = None
        self._last_size: object = None
        self._steady_frames = 0
        for band in self.bands():
            self.write(band, picture[band])
        self.roofed = has_roof(picture[0, :, 3] >= OPAQUE)

    def write(self, window: Window, patch: Picture) -> None:
        super().write(window, patch)
        if self._copy:
            self._copy.forget(window)

    def close(self) -> None:
        super().close()
        self._drop_the_copy()

    def _drop_the_copy(self) -> None:
        if self._copy:
            self._copy.close()
        self._copy = None

    def show(self, canvas: Canvas, place: Transform, within: Rect) -> None:
        """Draw it, once a frame. While the camera keeps its zoom, a scaled copy does the work."""
        size, (least, most) = (place.scale, canvas.screen), _WORTH_A_COPY
        self._steady_frames = self._steady_frames + 1 if size == self._last_size else 0
        self._last_size = size
        if place.scale == 1 or not least <= place.scale < most or self._steady_frames < _STEADY_FRAMES:
            self.draw(canvas, place, within=within)
            return
        if not self._copy or self._copy.screen != canvas.screen:
            self._drop_the_copy()
            self._copy = ScaledCopy(canvas, self)
        self._copy.stand_in(canvas, place, within)

    def cover(self, place: Transform) -> Cover:
        """What it hides, when it is drawn there."""
        x, y, scale = place
        return lambda boxes: self.cells.are_solid((boxes - (x, y, x, y)) / scale)
