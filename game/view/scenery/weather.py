"""The wind, and what it blows about."""

import math

import numpy as np
from arcade.gl import BufferDescription
from PIL import Image

from game.terrain.theme import Weather
from game.view.camera import Camera
from game.view.gl.canvas import Canvas

CAVE_WEATHER = Weather(count=70, size=13, fall=9, blown=170, sway=14, spin=0.1)
_STRONGEST = 100
_TURN_RATE = 2.5  # a second: a new wind gets up, and does not snap round
_PARALLAX = 0.7
_USUAL_AREA = 1280 * 720
_MOST_MOTES = 1000


class Wind:
    """It follows the match's time, forward or back, but not across a jump."""

    def __init__(self) -> None:
        self.strength = 0.0  # from -1 to 1
        self.drift = 0.0  # the sum of its strength over time
        self._time = -math.inf

    def blow(self, wind: float, time: float) -> None:
        passed, self._time = time - self._time, time
        self.strength += (wind / _STRONGEST - self.strength) * (1 - math.exp(-_TURN_RATE * abs(passed)))
        if abs(passed) < 0.5:
            self.drift += self.strength * passed


class Motes:
    """Leaves, snow, rain and the like, all in one draw call."""

    def __init__(self, canvas: Canvas, weather: Weather, pictures: Image.Image) -> None:
        self._canvas, self._weather, ctx = canvas, weather, canvas.ctx
        self._texture = ctx.texture(pictures.size, data=pictures.convert("RGBa").tobytes())
        _, top, _, bottom = pictures.getbbox() or (0, 0, 0, 0)
        self._rows = max(top - 1, 0) / pictures.height, min((bottom + 1) / pictures.height, 1)
        dice = np.random.default_rng(1).random((_MOST_MOTES, 4), dtype=np.float32).repeat(6, axis=0)
        self._geometry = ctx.geometry([BufferDescription(ctx.buffer(data=dice.tobytes()), "4f", ["in_dice"])])

    def draw(self, camera: Camera, wind: Wind, time: float) -> None:
        canvas, weather, page = self._canvas, self._weather, self._canvas.page
        count = min(round(weather.count * page.width * page.height / _USUAL_AREA), _MOST_MOTES)
        if not count:
            return
        canvas.flush()
        program = canvas.program("weather", "weather")
        program["page"], program["time"] = (page.width, page.height), time
        program["travelled"] = (
            wind.drift * weather.blown - camera.x * _PARALLAX,
            time * weather.fall - camera.y * _PARALLAX,
        )
        program["velocity"] = wind.strength * weather.blown, weather.fall
        program["habit"], program["rows"] = (weather.size, weather.sway, weather.spin), self._rows
        self._texture.use(0)
        canvas.ctx.enable(canvas.ctx.BLEND)
        self._geometry.render(program, vertices=6 * count)
