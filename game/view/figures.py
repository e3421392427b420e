"""Worms, Sivas, shots and graves."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from game.engine import DrawOrder
from game.engine.fixed import TICK_RATE
from game.rules import Hud, Thing
from game.view import gear
from game.view.canvas import Canvas
from game.view.cast import Cast
from game.view.palette import DANGER, GOLD, INK, WHITE, faded, mixed
from game.view.sprites import first_known

HAND = 14  # above a worm's feet
CROSSHAIR_DISTANCE = 78
AIMING = ("ready", "play")
_LAYERS = {"grave": 0, "object": 1, "siva": 2, "worm": 3, "shot": 4}
_ROLLING = (
    "shot/grenade",
    "shot/cluster",
    "shot/giant_cluster",
    "shot/treat",
    "shot/dirt_ball",
    "shot/fire_bottle",
    "shot/melon_slice",
)
# The art of what a strike drops.
_BOMBS = {"air_strike": "bomb", "fire_strike": "fire_bomb", "mine_strike": "mine"}
_SUNK_IN = 3  # feet are drawn this far into the grass, so that nobody hovers over a slope
_SPIN_PIVOT = 16
_SIVA_MIDDLE = 11


class Figure(NamedTuple):
    """A Thing, at its place between two ticks."""

    thing: Thing
    x: float
    y: float


def along_aim(worm: Figure, hud: Hud, distance: float) -> tuple[float, float]:
    angle = math.radians(hud.aim / 10)
    return worm.x + worm.thing.facing * math.cos(angle) * distance, worm.y - HAND - math.sin(angle) * distance


def has_crosshair(hud: Hud) -> bool:
    return hud.phase in AIMING and hud.pointed and not hud.gear


class Figures:
    def __init__(self, canvas: Canvas, cast: Cast) -> None:
        self._canvas, self._cast = canvas, cast
        self._order = DrawOrder()

    def draw(
        self, figures: dict[int, Figure], visible: Sequence[int], hud: Hud, now: float, *, rings: bool
    ) -> None:
        """`now` is in ticks."""
        if rings and hud.phase in AIMING:
            ringed = [figures[key] for key in visible if figures[key].thing.ring]
            for thing, x, y in ringed:
                self._ring(x, y - _SIVA_MIDDLE, thing.ring, now, shadow=len(ringed) < 6)
        visible = [*visible, hud.worm]  # its rope may be in view when it is not
        places = {
            key: (_LAYERS.get(figure.thing.kind, 0), int(key == hud.worm)) for key, figure in figures.items()
        }
        shown = set(visible)
        for figure in (figures[key] for key in self._order.arrange(places) if key in shown):
            age = (now - figure.thing.since) / TICK_RATE
            match figure.thing.kind:
                case "worm":
                    self._worm(figure, hud, age)
                case "siva":
                    self._siva(figure, age)
                case "shot":
                    self._shot(figure, age)
                case "object":
                    self._object(figure, age)
                case "grave":
                    self._canvas.sprite("grave", figure.x, figure.y + _SUNK_IN)
                    colour = self._cast.colour(figure.thing.team)
                    self._canvas.sprite("grave.band", figure.x, figure.y + _SUNK_IN, tint=colour)

    def _ring(self, x: float, y: float, radius: int, now: float, *, shadow: bool) -> None:
        turned = now / 2400
        if shadow:  # a whole pack's shadows would only be clutter
            self._canvas.arc(x, y + 1, radius, (turned, turned + 1), 3.5, faded(INK, 0.22), dash=0.42)
        self._canvas.arc(x, y, radius, (turned, turned + 1), 2, faded(WHITE, 0.8), dash=0.42)

    def _worm(self, worm: Figure, hud: Hud, age: float) -> None:
        thing, x, y = worm.thing, worm.x, worm.y + _SUNK_IN
        has_gear = thing.id == hud.worm and bool(hud.gear)
        is_armed = (
            thing.id == hud.worm and hud.phase in AIMING and thing.pose in ("idle", "walk") and not has_gear
        )
        pose, spin = "aim" if is_armed and thing.pose == "idle" else thing.pose, 0.0
        if pose == "tumble":
            spin = -age * 620 * thing.facing
        elif pose == "flip":
            spin = -min(age / 0.9, 1) * 360 * thing.facing
        elif pose in ("idle", "cheer"):
            age += thing.id * 0.73  # so that a team does not blink as one
        if has_gear:
            spin = gear.lean(hud, x, worm.y)
            gear.draw_behind(self._canvas, hud, x, worm.y, thing.facing, age)
        name = first_known(f"worm/{pose}", "worm/idle")
        for layer, colour in ((name, WHITE), (f"{name}.band", self._cast.colour(thing.team))):
            self._canvas.sprite(
                layer, x, y, age=age, facing=thing.facing, angle=spin, pivot=_SPIN_PIVOT, tint=colour
            )
        if has_gear:
            gear.draw_in_front(self._canvas, hud, x, worm.y, thing.facing, age)
        elif is_armed and (
            hud.pointed or not hud.shots
        ):  # a toy that has been set down is not still in its hand
            held = first_known(f"held/{hud.look}", "held/bazooka")
            angle = -hud.aim / 10 * thing.facing if hud.pointed else 0
            self._canvas.sprite(held, x, y - HAND, facing=thing.facing, angle=angle)

    def _siva(self, siva: Figure, age: float) -> None:
        thing, x, y = siva.thing, siva.x, siva.y + _SUNK_IN
        name = first_known(f"{thing.look}/{thing.pose}", f"shiba/{thing.pose}", "shiba/idle")
        spin = -age * 540 * thing.facing if thing.pose == "tumble" else 0
        self._canvas.sprite(name, x, y, age=age, facing=thing.facing, angle=spin, pivot=_SPIN_PIVOT)
        if thing.pose == "dazed":
            for star in range(3):
                turn = age * 6 + star * math.tau / 3
                self._canvas.sprite(
                    "fx/star", x + thing.facing * 6 + 15 * math.cos(turn), y - 43 + 4 * math.sin(turn)
                )
        elif thing.target:
            self._canvas.sprite("fx/anger", x - thing.facing * 6, y - 42, scale=1 + 0.2 * math.sin(age * 14))

    def _shot(self, shot: Figure, age: float) -> None:
        thing, x, y = shot
        if thing.pose in ("unseen", "streak"):
            return
        name = first_known(
            f"shot/{_BOMBS.get(thing.look, thing.look)}", "shot/grenade" if thing.fuse else "shot/bazooka"
        )
        # What is thrown rolls as far as it has moved.
        rolls = name in _ROLLING
        angle = x * 4 if rolls else -thing.angle * thing.facing
        self._canvas.sprite(name, x, y, age=age, facing=1 if rolls else thing.facing, angle=angle, scale=1.15)

    def _object(self, figure: Figure, age: float) -> None:
        canvas, (thing, x, y) = self._canvas, figure
        if thing.look == "mine":
            canvas.sprite("shot/mine_armed" if thing.pose == "lit" else "shot/mine", x, y, age=age, scale=1.4)
        elif thing.look == "flame":
            size = (0.7 if thing.pose == "dying" else 1.2) + thing.id % 3 * 0.15
            canvas.sprite("object/flame", x, y + 2, age=age + thing.id * 0.37, scale=size)
        else:
            sway = 7 * math.sin(age * 3) * (thing.pose == "float")
            if thing.pose == "float":
                canvas.sprite("gear/parachute", x, y - 18, angle=sway)
            swell = 1.15 if thing.pose == "lit" else 1
            canvas.sprite(
                first_known(f"object/{thing.look}", "object/weapon_crate"),
                x,
                y + _SUNK_IN,
                angle=sway,
                pivot=18,
                scale=swell,
            )

    def draw_guide(self, path: Sequence[tuple[int, int]], hud: Hud) -> None:
        for x, y in path[:-1]:
            self._canvas.disc(x, y, 3.2, faded(INK, 0.45))
            self._canvas.disc(x, y, 2, WHITE)
        for x, y in path[-1:]:
            self._canvas.sprite("ui/crosshair", x, y, tint=GOLD)
        if len(hud.target) == 2:
            self._canvas.sprite("ui/target", hud.target[0], hud.target[1])

    def draw_aim(self, worm: Figure, hud: Hud, now: float) -> None:
        """The crosshair, and the charge as a cone that grows toward it."""
        if not has_crosshair(hud) or worm.thing.pose not in ("idle", "walk"):
            return
        canvas, start, span = self._canvas, 22, CROSSHAIR_DISTANCE + 22

        def at(power: float) -> tuple[float, float, float]:
            return *along_aim(worm, hud, start + span * power / 100), 2.5 + power * 0.075

        if hud.power:
            powers = [*range(0, hud.power, 3), hud.power]
            for x, y, radius in map(at, powers):
                canvas.disc(x, y, radius + 1.6, INK)
            for power in powers:
                canvas.disc(*at(power), mixed(GOLD, DANGER, power / 100))
            if hud.last_power:
                x, y, radius = at(hud.last_power)
                canvas.disc(x, y, radius + 3, INK, line=4)
                canvas.disc(x, y, radius + 2, WHITE, line=2)
        else:
            for distance in (36, 48, 60):
                canvas.disc(*along_aim(worm, hud, distance), 2.8, faded(INK, 0.6))
                canvas.disc(*along_aim(worm, hud, distance), 1.8, WHITE)
            colour = self._cast.pale_colour(worm.thing.team)
            canvas.sprite("ui/crosshair", *along_aim(worm, hud, CROSSHAIR_DISTANCE), angle=now, tint=colour)
