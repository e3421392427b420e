"""The smoke and streaks behind whatever flies."""

import math
from collections import deque
from typing import NamedTuple

from game.engine.fixed import TICK_RATE
from game.rules import Frame, Thing
from game.view.gl.canvas import Canvas
from game.view.palette import GOLD, SPIT, WHITE, faded, mixed, tint

_LIVES = {"smoke": 46, "none": 14, "tumble": 20, "streak": 9}  # in ticks, by the pose that leaves the trail
_LONGEST = max(_LIVES.values())
_STRIDE = 2  # ticks from one point of a trail to the next
_EXHAUST = [mixed(tint("#ff9a2e"), WHITE, min(age / 9, 1)) for age in range(_LONGEST)]


class _Stretch(NamedTuple):
    tick: int
    start: Thing
    end: Thing
    wind: int


class Trails:
    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self._stretches: deque[_Stretch] = deque()
        self._flying: dict[int, Thing] = {}

    def clear(self) -> None:
        self._stretches.clear()
        self._flying = {}

    def observe(self, frame: Frame) -> None:
        stretches = self._stretches
        while stretches and stretches[0].tick <= frame.tick - _LONGEST:
            stretches.popleft()
        flying = {thing.id: thing for thing in frame.things if thing.pose in _LIVES}
        for key, thing in flying.items():
            if thing.pose == "streak" or (frame.tick % _STRIDE == 0 and key in self._flying):
                stretches.append(_Stretch(frame.tick, self._flying.get(key, thing), thing, frame.hud.wind))
        if frame.tick % _STRIDE == 0:
            self._flying = flying

    def draw(self, now: float) -> None:
        canvas = self._canvas
        for tick, start, end, wind in self._stretches:
            age, pose = now - tick, end.pose
            left = 1 - max(age, 0) / (12 if end.look == "spit" else _LIVES[pose])
            if left <= 0:
                continue
            if pose == "streak":
                heading = math.radians(end.angle)
                tail = end.x - 44 * math.cos(heading) * end.facing, end.y + 44 * math.sin(heading)
                canvas.line(*tail, end.x, end.y, 2.5, faded(mixed(GOLD, WHITE, left), left))
            elif age < 0 or abs(end.x - start.x) + abs(end.y - start.y) < 6:
                continue  # it would be ahead of its shot, or is of a shot that only rolls
            elif pose == "tumble":
                canvas.sprite("fx/puff", start.x, start.y - 16, scale=0.5 * left, angle=tick * 50)
            elif pose == "none":
                canvas.line(start.x, start.y, end.x, end.y, 4.5 * left, WHITE)
            else:
                self._draw_smoke(tick, start, end, wind, age, left)

    def _draw_smoke(self, tick: int, start: Thing, end: Thing, wind: int, age: float, left: float) -> None:
        """A hot streak that cools into puffs. They shrink and do not fade, so overlaps do not show."""
        colour = SPIT if end.look == "spit" else _EXHAUST[int(age)]
        if age < 18:
            self._canvas.line(start.x, start.y, end.x, end.y, 7 * min(left, 1.1 - age / 18), colour)
        seconds, roll = age / TICK_RATE, tick * 0.309 % 1
        x, y = start.x + (wind * 0.2 + roll * 14 - 7) * seconds, start.y - 14 * roll * seconds
        size = (0.6 + 0.4 * roll) * min(0.2 + age / 16, 1) * left**0.5
        self._canvas.sprite("fx/puff", x, y, scale=size, angle=roll * 360 + age, tint=colour)
