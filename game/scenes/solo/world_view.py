"""The world map as it stands for this player: the stops, their stars, and the squad on the road."""

import math
from collections import deque

from game.play.missions.progress import Progress
from game.play.missions.story import ACT_SIZE, Stop, road, story
from game.rules import Team
from game.scenes.solo import cards
from game.ui import skin
from game.view.gl import sprites
from game.view.gl.canvas import Canvas, Rect, Transform
from game.view.palette import GOLD, INK, MUTED, WHITE, faded, mixed, tint
from game.view.world.portrait import draw_worm
from game.view.world_map import WorldPicture

_STROLL = 150  # units a second
_HASTE = 0.22  # and faster by this for each point of the road that is left
_GLIDE = 7  # of the camera, a second
_GAP = 27  # between the worm and the Siva at its heel


class WorldView:
    def __init__(self, canvas: Canvas, progress: Progress, hero: Team, start: str, act: int) -> None:
        self._canvas, self._progress, self._hero = canvas, progress, hero
        self._picture, self._open = WorldPicture(canvas), story().open_keys(progress.won)
        self._bound_for, self._marker, self._facing = start, complex(*story().stops[start].at), 1
        self._trail = deque[tuple[float, float]]()
        self._pan, self._clock = float(act), 0.0
        self._place = Transform(0, 0, 1)  # from the map to the page

    def close(self) -> None:
        self._picture.close()

    def walk_to(self, key: str) -> None:
        if key in self._open:
            self._trail += story().way(self._bound_for, key, self._open)
            self._bound_for = key

    def update(self, seconds: float, act: int) -> None:
        self._clock += seconds
        self._pan = act + (self._pan - act) * math.exp(-_GLIDE * seconds)
        stride = _STROLL * (1 + _HASTE * len(self._trail) / 4) * seconds
        while self._trail and stride > 0:
            step = complex(*self._trail[0]) - self._marker
            self._facing = 1 if step.real > 0.5 else -1 if step.real < -0.5 else self._facing
            if abs(step) <= stride:
                self._trail.popleft()
            self._marker += step * min(stride / (abs(step) or 1), 1)
            stride -= abs(step)

    def rect_of(self, stop: Stop) -> Rect:
        """On the page, with its landmark."""
        (x, y), scale = self._on_page(*stop.at), self._place.scale
        return Rect(x - 50 * scale, y - 95 * scale, 100 * scale, 125 * scale)

    def _on_page(self, x: float, y: float) -> tuple[float, float]:
        return self._place.x + x * self._place.scale, self._place.y + y * self._place.scale

    def draw(self, room: Rect, chosen: str) -> None:
        canvas, (width, height) = self._canvas, ACT_SIZE
        scale, pixel = min(room.width / width, room.height / height), canvas.page_transform.scale
        middle = room.centre[0] - (self._pan + 0.5) * width * scale, room.centre[1] - height / 2 * scale
        x, y = (round(part * pixel) for part in middle)
        self._place = Transform(x / pixel, y / pixel, scale)
        self._picture.draw(on_screen := Transform(x, y, scale * pixel))
        canvas.use(on_screen)
        shown = [stop for stop in story().stops.values() if self.rect_of(stop).grown(200).overlaps(room)]
        for stop in shown:
            self._draw_footsteps(stop)
        for stop in shown:
            self._draw_stop(stop, is_chosen=stop.key == chosen)
        self._draw_squad()
        canvas.use(canvas.page_transform)

    def _draw_footsteps(self, stop: Stop) -> None:
        """On each road that a win has opened."""
        for key in self._progress.won.intersection(stop.after):
            for x, y in road(story().stops[key], stop)[2:-2:2]:
                self._canvas.disc(x, y, 3, skin.CORAL)

    def _draw_stop(self, stop: Stop, *, is_chosen: bool) -> None:
        canvas, (x, y), stars = self._canvas, stop.at, self._progress.stars_of(stop.key)
        radius, is_open = 20 if stop.boss else 16, stop.key in self._open
        colour = skin.GREEN if stars else skin.CORAL if stop.boss else skin.ORANGE
        colour = colour if is_open else mixed(skin.SLATE, colour, 0.3 * stop.boss)
        if is_open and not stars:
            swell = self._clock * 0.8 % 1
            canvas.disc(x, y, radius + 16 * swell, faded(WHITE, 1 - swell), 3)
        if is_chosen:
            canvas.disc(x, y + 1, radius + 9, INK)
            canvas.disc(x, y + 1, radius + 7, GOLD)
        canvas.disc(x, y + 1.5, radius + 3, INK)
        canvas.disc(x, y + 2.5, radius - 0.5, mixed(colour, INK, 0.4))
        canvas.disc(x, y - 0.5, radius, colour)
        icon = "ui/skull" if stop.boss else "ui/tick" if stars else "ui/flag" if is_open else "ui/lock"
        canvas.sprite(icon, x, y - 1, scale=radius / 19, tint=WHITE if is_open else MUTED)
        if stars:
            canvas.box(Rect.around(x, y + radius + 12, 62, 22), INK, 11)
            cards.draw_stars(canvas, stars, x, y + radius + 12, 0.45, skin.SLATE)

    def _draw_squad(self) -> None:
        canvas, x, y, facing = self._canvas, self._marker.real, self._marker.imag + 3, self._facing
        if story().pet.joins in self._progress.won:
            pose = "shiba/run" if self._trail else "shiba/idle"
            canvas.sprite(pose, x - facing * (_GAP + 10), y + 4, age=self._clock, facing=facing, scale=0.95)
        pose = "worm/walk" if self._trail else "worm/idle"
        frame, colour = sprites.animations()[pose].index(self._clock), tint(self._hero.colour)
        draw_worm(canvas, pose, frame, x, y, colour, self._hero.hat_of(0), facing=facing, scale=1.15)
