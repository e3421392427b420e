"""A worm in its team's colour and hat."""

import math

from game.view.cast import hats
from game.view.gl import sprites
from game.view.gl.canvas import Canvas
from game.view.palette import WHITE, Tint

_PIVOT = 16  # a worm spins about this point above its feet
_CLOSE_UP = 2  # hats and portraits are drawn this much larger, so that they stay sharp in menus


def draw_worm(
    canvas: Canvas,
    name: str,
    frame: int,
    x: float,
    y: float,
    colour: Tint,
    hat: str,
    *,
    facing: int = 1,
    spin: float = 0.0,
    scale: float = 1.0,
    skin: Tint = WHITE,
) -> None:
    """One frame of a worm's animation, with its feet at x, y. With no hat that we know, it wears a band."""
    pivot, size = _PIVOT * scale, scale / _CLOSE_UP if name == "portrait" else scale
    canvas.sprite(name, x, y, frame=frame, facing=facing, angle=spin, pivot=pivot, scale=size, tint=skin)
    if hat not in hats():
        band = f"{name}.band"
        canvas.sprite(
            band, x, y, frame=frame, facing=facing, angle=spin, pivot=pivot, scale=size, tint=colour
        )
        return
    across, down, nod = sprites.animations()[name].heads[frame]
    across, down = across * facing * scale, down * scale + pivot
    if spin:
        sine, cosine = math.sin(math.radians(spin)), math.cos(math.radians(spin))
        across, down = across * cosine - down * sine, across * sine + down * cosine
    angle = spin + nod * facing
    draw_hat(
        canvas, hat, x + across, y + down - pivot, colour, facing=facing, angle=angle, scale=scale, skin=skin
    )


def draw_hat(
    canvas: Canvas,
    hat: str,
    x: float,
    y: float,
    colour: Tint,
    *,
    facing: int = 1,
    angle: float = 0.0,
    scale: float = 1.0,
    skin: Tint = WHITE,
) -> None:
    """x, y is the middle of the head that wears it."""
    size = scale / _CLOSE_UP
    canvas.sprite(f"hat/{hat}", x, y, facing=facing, angle=angle, scale=size, tint=skin)
    canvas.sprite(f"hat/{hat}.band", x, y, facing=facing, angle=angle, scale=size, tint=colour)


def draw_portrait(
    canvas: Canvas, x: float, y: float, colour: Tint, hat: str, seconds: float, scale: float
) -> None:
    """For menus: it breathes and blinks. x, y is under its feet, and it is 48 × `scale` tall in a hat."""
    frame = sprites.animations()["portrait"].index(seconds)
    draw_worm(canvas, "portrait", frame, x, y, colour, hat, scale=scale)
