"""All that is not an actor, from the sky at the back to the sea in front."""

import math
from functools import cached_property
from typing import NamedTuple

from PIL import Image

from game.terrain import Layout
from game.terrain.painting.sheet import MOTES, read_cave, read_sheet, sky
from game.terrain.painting.textures import TILE, rock_tile
from game.terrain.theme import OUTLINE, load_theme
from game.view.camera import Camera
from game.view.gl.canvas import Canvas, Rect, Transform
from game.view.gl.cutout import Cutout, cut_out
from game.view.palette import INK
from game.view.scenery.backdrop import Backdrop
from game.view.scenery.land_texture import LandTexture
from game.view.scenery.sea import Sea
from game.view.scenery.weather import CAVE_WEATHER, Motes, Wind

_SETTLING_FRAMES = 8  # the pictures are stretched, and not remade, until the window keeps a size this long


class _Layers(NamedTuple):
    size: tuple[object, ...]
    backdrop: Backdrop
    motes: Motes
    sea: Sea


class Scenery:
    def __init__(self, canvas: Canvas, camera: Camera, land: LandTexture, layout: Layout) -> None:
        self._canvas, self._camera, self._land = canvas, camera, land
        self._theme, self._walled = load_theme(layout.theme), layout.walled
        self._wind = Wind()
        self._layers: _Layers | None = None
        self._last_size: tuple[object, ...] = ()
        self._steady_frames = 0

    def blow(self, wind: float, time: float) -> None:
        self._wind.blow(wind, time)

    def draw_land(self, water: float, time: float, *, plain: bool = False) -> None:
        """Everything behind the actors. A `plain` sky has nothing in it, and ends where the map does."""
        canvas, transform = self._canvas, self._camera.transform
        if plain:
            x, y, scale = transform
            showing = Rect(x, y, self._land.width * scale, self._land.height * scale)
            stretched = Transform(0, 0, max(canvas.screen[1] / self._plain_sky.height, 1))
            self._plain_sky.draw(canvas, stretched, repeat=True, within=showing)
        else:
            _, backdrop, motes, sea = self._fitted_layers()
            showing = self._open_space(sea.hides(water))
            backdrop.draw(showing, self._wind, time)
            motes.draw(self._camera, self._wind, time)
            sea.draw_behind(water, self._wind, time, self._land.cover(transform))
        self._land.show(canvas, transform, showing)
        canvas.use(transform)
        if not plain:
            self._draw_walls(showing)

    def draw_water(self, water: float, time: float) -> None:
        """The sea, in front of whatever has sunk."""
        assert self._layers, "draw_land comes first"
        self._layers.sea.draw_in_front(water, self._wind, time)

    def _fitted_layers(self) -> _Layers:
        canvas, theme, roofed = self._canvas, self._theme, self._land.roofed
        size = canvas.screen, canvas.page_transform
        self._steady_frames = self._steady_frames + 1 if size == self._last_size else 0
        self._last_size = size
        if not self._layers or (self._layers.size != size and self._steady_frames >= _SETTLING_FRAMES):
            self._layers = None
            canvas.ctx.gc()  # frees the last match's pictures, and this one's at its old size
            sheet = read_sheet(theme)
            read_sheet.cache_clear()
            sea = Sea(canvas, self._camera, theme, sheet)
            if roofed:
                del sheet  # two at once would set the peak of a match's memory
                sheet = read_cave(theme)
            motes = Motes(canvas, CAVE_WEATHER if roofed else theme.weather, MOTES.cut(sheet))
            self._layers = _Layers(size, Backdrop(canvas, self._camera, self._land, theme, sheet), motes, sea)
        return self._layers

    @cached_property
    def _plain_sky(self) -> Cutout:
        picture = sky(self._theme, (256, self._canvas.screen[1]), roofed=self._land.roofed)
        return cut_out(self._canvas.ctx, picture)

    @cached_property
    def _masonry(self) -> Cutout:
        stone = Image.fromarray(rock_tile(self._theme))
        return cut_out(self._canvas.ctx, Image.blend(stone, Image.new("RGBA", stone.size, OUTLINE), 0.45))

    def _open_space(self, bottom: float) -> Rect:
        """The part of the screen that is inside any walls and under any roof."""
        (x, y, scale), width = self._camera.transform, self._canvas.screen[0]
        left, right = (max(x, 0), min(x + self._land.width * scale, width)) if self._walled else (0, width)
        top = max(y, 0) if self._land.roofed else 0
        return Rect(left, top, right - left, bottom - top)

    def _draw_walls(self, space: Rect) -> None:
        canvas, (x, y, scale), (width, height) = self._canvas, self._camera.transform, self._canvas.screen
        course = TILE * scale
        for part in (
            Rect(0, 0, width, space.y),
            Rect(0, space.y, space.x, space.height),
            Rect(space.right, space.y, width - space.right, space.height),
        ):
            if part.width > 0 and part.height > 0:
                for row in range(math.floor((part.y - y) / course), math.ceil((part.bottom - y) / course)):
                    self._masonry.draw(
                        canvas, Transform(x, y + row * course, scale), repeat=True, within=part
                    )
        if self._walled:
            for edge in (-2, self._land.width):
                canvas.box(Rect(edge, (space.y - y) / scale, 2, height / scale), INK)
