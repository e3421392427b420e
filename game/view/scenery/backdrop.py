"""What lies behind the land: the sky, three ranges and the clouds, each moving at its own pace."""

import math
from collections.abc import Hashable

import numpy as np
from PIL import Image

from game.terrain.painting.sheet import CLOUDS, RANGES, SKY, lay_across, sky
from game.terrain.theme import Range, Smoke, Theme
from game.view.camera import Camera
from game.view.gl.canvas import USUAL_PAGE, Canvas, Rect, Transform
from game.view.gl.cutout import Cutout, copy_boxes, cut_out, surface
from game.view.palette import faded, mixed, tint
from game.view.scenery.land_texture import LandTexture
from game.view.scenery.weather import Wind

_PARALLAX: dict[Range, float] = {"far": 0.1, "middle": 0.2, "near": 0.38}
_CLOUD_PARALLAX, _CLOUD_SPEED = 0.13, 26
_STALACTITE_PARALLAX = 0.3
_SINK = 0.6  # the backdrop moves less with the camera's height than with its sideways travel
_USUAL_SEA = 100  # how much of the page is water when the camera is at its lowest
_PUFFS, _PUFF_SECONDS = 14, 14


class Backdrop:
    """Made for one size of screen. At any other it is stretched, which is slower."""

    def __init__(
        self, canvas: Canvas, camera: Camera, land: LandTexture, theme: Theme, sheet: Image.Image
    ) -> None:
        self._canvas, self._camera, self._land, ctx = canvas, camera, land, canvas.ctx
        self._smoke = () if land.roofed else theme.smoke
        self._screen, self._scale = canvas.screen, self._unit
        heavens = sky(theme, canvas.screen, roofed=land.roofed)
        size = math.ceil(SKY.width * self._scale), math.ceil(SKY.height * self._scale)
        lay_across(heavens, SKY.cut(sheet).resize(size, Image.Resampling.BILINEAR), 0)
        self._sky = cut_out(ctx, heavens)
        self._clouds = cut_out(ctx, CLOUDS.cut(sheet), self._scale)
        self._ranges = {name: cut_out(ctx, strip.cut(sheet), self._scale) for name, strip in RANGES.items()}
        self._solid_from = {cutout: cutout.cells.solid_from() for cutout in self._ranges.values()}
        self._kept = surface(ctx, *canvas.screen)
        self._kept_view: Hashable = None
        self._last_view: Hashable = None

    @property
    def _unit(self) -> float:
        """Pixels of the screen to one of the picture. The interface's own scale has no say in it."""
        width, height = self._canvas.screen
        return min(width / USUAL_PAGE[0], height / USUAL_PAGE[1])

    def draw(self, showing: Rect, wind: Wind, time: float) -> None:
        """Only within `showing`, and only where the land will not hide it."""
        canvas, camera, unit = self._canvas, self._camera, self._unit
        cover = self._land.cover(camera.transform)
        aside = camera.map_size[0] / 2 - camera.x
        # The view's height is taken at life size, so that zooming does not heave the horizon.
        sunk = _SINK * max(camera.floor + _USUAL_SEA - camera.y - canvas.page.height / 2, 0)
        ranges = {
            name: self._place(aside * pace, canvas.screen[1] / unit - RANGES[name].height + sunk * pace)
            for name, pace in _PARALLAX.items()
        }
        layers = [(self._ranges[name], place) for name, place in ranges.items()]
        if self._land.roofed:
            roof = camera.transform.y / unit
            hung = max(roof, roof * _SINK * _STALACTITE_PARALLAX)
            layers.append((self._clouds, self._place(aside * _STALACTITE_PARALLAX, hung)))
        self._draw_still(layers, showing)
        if not self._land.roofed:
            # Clouds creep, and would be seen to step on whole pixels.
            crept = (aside * _CLOUD_PARALLAX + wind.drift * _CLOUD_SPEED) * unit
            drifting = self._place(0, sunk * _CLOUD_PARALLAX)._replace(x=crept)
            self._clouds.draw(canvas, drifting, repeat=True, within=showing, cover=cover)
        for smoke in self._smoke:
            x, y, _ = ranges[smoke.range]
            self._draw_smoke(smoke, x / unit + smoke.x, y / unit + smoke.y, wind, time)

    def _place(self, aside: float, top: float) -> Transform:
        unit = self._unit
        left = self._canvas.screen[0] / 2 + (aside - SKY.width / 2) * unit
        return Transform(round(left), math.ceil(top * unit - 0.01), unit / self._scale)

    def _draw_still(self, layers: list[tuple[Cutout, Transform]], showing: Rect) -> None:
        """All that moves only with the camera. While that rests, the last frame's picture serves again."""
        canvas, transform, (width, height) = self._canvas, self._camera.transform, self._canvas.screen
        canvas.flush()
        screen, whole = canvas.ctx.active_framebuffer, [[0, height, width, 0, 0, 0, width, height]]
        view = (
            *layers,
            transform,
            round(showing.bottom),
            canvas.screen,
            screen.scissor,
            self._land.cells.changes,
        )
        if view == self._kept_view:
            copy_boxes(self._kept, screen, whole)
            return
        stretch = max(width / self._screen[0], height / self._screen[1])
        self._sky.draw(
            canvas, Transform(0, 0, stretch), within=self._left_by(layers, Rect(0, 0, width, height))
        )
        for nearer, (cutout, place) in enumerate(layers, 1):
            seen = self._left_by(layers[nearer:], showing)
            cutout.draw(canvas, place, repeat=True, within=seen, cover=self._land.cover(transform))
        if view == self._last_view and canvas.screen == self._screen:
            copy_boxes(screen, self._kept, whole)
            self._kept_view = view
        self._last_view = view

    def _left_by(self, layers: list[tuple[Cutout, Transform]], area: Rect) -> Rect:
        """The part of an area that lies above where any of these ranges hides everything."""
        bottom = area.bottom
        for cutout, (_, y, scale) in layers:
            if cutout in self._solid_from:
                bottom = min(bottom, y + self._solid_from[cutout] * scale + 1)
        return area._replace(height=bottom - area.y)

    def _draw_smoke(self, smoke: Smoke, x: float, y: float, wind: Wind, time: float) -> None:
        """A plume of puffs that leans with the wind, over each repeat of its chimney."""
        canvas, size, reach = self._canvas, smoke.size, 8 * smoke.size
        young, old = map(tint, smoke.colours)
        canvas.use(Transform(0, 0, self._unit))
        newest, part = divmod(time * _PUFFS / _PUFF_SECONDS, 1)
        for chimney in np.arange(
            (x + reach) % SKY.width - reach, canvas.screen[0] / self._unit + reach, SKY.width
        ).tolist():
            for index in reversed(range(_PUFFS)):
                age, whim = (index + part) / _PUFFS, math.sin((newest - index) * 2.4)
                colour = faded(mixed(young, old, min(age * 2.2, 1)), min(age * 12, (1 - age) * 2.4))
                lean = (wind.strength * 6 * age * age + whim * (0.15 + 0.7 * age)) * size
                radius = size * (0.36 + 0.6 * age) * (1 + 0.15 * math.sin((newest - index) * 1.7))
                canvas.disc(chimney + lean, y - size * (0.2 + 4.4 * age), radius, colour)
