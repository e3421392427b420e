"""Worms, Sivas, shots, objects and graves."""

import math

from game.engine import DrawOrder
from game.engine.fixed import TICK_RATE
from game.rules import Hud, Thing
from game.view.cast import Cast
from game.view.comfort import Comfort
from game.view.gl import sprites
from game.view.gl.canvas import Canvas
from game.view.gl.sprites import first_known
from game.view.hud_style import style_of
from game.view.palette import BREEZE, DANGER, GOLD, GOOD, WHITE, Tint, faded
from game.view.world import gear
from game.view.world.bosses import draw_boss, draw_warning
from game.view.world.fields import IN_FRONT, draw_field, draw_zone
from game.view.world.figures import GOALS, HAND, Figure
from game.view.world.moods import Act, Moods
from game.view.world.portrait import dance_step, draw_flag, draw_grave, draw_worm
from game.view.world.statuses import draw_statuses, skin_for

CARRIED_HEIGHT = 40  # of a bone, above its carrier's feet
_LAYERS = {"grave": 1, "field": 1, "object": 2, "ghost": 2, "siva": 3, "worm": 4, "shot": 5}
_IN_THE_SADDLE = 15  # how far a rider is lifted
_SUNK_IN = 3  # feet are drawn this far into the grass, so that nobody hovers over a slope
_SIVA_MIDDLE = 11
_RING_RADIUS = 100  # of the sprite
_STRUCK: Tint = (4.0, 4.0, 4.0, 1.0)  # burns all but the outline to white


def siva_height(siva: Thing, cast: Cast) -> float:
    return sprites.height(first_known(f"{cast.coat_of(siva.look)}/idle", "shiba/idle")) * cast.scale(siva)[0]


def _layer_of(thing: Thing) -> int:
    if thing.kind == "worm":  # whose look is a name, and could be anything
        return 1 if thing.radius else _LAYERS["worm"]  # a boss would hide all else
    return (
        0 if thing.look in GOALS else 6 if thing.look in (*IN_FRONT, "bone") else _LAYERS.get(thing.kind, 0)
    )


class Bodies:
    def __init__(self, canvas: Canvas, cast: Cast, comfort: Comfort) -> None:
        self._canvas, self._cast, self._comfort = canvas, cast, comfort
        self._order = DrawOrder()

    def draw(self, figures: dict[int, Figure], hud: Hud, moods: Moods, now: float) -> None:
        """`now` is in ticks."""
        places = {key: (_layer_of(figure.thing), int(key == hud.worm)) for key, figure in figures.items()}
        for key in self._order.arrange(places):
            figure = figures[key]
            age = (now - figure.thing.since) / TICK_RATE
            match figure.thing.kind:
                case _ if boss := self._cast.boss_of(figure.thing):
                    draw_boss(self._canvas, figure, boss, now)
                case "object" if figure.thing.look == "warning":
                    draw_warning(self._canvas, figure, now)
                case "worm":
                    self._worm(figure, hud, moods.of_worm(figure), age)
                case "siva" if figure.thing.pose == "ridden":
                    self._mount(figure, figures.get(hud.worm, figure), now / TICK_RATE)
                case "field":
                    draw_field(self._canvas, figure, self._cast, now / TICK_RATE)
                case "zone":
                    draw_zone(self._canvas, figure, self._cast, now / TICK_RATE)
                case "ghost":
                    self._ghost(figure, now / TICK_RATE)
                case "siva":
                    self._siva(figure, moods.of_siva(figure))
                case "shot":
                    self._shot(figure, age)
                case "object" if figure.thing.look in GOALS:
                    self._goal(figure, now / TICK_RATE)
                case "object":
                    self._object(figure, age)
                case "grave":
                    self._grave(figure)

    def draw_rings(self, figures: dict[int, Figure], hud: Hud, now: float) -> None:
        """How near to each Siva a blast may safely fall."""
        if not hud.is_aiming:
            return
        ringed = [figure for figure in figures.values() if figure.thing.ring]
        colour = faded(WHITE, 0.9 if len(ringed) < 4 else 0.55)  # a whole pack's would be clutter
        if style_of(hud).crowd and (worm := figures.get(hud.worm)):
            ringed, colour = sorted(ringed, key=lambda siva: abs(siva.x - worm.x))[:3], faded(WHITE, 0.4)
        for siva in ringed:
            x, y, scale = siva.x, siva.y - _SIVA_MIDDLE, siva.thing.ring / _RING_RADIUS
            for eighth in range(0, 360, 45):
                self._canvas.sprite("ui/ring", x, y, scale=scale, angle=eighth + now / 7, tint=colour)

    def _skin(self, thing: Thing, pose: str, age: float) -> Tint:
        return _STRUCK if pose == "tumble" and age < 0.1 and self._comfort.flashes else skin_for(thing.marks)

    def _ghost(self, ghost: Figure, seconds: float) -> None:
        colour, x, y = faded(self._cast.pale_colour(ghost.thing.team), 0.6), ghost.x, ghost.y + _SUNK_IN
        self._canvas.sprite(
            "worm/hang", x, y, age=seconds, facing=ghost.thing.facing, tint=(1.2, 1.5, 1.8, 0.5)
        )
        self._canvas.sprite("worm/hang.band", x, y, age=seconds, facing=ghost.thing.facing, tint=colour)

    def _mount(self, siva: Figure, rider: Figure, seconds: float) -> None:
        """Under its rider, wherever the rules have had room to put it."""
        pose = {"walk": "charge", "jump": "hop"}.get(rider.thing.pose, "run")
        name, facing = (
            first_known(f"{self._cast.coat_of(siva.thing.look)}/{pose}", f"shiba/{pose}"),
            rider.thing.facing,
        )
        age = seconds if rider.thing.pose == "walk" else 0
        self._canvas.sprite(name, rider.x, rider.y + _SUNK_IN, age=age, facing=facing, scale=1.2)
        self._canvas.sprite("gear/saddle", rider.x - 4 * facing, rider.y - _IN_THE_SADDLE, facing=facing)

    def _worm(self, worm: Figure, hud: Hud, act: Act, age: float) -> None:
        canvas, thing, x, y = self._canvas, worm.thing, worm.x, worm.y + _SUNK_IN
        (pose, facing, seconds), spin = act, 0.0
        is_playing = thing.id == hud.worm
        has_gear = is_playing and bool(hud.gear)
        is_armed = is_playing and hud.is_aiming and bool(hud.weapon) and thing.pose in ("idle", "walk")
        is_dancing = pose == "cheer" and not has_gear and "frozen" not in thing.marks
        if is_dancing:
            is_armed = False
        elif "frozen" in thing.marks:
            pose, facing, seconds, is_armed = "brace", thing.facing, 0, False
        elif has_gear and hud.gear == "ride":
            pose, x, y = "cheer", x - 5 * thing.facing, y - _IN_THE_SADDLE - 3
        elif has_gear:
            spin = gear.lean(hud, x, worm.y, thing.facing)
            gear.draw_behind(canvas, hud, x, worm.y, thing.facing, age)
        elif is_armed and thing.pose == "idle":
            pose, facing = _aiming_pose(hud), thing.facing
        elif pose == "tumble":
            spin = -age * 620 * facing
        elif pose == "flip":
            spin = -min(age / 0.9, 1) * 360 * facing
        name = first_known(f"worm/{pose}.band", "worm/idle.band").removesuffix(".band")
        frame, colour = sprites.animations()[name].index(seconds), self._cast.colour(thing.team)
        if thing.pose == "cheer":
            flag, pole = self._cast.look(thing.team, "flag"), 44 - 24 * math.exp(-5 * max(age, 0))
            draw_flag(canvas, x - 20 * facing, y, colour, flag, seconds, pole=pole, facing=-facing)
        if is_dancing:
            name, frame, turn = dance_step(self._cast.look(thing.team, "dance"), seconds)
            facing *= turn
        hat, skin = (
            self._hat(thing, hud),
            self._skin(thing, pose, age),
        )
        scale = self._cast.scale(thing)[0]
        draw_worm(canvas, name, frame, x, y, colour, hat, facing=facing, spin=spin, scale=scale, skin=skin)
        if thing.pose == "cheer":
            self._confetti(x, y, colour, age + thing.id * 0.3)
        elif has_gear:
            gear.draw_in_front(canvas, hud, x, worm.y, facing, age)
        elif is_armed and not hud.is_steering and (hud.pointed or not hud.shots):  # or it has left its hand
            held = first_known(f"held/{hud.look}", "held/default")
            angle = -hud.aim / 10 * facing if hud.pointed else 0
            canvas.sprite(held, x, y - HAND, facing=facing, angle=angle)
        if thing.marks:
            draw_statuses(canvas, thing.marks, x, y, facing, colour, age)

    def _hat(self, worm: Thing, hud: Hud) -> str:
        """Where there are kings, nobody else wears a crown."""
        hat = self._cast.hat(worm.team, worm.id)
        return "crown" if "king" in worm.marks else "" if hat == "crown" and "king" in hud.rules else hat

    def _confetti(self, x: float, y: float, colour: Tint, seconds: float) -> None:
        for scrap in range(15):
            age, spread = (seconds + scrap * 0.107) % 1.6, scrap * 0.618 % 1 - 0.5
            flung = 1 - math.exp(-age * 5)
            at = x + 170 * spread * flung + 5 * math.sin(age * 9), y - 30 - 110 * flung + 55 * age
            ink = (colour, GOLD, WHITE)[scrap % 3]
            self._canvas.sprite(
                "fx/scrap", *at, scale=min(5 * (1.6 - age), 1.3), angle=age * 900 * spread, tint=ink
            )

    def _siva(self, siva: Figure, act: Act) -> None:
        canvas, thing, x, y = self._canvas, siva.thing, siva.x, siva.y + _SUNK_IN
        (pose, facing, age), height = act, siva_height(thing, self._cast)
        name = first_known(f"{self._cast.coat_of(thing.look)}/{pose}", f"shiba/{pose}", "shiba/idle")
        spin, skin = -age * 540 * facing if pose == "tumble" else 0, self._skin(thing, pose, age)
        scale, stretch = self._cast.scale(thing)
        canvas.sprite(
            name,
            x,
            y,
            age=age,
            scale=scale,
            facing=facing * stretch,
            angle=spin,
            pivot=height * 0.4,
            tint=skin,
        )
        if thing.marks:
            draw_statuses(canvas, thing.marks, x, y, facing, self._cast.colour(thing.team), age)
        if pose == "dazed":
            for star in range(3):
                turn = age * 6 + star * math.tau / 3
                across, down = facing * 6 + 15 * math.cos(turn), 4 * math.sin(turn)
                canvas.sprite("fx/star", x + across, y - height - 3 + down, scale=1 + down / 16)
        elif thing.target:
            canvas.sprite("fx/anger", x - facing * 6, y - height - 2, scale=1 + 0.2 * math.sin(age * 14))

    def _shot(self, shot: Figure, age: float) -> None:
        thing, x, y = shot.thing, shot.x, shot.y
        if thing.pose in ("unseen", "streak"):
            return
        name = first_known(f"shot/{thing.look}", "shot/default_fused" if thing.fuse else "shot/default")
        # What is thrown rolls as far as it has moved, and throbs in its last second.
        traits = sprites.animations()[name].traits
        rolls, size = "rolls" in traits, 1.3 + 0.2 * math.sin(age * 25) * (thing.fuse == 1)
        angle = x * 4 if rolls else 0 if "upright" in traits else -thing.angle * thing.facing
        self._canvas.sprite(name, x, y, age=age, facing=1 if rolls else thing.facing, angle=angle, scale=size)

    def _object(self, figure: Figure, age: float) -> None:
        canvas, thing, x, y = self._canvas, figure.thing, figure.x, figure.y
        if thing.look == "mine":
            canvas.sprite(
                "object/mine_armed" if thing.pose == "lit" else "object/mine", x, y, age=age, scale=1.4
            )
        elif thing.look == "flame":
            size = (0.7 if thing.pose == "dying" else 1.2) + thing.id % 3 * 0.15
            canvas.sprite("object/flame", x, y + 2, age=age + thing.id * 0.37, scale=size)
        elif thing.look == "bone":
            y += -CARRIED_HEIGHT if thing.pose == "carried" else -4 + 3 * math.sin(age * 4)
            canvas.sprite("fx/glow", x, y - 8, scale=1.8, tint=faded(self._cast.colour(thing.team), 0.7))
            canvas.sprite("object/bone", x, y, angle=8 * math.sin(age * 5), pivot=9)
            canvas.sprite(
                "object/bone.band",
                x,
                y,
                angle=8 * math.sin(age * 5),
                pivot=9,
                tint=self._cast.colour(thing.team),
            )
        elif thing.look == "box":
            canvas.sprite("object/box", x, y + 1)
        else:
            sway = 7 * math.sin(age * 3) * (thing.pose == "float")
            if thing.pose == "float":
                canvas.sprite("gear/parachute", x, y - 18, angle=sway)
            name = first_known(f"object/{thing.look}", "object/weapon_crate")
            scale, stretch = self._cast.scale(thing)
            scale *= 1.15 if thing.pose == "lit" else 1
            canvas.sprite(name, x, y + _SUNK_IN, angle=sway, pivot=18, scale=scale, facing=stretch)

    def _goal(self, goal: Figure, seconds: float) -> None:
        canvas, thing, x, y = self._canvas, goal.thing, goal.x, goal.y + 1
        name, beat = f"object/{thing.look}", seconds % 1
        colour = {"done": GOOD, "next": GOLD}.get(thing.pose, BREEZE)
        if thing.look == "target" and thing.pose != "done":
            colour = DANGER
        if thing.pose == "next":
            middle = y - sprites.height(name) / 2
            canvas.sprite("fx/glow", x, middle, scale=1.8, tint=faded(GOLD, 0.6))
            canvas.disc(x, middle, 18 + 26 * beat, faded(WHITE, 1 - beat), line=3)
        canvas.sprite(name, x, y)
        canvas.sprite(f"{name}.lit", x, y, age=seconds, tint=colour)

    def _grave(self, grave: Figure) -> None:
        x, y, team = grave.x, grave.y + _SUNK_IN, grave.thing.team
        draw_grave(self._canvas, x, y, self._cast.colour(team), self._cast.look(team, "grave"), 1.1)


def _aiming_pose(hud: Hud) -> str:
    if hud.power > 55:
        return "strain"
    if hud.pointed and not -250 < hud.aim < 350:
        return "aim_up" if hud.aim > 0 else "aim_down"
    return "aim"
