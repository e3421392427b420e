"""Fireballs, debris, smoke and spray: what each kind of effect looks like at each age."""

import math
from collections.abc import Callable, Iterable

from game.rules.events import EventKind
from game.view.cast import Cast
from game.view.comfort import Comfort
from game.view.gl import sprites
from game.view.gl.canvas import Canvas
from game.view.gl.sprites import first_known
from game.view.palette import GOLD, SPIT, WHITE, Tint, faded, mixed, tint
from game.view.world.effects import VisualEffect
from game.view.world.portrait import draw_hat

_SMOKE = tint("#8d8399")
_DUST = tint("#efe2cf")
_SOIL = tint("#8a5a3c")
_HEAT = tint("#ffe9a8")
_FROST = tint("#d8f4ff")
_HUGE = 80  # the crater of a blast that gets a second ring, and a column of smoke
_GRAVITY = 620
_FLASH = 0.1  # seconds for which a fireball is white


class Particles:
    def __init__(self, canvas: Canvas, cast: Cast, comfort: Comfort, sea: Tint) -> None:
        self._canvas, self._cast, self._comfort = canvas, cast, comfort
        red, green, blue = (math.sqrt(part / max(*sea[:3], 0.01)) for part in sea[:3])
        self._spray = red, green, blue, 1.0
        self._foam = red * 1.5, green * 1.5, blue * 1.5, 1.0  # the splash is drawn two thirds grey
        self._painters: dict[EventKind, Callable[[VisualEffect, float], None]] = {
            EventKind.BLAST: self._blast,
            EventKind.DIG: self._dig,
            EventKind.DEATH: self._ascent,
            EventKind.GOAL: self._goal,
            EventKind.ARRIVE: self._arrive,
            EventKind.BURROW: self._burrow,
            EventKind.FIRE: self._muzzle,
            EventKind.LAND: self._dust,
            EventKind.JUMP: self._dust,
            EventKind.VANISH: self._poof,
            EventKind.SPLASH: self._splash,
            EventKind.SPLAT: self._splat,
            EventKind.BITE: self._bite,
            EventKind.KNOCK: self._knock,
            EventKind.SPARKS: self._sparks,
            EventKind.FLAME: self._sparks,
            EventKind.DIRT: self._dig,
            EventKind.HOOK: self._sparks,
            EventKind.MISS: self._miss,
            EventKind.TELEPORT: self._beam,
            EventKind.PLANE: self._plane,
            EventKind.WHISTLE: self._notes,
            EventKind.LURED: self._hearts,
            EventKind.DEPLOY: self._arrive,
            EventKind.DEFLECT: self._goal,
            EventKind.WARP: self._goal,
            EventKind.SPRING: self._knock,
            EventKind.STICK: self._dust,
            EventKind.FREEZE: self._frost,
            EventKind.THAW: self._shards,
            EventKind.HEAL: self._healing,
            EventKind.BOOST: self._goal,
            EventKind.POINT: self._goal,
            EventKind.CHECKPOINT: self._goal,
        }

    def draw(self, effects: Iterable[tuple[VisualEffect, float]]) -> None:
        for effect, age in effects:
            if painter := self._painters.get(effect.event.kind):
                painter(effect, age)

    def _blast(self, effect: VisualEffect, age: float) -> None:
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
        if age < 0.16 and self._comfort.flashes:
            glow = min(radius, 70) / 8
            canvas.sprite("fx/glow", x, y, scale=glow, tint=faded(_HEAT, 1.2 - age * 7.5))
        if age < 0.24 and radius > 24:
            left = 1 - age / 0.24
            canvas.ring(x, y, min(radius, 80) * (2.2 - 1.5 * left**2), faded(WHITE, left), 1 + 6 * left)
        if radius > _HUGE:
            self._mushroom(effect, age)
        if age < 0.58:
            stage = age * 0.86 if self._comfort.flashes else max(age * 0.86, 1.5 * _FLASH)
            canvas.sprite("fx/blast", x, y, age=stage, scale=0.12 + radius / 52)
        self._scatter(effect, age, "fx/spark", (GOLD, WHITE), min(radius // 5, 9), radius * 11, 0.55)
        if age > 0.06:  # any sooner, they would be a dark lump on the flash
            clods = min(4 + radius // 4, 4 + 2 * len(effect.debris), 18)
            self._scatter(effect, age + 0.05, "fx/chunk", effect.debris, clods, 170 + radius * 5, 1.3, 1.3)

    def _mushroom(self, effect: VisualEffect, age: float) -> None:
        canvas, (x, y), radius = self._canvas, (effect.event.x, effect.event.y), min(effect.event.amount, 130)
        if (left := 1 - age / 0.6) > 0:
            canvas.ring(x, y, radius * (4.5 - 3.5 * left**2), faded(_HEAT, left), 2 + 8 * left)
        risen, colour = (
            1 - math.exp(-age * 2.6),
            faded(mixed(_HEAT, _SMOKE, min(age * 1.3, 1)), (2 - age) * 1.6),
        )
        for index, (a, b, _) in enumerate(effect.rolls(11)):
            across, up = (
                ((index - 7) * 0.3, 2.1 - abs(index - 7) * 0.1) if index > 3 else (0.2 * a - 0.1, 0.5 * index)
            )
            at = x + across * radius * risen, y - up * radius * risen
            canvas.sprite(
                "fx/puff", *at, scale=radius / 55 * (0.8 + 0.5 * b) * risen, angle=a * 360, tint=colour
            )

    def _frost(self, effect: VisualEffect, age: float) -> None:
        self._puffs(effect, age, 7, _FROST, min(effect.event.amount, 80))
        self._scatter(effect, age, "fx/snowflake", (WHITE,), 10, 240, 1.1)

    def _shards(self, effect: VisualEffect, age: float) -> None:
        self._scatter(effect, age, "fx/chunk", (_FROST, WHITE), 12, 260, 0.8, 1.3)

    def _healing(self, effect: VisualEffect, age: float) -> None:
        self._float_up(effect, age, "fx/plus", 5)

    def _ascent(self, effect: VisualEffect, age: float) -> None:
        """A beaten worm flutters up and away."""
        canvas, event, ghost = self._canvas, effect.event, faded(WHITE, min(age * 4 - 1, 2 - age, 0.9))
        x, y = event.x + 7 * math.sin(age * 4), event.y + 16 - 30 * age - 26 * age * age
        for facing in (1, -1):
            flap = facing * 24 * math.sin(age * 18)
            canvas.sprite("fx/wing", x + 3 * facing, y - 16, facing=facing, angle=flap, tint=ghost)
        canvas.sprite("worm/angel", x, y, tint=(1, 1.3, 1.5, ghost[3]))
        canvas.sprite("fx/halo", x, y - 43, tint=ghost)

    def _goal(self, effect: VisualEffect, age: float) -> None:
        if (left := 1 - age / 0.4) > 0:
            self._canvas.disc(
                effect.event.x, effect.event.y, 56 - 46 * left**2, faded(GOLD, left * 2), line=1 + 5 * left
            )
        self._scatter(effect, age, "fx/star", (WHITE,), 12, 340, 1.1, 1.5)

    def _arrive(self, effect: VisualEffect, age: float) -> None:
        self._puffs(effect, age, 8, WHITE, 28)

    def _burrow(self, effect: VisualEffect, age: float) -> None:
        self._puffs(effect, age, 8, _DUST, 30)
        self._scatter(effect, age, "fx/chunk", (_SOIL,), 10, 260, 0.9)

    def _dig(self, effect: VisualEffect, age: float) -> None:
        self._puffs(effect, age, 4, _DUST, effect.event.amount)
        self._scatter(effect, age, "fx/chunk", effect.debris, 6, 210, 0.8)
        self._scatter(effect, age, "fx/spark", (GOLD,), 4, 260, 0.25)

    def _scatter(
        self,
        effect: VisualEffect,
        age: float,
        sprite: str,
        colours: tuple[Tint, ...],
        count: int,
        speed: float,
        life: float,
        size: float = 1,
    ) -> None:
        """Bits that are flung up, and fall."""
        if age >= life or not colours:
            return
        size *= min((life - age) * 5, 1)
        for index, (a, b, c) in enumerate(effect.rolls(count)):
            heading, pace = (a - 0.5) * 2.6, speed * (0.4 + 0.7 * b)
            x = effect.event.x + math.sin(heading) * pace * age
            y = effect.event.y - math.cos(heading) * pace * age + _GRAVITY * age * age / 2
            colour, spin = colours[index % len(colours)], (c - 0.5) * 900 * age
            self._canvas.sprite(
                sprite, x, y, frame=index, scale=(0.7 + 0.7 * c) * size, angle=spin, tint=colour
            )

    def _puffs(
        self, effect: VisualEffect, age: float, count: int, colour: Tint, reach: float, drop: float = 0
    ) -> None:
        """A ring of smoke that opens and thins."""
        if (left := 1 - age / 0.5) <= 0:
            return
        for index, (a, b, _) in enumerate(effect.rolls(count)):
            turn, out = (index + a) * math.tau / count, reach * (1 - left**3)
            x = effect.event.x + math.cos(turn) * out
            y = effect.event.y + drop + math.sin(turn) * out * (0.2 if drop else 1)
            self._canvas.sprite(
                "fx/puff", x, y, scale=(0.5 + b * 0.5) * reach / 24 * left**0.5, tint=faded(colour, left * 2)
            )

    def _muzzle(self, effect: VisualEffect, age: float) -> None:
        event, heading = effect.event, math.radians(effect.event.amount / 10)
        held = age < 0.1 and sprites.animations().get(f"held/{self._cast.look_of(event.weapon)}")
        if held and "bangs" in held.traits and self._comfort.flashes:
            x, y = event.x + 20 * math.cos(heading), event.y - 20 * math.sin(heading)
            self._canvas.sprite("fx/muzzle", x, y, angle=-event.amount / 10, scale=1.3 - age * 5)
        elif age < 0.22 and self._cast.is_a_blow(event.weapon):
            facing = 1 if event.amount <= 900 else -1
            self._canvas.sprite("fx/swing", event.x + 14 * facing, event.y, age=age, facing=facing)

    def _knock(self, effect: VisualEffect, age: float) -> None:
        self._scatter(effect, age, "fx/star", (WHITE,), 3, 170, 0.35)

    def _sparks(self, effect: VisualEffect, age: float) -> None:
        self._scatter(effect, age, "fx/spark", (GOLD, WHITE), 3, 230, 0.3)

    def _miss(self, effect: VisualEffect, age: float) -> None:
        if age < 0.25:
            x, y, heading = effect.event.x, effect.event.y, math.radians(effect.event.amount / 10)
            reach = 400 * math.sin(age * 4 * math.pi)
            self._canvas.line(
                x, y, x + reach * math.cos(heading), y - reach * math.sin(heading), 2, faded(_DUST, 0.8)
            )

    def _beam(self, effect: VisualEffect, age: float) -> None:
        if age < 0.45:
            self._canvas.sprite("fx/beam", effect.event.x, effect.event.y, age=age, scale=1.4)

    def _plane(self, effect: VisualEffect, age: float) -> None:
        way = 1 if effect.event.amount > 0 else -1
        self._canvas.sprite(
            "gear/plane",
            effect.event.x + way * (age - 0.6) * 1100,
            min(effect.event.y - 320, -60),
            age=age,
            facing=way,
        )

    def _notes(self, effect: VisualEffect, age: float) -> None:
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

    def _hearts(self, effect: VisualEffect, age: float) -> None:
        self._float_up(effect, age, "fx/heart", 3)

    def _float_up(self, effect: VisualEffect, age: float, sprite: str, count: int) -> None:
        for index, (a, _, _) in enumerate(effect.rolls(count)):
            self._canvas.sprite(
                sprite,
                effect.event.x + 24 * a - 12,
                effect.event.y - 26 - (26 + 9 * index) * age,
                tint=faded(WHITE, 2 - 2 * age),
            )

    def _dust(self, effect: VisualEffect, age: float) -> None:
        self._puffs(effect, age, 4, _DUST, 13, drop=14)

    def _poof(self, effect: VisualEffect, age: float) -> None:
        self._arrive(effect, age)
        self._scatter(effect, age, "fx/star", (WHITE,), 6, 220, 0.8)

    def _splat(self, effect: VisualEffect, age: float) -> None:
        self._scatter(effect, age, "fx/drop", (SPIT,), 8, 170, 0.5)

    def _bite(self, effect: VisualEffect, age: float) -> None:
        if age < 0.4:
            self._canvas.sprite("fx/chomp", effect.event.x, effect.event.y, age=age, scale=1.3)

    def _splash(self, effect: VisualEffect, age: float) -> None:
        event, size = effect.event, 1.35 if effect.event.species else 0.8
        if event.species:
            self._sink(effect, age)
        if age < 0.43:
            self._canvas.sprite("fx/splash", event.x, event.y + 4, age=age, scale=size, tint=self._foam)
        self._scatter(effect, age, "fx/drop", (self._spray, self._foam), 12, 230 * size, 0.9, 1.2)

    def _sink(self, effect: VisualEffect, age: float) -> None:
        """Whoever fell in thrashes and goes down, and a worm's hat stays afloat."""
        canvas, event, fade = self._canvas, effect.event, faded(WHITE, (1.95 - age) * 3)
        x, facing = event.x + 4 * math.sin(age * 7), event.amount or 1
        y = event.y + 14 + 3 * math.sin(age * 11) + 42 * max(age - 0.7, 0) ** 2
        name = first_known(f"{self._cast.coat_of(event.species)}/drown", "shiba/drown")
        colour = faded(self._cast.colour(event.team), fade[3])
        canvas.sprite(name, x, y, age=age, facing=facing, tint=fade)
        if event.species == "worm" and (hat := self._cast.hat(event.team, event.subject)):
            afloat = event.x + 9 * age * facing, min(y - 28, event.y + 2 * math.sin(age * 5))
            draw_hat(canvas, hat, *afloat, colour, facing=facing, angle=14 * math.sin(age * 4), skin=fade)
        elif event.species == "worm":
            canvas.sprite("worm/drown.band", x, y, age=age, facing=facing, tint=colour)
        for a, b, _ in effect.rolls(4):
            canvas.sprite("fx/bubble", x + 20 * a - 10, y - 28 - (b + age) % 0.5 * 40, tint=fade)
