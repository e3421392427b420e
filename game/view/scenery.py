"""The sky, the hills, the land and the sea."""

import math
from array import array
from collections.abc import Iterable
from functools import cache

import numpy as np
from arcade.gl import BufferDescription, Program
from numpy.typing import NDArray

from game.terrain import Layout
from game.terrain.theme import load_theme
from game.view.camera import Camera
from game.view.canvas import Canvas, Rect
from game.view.land_texture import LandTexture
from game.view.palette import INK, WHITE, faded, mixed, tint

_OPAQUE_DEPTH = 70  # below this the sea hides the land, which is then not drawn
_WAVE_HEIGHT = 10
_LAND_UNIT, _SKYLINE_UNIT = 1, 2
_PARALLAX = np.array([0.12, 0.24, 0.42])
_PERIOD = 4096  # the hills repeat after this many pixels
# Across and down the sky as shares, size, and how much it moves with the camera.
_CLOUDS = (
    (0.08, 0.17, 1.0, 0.2),
    (0.33, 0.3, 0.7, 0.1),
    (0.5, 0.1, 0.8, 0.14),
    (0.72, 0.27, 0.95, 0.18),
    (0.9, 0.08, 0.6, 0.08),
)
_MOTES = 14


@cache
def _ranges() -> NDArray[np.float64]:
    """How high three ranges stand over the sea: peaks, downs, and a wooded ridge."""
    turn = np.arange(_PERIOD) * (math.tau / _PERIOD)

    def peaks(count: int, shift: float) -> NDArray[np.float64]:
        return np.asarray(np.arcsin(0.985 * np.sin(count * turn + shift)))

    far = 300 + 52 * peaks(5, 1) + 30 * peaks(11, 0) + 8 * peaks(31, 2) + 2 * peaks(83, 1)
    middle = 185 + 34 * np.sin(6 * turn + 2) + 18 * np.sin(13 * turn) + 5 * np.sin(29 * turn)
    trees = 13 * np.abs(np.sin(61 * turn + 2 * np.sin(17 * turn))) ** 0.7
    return np.stack([far, middle, 88 + 22 * np.sin(7 * turn) + 12 * np.sin(16 * turn + 1) + trees])


def _vec3(values: Iterable[float]) -> str:
    x, y, z, *_ = values
    return f"vec3({x:.4f}, {y:.4f}, {z:.4f})"


class Scenery:
    def __init__(self, canvas: Canvas, camera: Camera, land: LandTexture, layout: Layout) -> None:
        theme, self._walled = load_theme(layout.theme), layout.walled
        self._canvas, self._camera, self._land, self._theme = canvas, camera, land, theme
        ctx = canvas.ctx
        corners = ctx.buffer(data=array("f", [0, 0, 1, 0, 0, 1, 1, 1]))
        self._band = ctx.geometry([BufferDescription(corners, "2f", ["in_corner"])], mode=ctx.TRIANGLE_STRIP)
        self._skyline = ctx.texture((1, 1))
        far, middle, near = (_vec3(tint(colour)) for colour in theme.hills)
        relief = _vec3(np.ptp(_ranges(), axis=1))
        hills = canvas.program("world", "world", HILLS=1, FAR=far, MIDDLE=middle, NEAR=near, RELIEF=relief)
        hills["skyline"] = _SKYLINE_UNIT
        self._passes = canvas.program("world", "world"), hills  # above the hills, and among them
        for program in self._passes:
            program["land"] = _LAND_UNIT
        # Clouds are white under a bright sky, and take on the colour of a dark one.
        horizon = tint(theme.sky[1])
        self._daylight = mixed(horizon, WHITE, min(sum(horizon[:3]) / 2.4, 1) ** 2)
        self._time = self._drift = 0.0  # how far the wind has blown things

    def blow(self, wind: float, time: float) -> None:
        """The wind follows the match's time, forward or back, but not across a jump."""
        if abs(time - self._time) < 0.5:
            self._drift += wind * (time - self._time)
        self._time = time

    def draw_land(self, water: float, time: float, *, plain: bool = False) -> None:
        """Everything behind the actors. A `plain` sky has no hills or clouds in it."""
        canvas, transform = self._canvas, self._camera.transform
        canvas.flush()
        height = canvas.screen[1]
        sea = water * transform.scale + transform.y
        bottom = min(math.ceil(sea + _OPAQUE_DEPTH * transform.scale), height)
        self._write_skyline()
        unit, usual_sea = canvas.page_transform.scale, height - 100 * canvas.page_transform.scale
        tops = usual_sea + (sea - usual_sea) * _PARALLAX - _ranges().max(axis=1) * unit
        mapping = self._land.use(_LAND_UNIT, transform)
        canvas.ctx.disable(canvas.ctx.BLEND)
        hills_top = bottom if plain else min(max(int(tops.min()), 0), bottom)
        for program, rows in zip(self._passes, ((0, hills_top), (hills_top, bottom)), strict=True):
            program["land_from_screen"] = mapping
            program["sky_top"], program["sky_bottom"] = (tint(colour)[:3] for colour in self._theme.sky)
            program.set_uniform_safe("hill_tops", tuple(tops))
            program.set_uniform_safe("page_scale", unit)
            self._draw_band(program, rows)

        behind = canvas.program("quads", "quads", BEHIND_LAND=1)
        behind["land"], behind["land_from_screen"] = _LAND_UNIT, mapping
        canvas.use(canvas.page_transform, behind)
        if not plain:
            self._draw_sky(time)
        canvas.use(transform)
        if self._walled:
            self._draw_walls()

    def _draw_walls(self) -> None:
        view, width, stone = self._camera.in_view.grown(20), self._camera.map_size[0], tint(self._theme.rock)
        for edge, beyond in ((0, view.x), (width, view.right)):
            if view.x < edge < view.right:
                wall = Rect(min(edge, beyond), view.y, abs(beyond - edge), view.height)
                self._canvas.box(wall, mixed(stone, INK, 0.6))
                self._canvas.box(Rect(edge - 10 * (not edge), view.y, 10, view.height), stone)
                self._canvas.box(Rect(edge - 2 * (not edge), view.y, 2, view.height), INK)

    def _write_skyline(self) -> None:
        """For each column of the screen, how far each range of hills dips under its highest point."""
        canvas, width = self._canvas, self._canvas.screen[0]
        if self._skyline.width != width:
            nearest, clamp = canvas.ctx.NEAREST, canvas.ctx.CLAMP_TO_EDGE
            self._skyline = canvas.ctx.texture(
                (width, 1), filter=(nearest, nearest), wrap_x=clamp, wrap_y=clamp
            )
        across = (np.arange(width) - width / 2) / canvas.page_transform.scale
        dips = np.zeros((width, 4), dtype=np.uint8)
        for layer, (parallax, heights) in enumerate(zip(_PARALLAX, _ranges(), strict=True)):
            columns = np.floor(across + self._camera.x * parallax).astype(np.int64)
            dips[:, layer] = (heights.max() - heights.take(columns, mode="wrap")) * (255 / np.ptp(heights))
        self._skyline.write(dips.tobytes())
        self._skyline.use(_SKYLINE_UNIT)

    def _draw_sky(self, time: float) -> None:
        canvas, camera, page = self._canvas, self._camera, self._canvas.page
        lift = (camera.floor - camera.y - 260) * 0.06
        canvas.sprite(
            "sky/sun", page.width * 0.84 - (camera.x - camera.map_size[0] / 2) * 0.02, 110 + lift / 3
        )
        span = page.width + 240
        for index, (across, down, size, parallax) in enumerate(_CLOUDS):
            x = (across * span + (self._drift * 0.9 + time * 14 - camera.x) * parallax) % span - 120
            y = down * page.height + lift
            canvas.sprite(
                "sky/cloud", x, y, frame=index, scale=size, tint=faded(self._daylight, 0.45 + size / 2)
            )
        colour = tint(self._theme.motes, 0.9)
        for index in range(_MOTES):
            pace = 0.7 + index * 0.37 % 0.6
            x = (
                index * 397 + self._drift * 2.6 * pace - camera.x * 0.8 + 14 * math.sin(time + index)
            ) % span - 120
            y = (index * 233 + time * 30 * pace - camera.y * 0.8) % (page.height + 20) - 10
            canvas.sprite(
                "sky/leaf", x, y, scale=pace * 1.2, angle=time * 90 * pace + index * 50, tint=colour
            )

    def draw_water(self, water: float, time: float) -> None:
        """The sea, in front of whatever has sunk."""
        canvas, transform = self._canvas, self._camera.transform
        canvas.flush()
        top = (water - _WAVE_HEIGHT) * transform.scale + transform.y
        if top >= canvas.screen[1]:
            return
        program = canvas.program("water", "water")
        program["transform"], program["surface"], program["time"] = transform, water, time % 3600
        program["opaque_depth"] = _OPAQUE_DEPTH - 2
        program["shallow"], program["deep"] = (tint(colour)[:3] for colour in self._theme.water)
        canvas.ctx.enable(canvas.ctx.BLEND)
        self._draw_band(program, (max(top, 0), canvas.screen[1]))

    def _draw_band(self, program: Program, rows: tuple[float, float]) -> None:
        program["screen"], program["rows"] = self._canvas.screen, rows
        self._band.render(program)
