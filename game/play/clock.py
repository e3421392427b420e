"""When a live match's ticks are played: stopped, at its usual pace, or fast-forwarded."""

import time
from collections.abc import Callable, Iterator

from game.engine.fixed import TICK_RATE
from game.play.session import Session
from game.rules import Command

FAST_FORWARD = 8  # times as fast, if the computer can
_BUDGET = 0.5  # the share of a frame that extra ticks may take


class MatchClock:
    """A screen says what its player would like, and the clock decides.

    This one serves a single machine, so it grants every wish. A shared match needs one that does not.
    """

    def __init__(self, session: Session) -> None:
        self.session = session
        self.wants_pause = self.wants_speed = False

    @property
    def is_stopped(self) -> bool:
        return self.wants_pause

    @property
    def is_waiting(self) -> bool:
        """For someone who is not at this screen to finish their turn."""
        return not (self.session.is_human_turn or self.session.is_over)

    @property
    def is_fast(self) -> bool:
        return self.wants_speed and self.is_waiting and not self.is_stopped

    def tick(self, controls: Callable[[], Command]) -> Command | None:
        """Play a tick, if the clock is running, and return its Command. Only then are the controls read."""
        return None if self.is_stopped else self.session.step(controls())

    def extra_ticks(self, seconds: float) -> Iterator[None]:
        """Yields for each that a frame of this length has time for. None of a human's turn is lost."""
        deadline = time.thread_time() + _BUDGET * min(seconds, 2 / TICK_RATE)
        for _ in range(round((FAST_FORWARD - 1) * seconds * TICK_RATE)):
            if not self.is_fast or time.thread_time() > deadline:
                return
            yield
