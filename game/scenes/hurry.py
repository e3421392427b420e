"""Running a bot's turn faster, for as long as the player asks."""

import time
from collections.abc import Iterator

from game.engine.fixed import TICK_RATE
from game.scenes.input import Input
from game.view.canvas import Rect

SPEED = 8  # times as fast, if the computer can
_BUDGET = 0.5  # the share of a frame that extra ticks may take


class Hurry:
    def __init__(self, controls: Input) -> None:
        self._input = controls
        self.button: Rect | None = None  # for the mouse to hold
        self.is_on = False

    def listen(self, *, enabled: bool) -> None:
        controls = self._input
        is_on_button = self.button is not None and self.button.contains(*controls.pressed_at)
        by_mouse = is_on_button and controls.is_held("MOUSE_LEFT")
        self.is_on = enabled and (by_mouse or controls.is_held(*controls.keys.fast_forward))

    def extra_ticks(self, seconds: float) -> Iterator[None]:
        """Yields for each that a frame of this length has time for."""
        deadline = time.thread_time() + _BUDGET * min(seconds, 2 / TICK_RATE)
        for _ in range(round((SPEED - 1) * seconds * TICK_RATE) if self.is_on else 0):
            yield
            if time.thread_time() > deadline:
                return
