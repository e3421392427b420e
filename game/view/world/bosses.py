"""A boss, and the circles that warn where it will strike."""

import math

from game.engine.fixed import TICK_RATE
from game.rules.tables.triggers import BossBody
from game.view.gl import sprites
from game.view.gl.canvas import Canvas
from game.view.gl.sprites import first_known
from game.view.palette import DANGER, GOLD, WHITE, faded, mixed
from game.view.world.figures import Figure

_SOLID = 0.85  # the share of its picture's height that shots can hit
_SUNK_IN = 3
_SORE = mixed(WHITE, DANGER, 0.3)
_MARK_MIDDLE = 14  # above a warning's feet


def draw_boss(canvas: Canvas, figure: Figure, body: BossBody, now: float) -> None:
    """Or what is left of it, for its Grave."""
    thing, seconds = figure.thing, now / TICK_RATE
    (armour, _, stance), is_beaten = thing.marks.partition(" "), thing.kind == "grave"
    poses = ("beaten",) if is_beaten else ("hurt" if thing.pose == "dying" else thing.pose, stance)
    usual = first_known(f"{body.look}/idle", "mulcher/idle")
    name = first_known(*(f"{body.look}/{pose}" for pose in poses), usual)
    scale = body.size[1] / _SOLID / sprites.height(usual)
    x, y, is_hit = figure.x, figure.y + _SUNK_IN, thing.pose in ("hurt", "dying")
    if is_hit:
        x += 3 * math.sin(now * 1.7)
    elif body.hovers and not is_beaten:
        y += 2 * math.sin(seconds * 2.5)
    if armour == "exposed":
        glow = faded(GOLD, 0.55 + 0.2 * math.sin(seconds * 5))
        canvas.sprite("fx/glow", x, y - body.size[1] / 2, scale=body.size[0] / 22, tint=glow)
    breath = 1 if body.hovers else 1 + 0.015 * math.sin(seconds * 3)
    facing, skin = thing.facing / breath, _SORE if is_hit else WHITE
    canvas.sprite(name, x, y, age=seconds, scale=scale * breath, facing=facing, tint=skin)


def draw_warning(canvas: Canvas, warning: Figure, now: float) -> None:
    x, y, radius, beat = warning.x, warning.y - _MARK_MIDDLE, warning.thing.radius, now / TICK_RATE % 1
    canvas.disc(x, y, radius, faded(DANGER, 0.2))
    canvas.ring(x, y, radius + 2, faded(WHITE, 0.8), 7)
    canvas.ring(x, y, radius, DANGER, 4)
    canvas.ring(x, y, radius * (1 - 0.8 * beat), faded(DANGER, 0.8 * beat), 3)
    canvas.disc(x, y - radius, 13, WHITE)
    canvas.disc(x, y - radius, 11, DANGER)
    canvas.line(x, y - radius - 5, x, y - radius + 1, 3.5, WHITE)
    canvas.disc(x, y - radius + 6, 2, WHITE)
