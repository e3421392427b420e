"""What lies about the land and acts on those near it: a weapon's fields, and a mode's zones."""

import math

from game.view.cast import Cast
from game.view.gl import sprites
from game.view.gl.canvas import Canvas, Rect
from game.view.palette import BREEZE, GOLD, GOOD, WHITE, faded, mixed, tint
from game.view.spring import GOLDEN_ANGLE
from game.view.world.figures import Figure

_GAS = tint("#8fd13f"), tint("#b7e05a"), tint("#6fb84e")
_PORTALS = {"idle": tint("#35e0d0"), "second": tint("#ff5ad0")}
_FLUX, _RAIN = tint("#ff6a6a"), tint("#e4f2ff", 0.75)
IN_FRONT = ("shield",)  # of worms. Other fields lie behind them.
_PUFFS, _DROPS = 13, 90
_SHIELD_RADIUS, _HOOP_RADIUS = 70, 44  # of the sprites


def draw_field(canvas: Canvas, field: Figure, cast: Cast, seconds: float) -> None:
    thing, x, y = field.thing, field.x, field.y
    name, radius = f"object/{thing.look}", min(abs(thing.radius), 400)
    match thing.look:
        case "cloud":
            for puff in range(_PUFFS):
                turn, out = (
                    puff * GOLDEN_ANGLE + seconds * 0.25 * (-1) ** puff,
                    0.8 * math.sqrt(puff / _PUFFS),
                )
                at = x + math.cos(turn) * radius * out, y + math.sin(turn) * radius * out * 0.85
                size = radius / 42 * (1 + 0.12 * math.sin(seconds * 1.7 + puff))
                canvas.sprite("fx/puff", *at, scale=size, angle=puff * 70, tint=faded(_GAS[puff % 3], 0.42))
        case "portal":
            colour = _PORTALS.get(thing.pose, WHITE)
            canvas.sprite("fx/glow", x, y, scale=2.4, tint=faded(colour, 0.5))
            canvas.sprite(name, x, y, age=seconds, scale=1.1, tint=colour)
        case "shield":
            size, colour = radius / _SHIELD_RADIUS, mixed(WHITE, cast.colour(thing.team), 0.25)
            canvas.arc(x, y, radius - 1, (0, 1), 3, faded(cast.pale_colour(thing.team), 0.9))
            canvas.sprite(name, x, y, scale=size, facing=1 + 0.025 * math.sin(seconds * 4), tint=colour)
        case "magnet":
            for wave in range(2):
                left = 1 - (seconds * 0.5 + wave / 2) % 1
                canvas.arc(
                    x,
                    y,
                    16 + (radius - 16) * left,
                    (0, 1),
                    3.5,
                    faded(_FLUX, 1.3 - left),
                    dash=0.4,
                )
            canvas.sprite(name, x, y + 3 * math.sin(seconds * 3), scale=1.2)
        case "fan":
            canvas.sprite(name, x, y - 14, age=seconds)
            for streak in range(3):
                blown = (seconds * 2.2 + streak * 0.37) % 1
                start, row = x + thing.facing * (14 + 70 * blown), y - 26 + 7 * streak
                canvas.line(start, row, start + 22 * thing.facing, row, 2, faded(WHITE, 1 - blown))
        case _ if name in sprites.animations():
            stands = sprites.height(name) > 18
            canvas.sprite(name, x, y + 3 * stands, age=seconds, facing=thing.facing, scale=1 + 0.2 * stands)
            if stands:  # whose it is
                canvas.sprite("ui/dot", x, y - 38, scale=1.4, tint=cast.colour(thing.team))


def draw_storm(canvas: Canvas, view: Rect, seconds: float) -> None:
    for drop in range(_DROPS):
        x, y = (drop * 0.618 - seconds * 0.25) % 1, (drop * 0.377 + seconds * (1.5 + drop % 3 * 0.3)) % 1
        x, y, length = view.x + x * view.width, view.y + y * view.height, view.height / 22
        canvas.line(x, y, x - length / 4, y + length, length / 14, _RAIN)


def draw_zone(canvas: Canvas, zone: Figure, cast: Cast, seconds: float) -> None:
    thing, x, y, radius = zone.thing, zone.x, zone.y, min(abs(zone.thing.radius), 400)
    colour = (
        cast.colour(thing.team) if thing.team >= 0 else {"done": GOOD, "next": GOLD}.get(thing.pose, BREEZE)
    )
    if thing.look == "checkpoint":
        swell = 1 + 0.04 * math.sin(seconds * 7) * (thing.pose == "next")
        colour = colour if thing.pose == "next" else faded(colour, 0.4)
        canvas.sprite(
            "object/checkpoint",
            x,
            y - 10,
            scale=swell * radius / _HOOP_RADIUS,
            angle=seconds * 30,
            tint=colour,
        )
        return
    drift = seconds * 0.012 % 1
    canvas.arc(x, y - 10, radius, (drift, drift + 1), 4.5, colour, dash=0.6)
    if (name := f"object/{thing.look}") in sprites.animations() and f"{name}.lit" in sprites.animations():
        canvas.sprite(name, x, y + 3, scale=1.25)
        canvas.sprite(f"{name}.lit", x, y + 3, age=seconds, scale=1.25, tint=colour)
