"""What has happened in the last two seconds, and is still to be seen.

An effect is a function of its event and its age, and keeps no state. So it looks the same at any speed,
backwards, and after a jump in time.
"""

import math
import random
from collections import deque
from collections.abc import Callable, Iterator
from typing import NamedTuple

from msgspec import structs

from game.engine.fixed import TICK_RATE
from game.rules import Frame
from game.rules.events import Event, EventKind
from game.view.cast import Cast
from game.view.palette import Tint
from game.view.world.commentary import Comment, comment_on
from game.view.world.lines import LinePicker
from game.view.world.quips import Quip, quip_in

LIFETIME = 120  # ticks; every effect has ended by then
_MOST_LIVE = 300  # any more would only hide each other
_BEAT = 20  # ticks of slow motion
_COMBO = 45  # ticks
_JOLTS = {
    EventKind.BITE: 28,
    EventKind.KNOCK: 22,
    EventKind.TREMOR: 70,
}  # as the crater of a blast that shakes as much
_dice = random.Random(0)
_DICE = [(_dice.random(), _dice.random(), _dice.random()) for _ in range(251)]

LandColour = Callable[[int, int], Tint | None]


class VisualEffect(NamedTuple):
    tick: int
    event: Event
    wind: int
    debris: tuple[Tint, ...] = ()

    def rolls(self, count: int) -> Iterator[tuple[float, float, float]]:
        """Three random numbers for each particle, the same every time."""
        start = self.tick * 7 + self.event.x
        return (_DICE[(start + index) % len(_DICE)] for index in range(count))


class VisualEffects:
    def __init__(self, cast: Cast, land_colour: LandColour) -> None:
        self._cast, self._land_colour, self._lines = cast, land_colour, LinePicker()
        self.comment: Comment | None = None  # the latest
        self.live: deque[VisualEffect] = deque(maxlen=_MOST_LIVE)
        self._quips: list[Quip] = []
        self._kill: int | None = None  # the tick of the last

    def clear(self) -> None:
        self.live.clear()
        self._quips, self._kill, self.comment = [], None, None

    def observe(self, frame: Frame) -> Quip | None:
        """Returns the quip that begins in this Frame, if one does."""
        live, oldest = self.live, frame.tick - LIFETIME
        while live and live[0].tick <= oldest:
            live.popleft()
        for event in (self._totalled(event, frame) for event in frame.events[-_MOST_LIVE:]):
            if _kills(event, frame):
                self._kill = frame.tick
            if event.kind == EventKind.DEATH and event.y > frame.hud.water - 24:
                continue  # its splash shows that
            debris = (
                self._debris_colours(event)
                if event.kind in (EventKind.BLAST, EventKind.DIG, EventKind.DIRT)
                else ()
            )
            live.append(VisualEffect(frame.tick, event, frame.hud.wind, debris))
        self._quips = [quip for quip in self._quips if quip.tick > oldest]
        self.comment = comment_on(frame, self._cast, self._lines) or self.comment
        if quip := quip_in(frame, self._cast, self._lines):
            self._quips.append(quip)
        return quip

    def quips(self) -> list[Quip]:
        """The last words of the last two worms to speak."""
        latest: dict[int, Quip] = {}
        for quip in self._quips:
            latest.pop(quip.worm, None)
            latest[quip.worm] = quip
        return list(latest.values())[-2:]

    def _totalled(self, event: Event, frame: Frame) -> Event:
        """Quick hits on one victim, and all of a pack's, show as one number that grows."""
        tick, combo = frame.tick, LIFETIME if frame.hud.phase == "charge" else _COMBO
        for earlier in reversed(self.live) if event.kind in (EventKind.HURT, EventKind.SIVA_HIT) else ():
            last = earlier.event
            if tick - earlier.tick > combo:
                break
            if (last.kind, last.team, last.subject) == (event.kind, event.team, event.subject):
                self.live.remove(earlier)
                return structs.replace(event, amount=last.amount + event.amount)
        return event

    def _debris_colours(self, event: Event) -> tuple[Tint, ...]:
        reach = event.amount * 0.6
        spots = (
            (math.cos(turn * 2.4) * turn / 12, math.sin(turn * 2.4) * turn / 12) for turn in range(1, 20)
        )
        colours = (self._land_colour(int(event.x + x * reach), int(event.y + y * reach)) for x, y in spots)
        return tuple(filter(None, colours))

    def aged(self, now: float) -> list[tuple[VisualEffect, float]]:
        """Each effect, with its age in seconds."""
        showing = (effect for effect in self.live if now - effect.tick < LIFETIME)
        return [(effect, max(now - effect.tick, 0) / TICK_RATE) for effect in showing]

    def shake(self, now: float) -> tuple[float, float]:
        force = 0.0
        for effect in self.live:
            kind, left = effect.event.kind, 0.4 - max(now - effect.tick, 0) / TICK_RATE
            if left > 0:
                force += (
                    (effect.event.amount if kind == EventKind.BLAST else _JOLTS.get(kind, 0)) * left * left
                )
        force = min(force, 12)
        return force * math.sin(now * 1.9), force * math.cos(now * 2.7)

    def pace(self, tick: int) -> float:
        return 1.0 if self._kill is None else min(0.25 + 0.75 * ((tick - self._kill) / _BEAT) ** 2, 1)


def _kills(event: Event, frame: Frame) -> bool:
    """Whether it is a worm's end, or a blow that takes all the health that a worm shows."""
    if event.kind != EventKind.HURT:
        return event.kind == EventKind.DEATH
    return (victim := frame.worm(event.subject)) is not None and victim.health <= event.amount
