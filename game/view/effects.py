"""Fireballs, debris, smoke and numbers.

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
from game.rules import Event, Frame
from game.view.canvas import Canvas
from game.view.cast import Cast
from game.view.palette import GOLD, WHITE, Tint, faded, mixed, tint
from game.view.sprites import first_known

LIFETIME = 100  # ticks; every effect has ended by then
_BEAT = 20  # ticks of slow motion
_COMBO = 45  # ticks
_SMOKE = tint("#8d8399")
_DUST = tint("#efe2cf")
_SPIT = tint("#9be564")
_SPRAY = tint("#d8f3ff")
_BANGS = ("launch", "gunshot", "rifle", "rattle", "mortar", "homing")  # by their sounds
_BLOWS = ("bat", "punch", "shove")
_GRAVITY = 620
_dice = random.Random(0)
_DICE = [(_dice.random(), _dice.random(), _dice.random()) for _ in range(251)]

LandColour = Callable[[int, int], Tint | None]


class Effect(NamedTuple):
    tick: int
    event: Event
    wind: int
    debris: tuple[Tint, ...] = ()

    def rolls(self, count: int) -> Iterator[tuple[float, float, float]]:
        """Three random numbers for each particle, the same every time."""
        start = self.tick * 7 + self.event.x
        return (_DICE[(start + index) % len(_DICE)] for index in range(count))


class Effects:
    def __init__(self, canvas: Canvas, cast: Cast, land_colour: LandColour) -> None:
        self._canvas, self._cast, self._land_colour = canvas, cast, land_colour
        self.live: deque[Effect] = deque()
        self._painters: dict[str, Callable[[Effect, float], None]] = {
            "blast": self._blast,
            "dig": self._dig,
            "trail": self._trail,
            "tracer": self._tracer,
            "fire": self._muzzle,
            "land": self._dust,
            "jump": self._dust,
            "poof": self._poof,
            "splash": self._splash,
            "splat": self._splat,
            "bite": self._bite,
            "knock": self._knock,
            "sparks": self._sparks,
            "flame": self._sparks,
            "dirt": self._dig,
            "hook": self._sparks,
            "miss": self._miss,
            "beam": self._beam,
            "plane": self._plane,
            "notes": self._notes,
            "hearts": self._hearts,
        }

    def observe(self, frame: Frame) -> None:
        live, wind = self.live, frame.hud.wind
        while live and live[0].tick <= frame.tick - LIFETIME:
            live.popleft()
        for event in frame.events:
            debris = self._debris_colours(event) if event.kind in ("blast", "dig", "dirt") else ()
            live.append(Effect(frame.tick, self._totalled(event, frame.tick), wind, debris))
        for thing in frame.things:
            if thing.pose == "streak":
                heading = thing.angle if thing.facing > 0 else 180 - thing.angle
                live.append(Effect(frame.tick, Event("tracer", thing.x, thing.y, heading), wind))
            elif thing.pose == "smoke" and frame.tick % 2:
                live.append(Effect(frame.tick, Event("trail", thing.x, thing.y, look=thing.look), wind))

    def _totalled(self, event: Event, tick: int) -> Event:
        """Quick hits on one victim show as one number that grows."""
        for earlier in reversed(self.live) if event.kind in ("hurt", "yelp") else ():
            last = earlier.event
            if tick - earlier.tick > _COMBO:
                break
            if (last.kind, last.team, last.look) == (event.kind, event.team, event.look):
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

    def aged(self, now: float) -> Iterator[tuple[Effect, float]]:
        return ((effect, max(now - effect.tick, 0) / TICK_RATE) for effect in self.live)

    def shake(self, now: float) -> tuple[float, float]:
        force = sum(
            e.event.amount * max(0.4 - age, 0) ** 2 for e, age in self.aged(now) if e.event.kind == "blast"
        )
        force = min(force, 12)
        return force * math.sin(now * 1.9), force * math.cos(now * 2.7)

    def pace(self, tick: int) -> float:
        kills = (effect.tick for effect in self.live if effect.event.kind == "death")
        return min(0.25 + 0.75 * ((tick - max(kills, default=-_BEAT)) / _BEAT) ** 2, 1)

    def draw(self, now: float) -> None:
        for effect, age in self.aged(now):
            if painter := self._painters.get(effect.event.kind):
                painter(effect, age)

    def _blast(self, effect: Effect, age: float) -> None:
        canvas, (x, y, radius) = self._canvas, (effect.event.x, effect.event.y, effect.event.amount)
        if 0.15 < age < 1.6:
            spread, left = 1 - math.exp(-age * 3), 1 - age / 1.6
            for a, b, c in effect.rolls(7):
                at_x = x + (a - 0.5) * radius * 1.7 * spread + effect.wind * age * age * 0.3
                at_y = y + (b - 0.6) * radius * spread - (18 + 26 * c) * age
                size = radius / 50 * (0.7 + c) * (0.5 + spread) * left**0.4
                canvas.sprite(
                    "fx/puff", at_x, at_y, scale=size, angle=a * 360, tint=faded(_SMOKE, left * 1.2)
                )
        if age < 0.5:
            canvas.sprite("fx/blast", x, y, age=age, scale=radius / 52)
        self._scatter(effect, age, "fx/spark", (GOLD, WHITE), 9, radius * 9, 0.55)
        self._scatter(
            effect, age, "fx/chunk", effect.debris, min(radius // 3, 2 * len(effect.debris)), radius * 7, 1.3
        )

    def _dig(self, effect: Effect, age: float) -> None:
        self._puffs(effect, age, 4, _DUST, effect.event.amount)
        self._scatter(effect, age, "fx/chunk", effect.debris, 6, 210, 0.8)
        self._scatter(effect, age, "fx/spark", (GOLD,), 4, 260, 0.25)

    def _scatter(
        self,
        effect: Effect,
        age: float,
        sprite: str,
        colours: tuple[Tint, ...],
        count: int,
        speed: float,
        life: float,
    ) -> None:
        """Bits that are flung up, and fall."""
        if age >= life or not colours:
            return
        size = min((life - age) * 5, 1)
        for index, (a, b, c) in enumerate(effect.rolls(count)):
            heading, pace = (a - 0.5) * 2.6, speed * (0.4 + 0.7 * b)
            x = effect.event.x + math.sin(heading) * pace * age
            y = effect.event.y - math.cos(heading) * pace * age + _GRAVITY * age * age / 2
            colour, spin = colours[index % len(colours)], (c - 0.5) * 900 * age
            self._canvas.sprite(
                sprite, x, y, frame=index, scale=(0.7 + 0.7 * c) * size, angle=spin, tint=colour
            )

    def _puffs(
        self, effect: Effect, age: float, count: int, colour: Tint, reach: float, drop: float = 0
    ) -> None:
        """A ring of smoke that opens and thins."""
        if (left := 1 - age / 0.5) <= 0:
            return
        for index, (a, b, _) in enumerate(effect.rolls(count)):
            turn, out = (index + a) * math.tau / count, reach * (1 - left**3)
            x, y = (
                effect.event.x + math.cos(turn) * out,
                effect.event.y + drop + math.sin(turn) * out * (0.2 if drop else 1),
            )
            self._canvas.sprite(
                "fx/puff", x, y, scale=(0.5 + b * 0.5) * reach / 24 * left**0.5, tint=faded(colour, left * 2)
            )

    def _trail(self, effect: Effect, age: float) -> None:
        life = 0.3 if effect.event.look == "spit" else 1.2
        if 0.02 < age < life:
            a, b, _ = next(effect.rolls(1))
            x, y = effect.event.x + (effect.wind * 0.14 + a * 8 - 4) * age, effect.event.y - 9 * b * age
            colour = _SPIT if effect.event.look == "spit" else mixed(GOLD, WHITE, min(age * 7, 1))
            size = 0.3 + 0.42 * age**0.5
            self._canvas.sprite(
                "fx/puff", x, y, scale=size, angle=a * 360, tint=faded(colour, 0.85 * (1 - age / life))
            )

    def _tracer(self, effect: Effect, age: float) -> None:
        if age < 0.15:
            x, y, heading = effect.event.x, effect.event.y, math.radians(effect.event.amount)
            tail = x - 44 * math.cos(heading), y + 44 * math.sin(heading)
            self._canvas.line(*tail, x, y, 2.5, faded(mixed(WHITE, GOLD, age * 6), 1 - age / 0.15))

    def _muzzle(self, effect: Effect, age: float) -> None:
        event, heading = effect.event, math.radians(effect.event.amount / 10)
        if age < 0.1 and event.look in _BANGS:
            x, y = event.x + 20 * math.cos(heading), event.y - 20 * math.sin(heading)
            self._canvas.sprite("fx/muzzle", x, y, angle=-event.amount / 10, scale=1.3 - age * 5)
        elif age < 0.22 and event.look in _BLOWS:
            facing = 1 if event.amount <= 900 else -1
            self._canvas.sprite("fx/swing", event.x + 14 * facing, event.y, age=age, facing=facing)

    def _knock(self, effect: Effect, age: float) -> None:
        self._scatter(effect, age, "fx/star", (WHITE,), 3, 170, 0.35)

    def _sparks(self, effect: Effect, age: float) -> None:
        self._scatter(effect, age, "fx/spark", (GOLD, WHITE), 3, 230, 0.3)

    def _miss(self, effect: Effect, age: float) -> None:
        if age < 0.25:
            x, y, heading, reach = (
                effect.event.x,
                effect.event.y,
                math.radians(effect.event.amount / 10),
                400 * math.sin(age * 4 * math.pi),
            )
            self._canvas.line(
                x, y, x + reach * math.cos(heading), y - reach * math.sin(heading), 2, faded(_DUST, 0.8)
            )

    def _beam(self, effect: Effect, age: float) -> None:
        if age < 0.45:
            self._canvas.sprite("fx/beam", effect.event.x, effect.event.y, age=age, scale=1.4)

    def _plane(self, effect: Effect, age: float) -> None:
        way = 1 if effect.event.amount > 0 else -1
        self._canvas.sprite(
            "gear/plane",
            effect.event.x + way * (age - 0.6) * 1100,
            min(effect.event.y - 320, -60),
            age=age,
            facing=way,
        )

    def _notes(self, effect: Effect, age: float) -> None:
        event = effect.event
        if age < 0.8:
            self._canvas.arc(
                event.x,
                event.y,
                min(abs(event.amount), 900) * age / 0.8,
                (0, 1),
                4,
                faded(WHITE, 1.3 - age),
                dash=0.6,
            )
        self._scatter(effect, age, "fx/note", (WHITE, GOLD), 6, 300, 0.9)

    def _hearts(self, effect: Effect, age: float) -> None:
        for index, (a, _, _) in enumerate(effect.rolls(3)):
            self._canvas.sprite(
                "fx/heart",
                effect.event.x + 24 * a - 12,
                effect.event.y - 26 - (26 + 9 * index) * age,
                tint=faded(WHITE, 2 - 2 * age),
            )

    def _dust(self, effect: Effect, age: float) -> None:
        self._puffs(effect, age, 4, _DUST, 13, drop=14)

    def _poof(self, effect: Effect, age: float) -> None:
        self._puffs(effect, age, 8, WHITE, 28)
        self._scatter(effect, age, "fx/star", (WHITE,), 6, 220, 0.8)

    def _splat(self, effect: Effect, age: float) -> None:
        self._scatter(effect, age, "fx/drop", (_SPIT,), 8, 170, 0.5)

    def _bite(self, effect: Effect, age: float) -> None:
        if age < 0.4:
            self._canvas.sprite("fx/chomp", effect.event.x, effect.event.y, age=age, scale=1.3)

    def _splash(self, effect: Effect, age: float) -> None:
        canvas, event = self._canvas, effect.event
        if event.look != "thing":
            name = first_known(f"{event.look}/drown", "shiba/drown")
            x, y, fade = event.x + 4 * math.sin(age * 7), event.y + 16 + 52 * age, (1.6 - age) * 3
            canvas.sprite(name, x, y, age=age, facing=event.amount or 1, tint=faded(WHITE, fade))
            if event.look == "worm":
                colour = faded(self._cast.colour(event.team), fade)
                canvas.sprite("worm/drown.band", x, y, age=age, facing=event.amount or 1, tint=colour)
            for a, b, _ in effect.rolls(4):
                canvas.sprite(
                    "fx/bubble", x + 20 * a - 10, y - 28 - (b + age) % 0.5 * 40, tint=faded(WHITE, fade)
                )
        if age < 0.43:
            canvas.sprite(
                "fx/splash", event.x, event.y + 4, age=age, scale=0.7 if event.look == "thing" else 1.1
            )
        self._scatter(effect, age, "fx/drop", (_SPRAY,), 8, 230, 0.7)
