"""Rows of waves that slide past each other: one behind the land, and the rest in front of what has sunk."""

import math

from PIL import Image

from game.terrain.painting.sheet import WATERLINE, WAVES
from game.terrain.theme import Theme
from game.view.camera import Camera
from game.view.gl.canvas import Canvas, Rect, Transform
from game.view.gl.cutout import Cover, cut_out
from game.view.palette import tint
from game.view.scenery.weather import Wind

# For each row: its depth, its own speed, and the depth under which those in front leave none of it showing.
_ROWS = ((-13, 9, 41), (0, -14, 41), (30, 19, 74), (62, -25, 131))
_BOB = 2.5
_BLOWN = 22
_GROWN_AT = 1.25  # the zoom past which waves grow with the land. The close-up of a kill goes no farther.


class Sea:
    """Made for one size of screen."""

    def __init__(self, canvas: Canvas, camera: Camera, theme: Theme, sheet: Image.Image) -> None:
        self._canvas, self._camera, self._theme = canvas, camera, theme
        self._scale = canvas.page_transform.scale
        self._rows = [cut_out(canvas.ctx, strip.cut(sheet), self._scale) for strip in WAVES]

    def hides(self, water: float) -> float:
        """The row of the screen under which nothing shows through."""
        return self._row_at(water, _ROWS[1][2])

    def draw_behind(self, water: float, wind: Wind, time: float, cover: Cover) -> None:
        self._draw_row(0, water, wind, time, cover)

    def draw_in_front(self, water: float, wind: Wind, time: float) -> None:
        canvas = self._canvas
        for index in range(1, len(_ROWS)):
            self._draw_row(index, water, wind, time)
        (width, height), bed = canvas.screen, round(self._row_at(water, _ROWS[-1][2] - 2 * _BOB)) - 1
        if bed < height:
            canvas.use(Transform(0, 0, 1))
            canvas.fill(Rect(0, bed, width, height - bed), tint(self._theme.water))
            canvas.use(self._camera.transform)

    def _unit(self) -> float:
        """Waves never shrink, or their foam would shimmer. Only at their own size can they be copied."""
        return max(self._camera.zoom / _GROWN_AT, 1) * self._canvas.page_transform.scale

    def _row_at(self, water: float, depth: float) -> float:
        return self._camera.transform.y + water * self._camera.scale + depth * self._unit()

    def _draw_row(
        self, index: int, water: float, wind: Wind, time: float, cover: Cover | None = None
    ) -> None:
        (depth, speed, hidden), unit, flow = _ROWS[index], self._unit(), self._theme.flow
        x = self._canvas.screen[0] / 2 + ((time * speed + wind.drift * _BLOWN) * flow - self._camera.x) * unit
        y = self._row_at(water, depth - WATERLINE + _BOB * math.sin(time * flow * 1.5 + index * 2))
        showing = Rect(0, 0, self._canvas.screen[0], self._row_at(water, hidden))
        self._rows[index].draw(
            self._canvas, Transform(x, y, unit / self._scale), repeat=True, within=showing, cover=cover
        )
