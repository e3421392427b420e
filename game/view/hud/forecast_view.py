"""Whom each Siva would go for, and what a treat or a whistle in hand would do."""

import math

from game.rules.frame import Forecast
from game.view.camera import Camera
from game.view.cast import Cast
from game.view.gl.canvas import Canvas
from game.view.palette import DANGER, GOLD, INK, WHITE, Tint, faded
from game.view.world.figures import Figure

_PAW_STEP, _CHEVRON_STEP = 38, 26  # on the page
_THERE = 130  # one this near the treat needs no trail to it
_LONGEST = 3000
_MIDDLE = 18  # of a body, above its feet

Place = tuple[float, float]


class ForecastView:
    def __init__(self, canvas: Canvas, camera: Camera, cast: Cast) -> None:
        self._canvas, self._camera, self._cast = canvas, camera, cast

    def draw_intents(self, figures: dict[int, Figure], now: float) -> None:
        """Chevrons that march from each angry Siva to its worm."""
        for siva in figures.values():
            if prey := figures.get(siva.thing.target):
                self._chevrons(self._place(siva), self._place(prey), DANGER, now)

    def draw(self, forecast: Forecast, figures: dict[int, Figure], now: float) -> None:
        friends = {harm.worm for harm in forecast.harms if harm.is_friend}
        for siva_id, worm_id in forecast.prey:
            if not ((siva := figures.get(siva_id)) and (worm := figures.get(worm_id))):
                continue
            if not forecast.call:
                self._paws(self._place(siva), self._place(worm), self._cast.colour(worm.thing.team), now)
            elif forecast.call == "whistle" and siva_id in forecast.pack:
                self._chevrons(
                    self._place(siva), self._place(worm), DANGER if worm_id in friends else GOLD, now
                )
        if forecast.place:
            self._call(forecast, self._camera.to_page(*forecast.place), figures, now)

    def _call(self, forecast: Forecast, centre: Place, figures: dict[int, Figure], now: float) -> None:
        canvas, radius = self._canvas, forecast.reach * self._camera.zoom
        colour = (
            DANGER if any(harm.is_friend for harm in forecast.harms) else GOLD if forecast.pack else WHITE
        )
        canvas.ring(*centre, radius + 1.5, faded(INK, 0.45), 6)
        canvas.ring(*centre, radius, colour, 3)
        for siva in filter(None, map(figures.get, forecast.pack)):
            x, y = self._place(siva)
            sign = "fx/anger" if forecast.call == "whistle" else "fx/heart"
            canvas.sprite(sign, x, y - 26 * self._camera.zoom - 6, scale=1.3 + 0.15 * math.sin(now / 6))
            if forecast.call == "treat" and math.dist((x, y), centre) > _THERE:
                self._chevrons((x, y), centre, colour, now)

    def _place(self, figure: Figure) -> Place:
        return self._camera.to_page(figure.x, figure.y - _MIDDLE)

    def _chevrons(self, start: Place, end: Place, colour: Tint, now: float) -> None:
        (x0, y0), (x1, y1), canvas = start, end, self._canvas
        distance, angle = math.hypot(x1 - x0, y1 - y0), math.degrees(math.atan2(y1 - y0, x1 - x0))
        for step in range(
            int(24 + now * 1.2 % _CHEVRON_STEP), min(int(distance) - 26, _LONGEST), _CHEVRON_STEP
        ):
            x, y = x0 + (x1 - x0) * step / distance, y0 + (y1 - y0) * step / distance
            canvas.sprite("ui/chevron", x, y + 1, scale=0.75, angle=angle, tint=faded(INK, 0.7))
            canvas.sprite("ui/chevron", x, y, scale=0.6, angle=angle, tint=colour)

    def _paws(self, start: Place, end: Place, colour: Tint, now: float) -> None:
        """In its worm's colour, and bowed so as not to be lost on level ground."""
        (x0, y0), (x1, y1), canvas = start, end, self._canvas
        if not canvas.page.contains(x0, y0):
            return
        distance, angle = math.hypot(x1 - x0, y1 - y0), math.degrees(math.atan2(y1 - y0, x1 - x0)) + 90
        shadow, bow = faded(WHITE, 0.9), min(distance / 2, 110)
        for step in range(int(16 + now * 0.3 % _PAW_STEP), min(int(distance) - 8, _LONGEST), _PAW_STEP):
            part = step / distance
            x, y = x0 + (x1 - x0) * part, y0 + (y1 - y0) * part - bow * part * (1 - part)
            canvas.sprite("ui/paw", x, y, scale=0.6, angle=angle, tint=shadow)
            canvas.sprite("ui/paw", x, y, scale=0.46, angle=angle, tint=colour)
