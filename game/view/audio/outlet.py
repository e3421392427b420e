"""Where a speaker's sound goes, and by whose clock."""

import time
from collections.abc import Callable
from typing import NamedTuple, Protocol

from game.view.audio.samples import Channel

Read = Callable[[int], bytes]  # up to that many bytes of mono samples
Sides = tuple[float, float]  # the gain on the left and on the right


class Stream(Protocol):
    has_started: bool

    def play(self) -> None: ...

    def set_volume(self, level: float) -> None: ...

    def close(self) -> None: ...


class Outlet(NamedTuple):
    now: Callable[[], float]  # in seconds
    open: Callable[[Read, Sides, float], Stream]  # the last is the pitch


DEVICE = Outlet(time.monotonic, Channel)
