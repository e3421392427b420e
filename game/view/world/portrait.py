"""A worm in its team's colour and hat, and its team's dance, flag and grave."""

import math

from game.view.cast import hats
from game.view.gl import sprites
from game.view.gl.canvas import Canvas
from game.view.palette import GOLD, INK, WHITE, Tint, tint

_PIVOT = 16  # a worm spins about this point above its feet
_CLOSE_UP = 2  # hats and portraits are drawn this much larger, so that they stay sharp in menus
_WOOD = tint("#e3b072")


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
    pivot, size = _PIVOT * scale, scale if name.startswith("worm/") else scale / _CLOSE_UP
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


def dance_step(dance: str, seconds: float) -> tuple[str, int, int]:
    """Its animation, the frame, and -1 while the dancer has turned round."""
    animation = sprites.animations()[name := f"dance/{dance}"]
    has_turned = "turns" in animation.traits and int(seconds * animation.fps / len(animation.frames)) % 2
    return name, animation.index(seconds), -1 if has_turned else 1


def draw_dancer(
    canvas: Canvas, x: float, y: float, colour: Tint, hat: str, dance: str, seconds: float, scale: float
) -> None:
    name, frame, facing = dance_step(dance, seconds)
    draw_worm(canvas, name, frame, x, y, colour, hat, facing=facing, scale=scale)


def draw_grave(canvas: Canvas, x: float, y: float, colour: Tint, grave: str, scale: float = 1) -> None:
    """x, y is under it, and it is up to 26 × `scale` tall."""
    canvas.sprite(f"grave/{grave}", x, y, scale=scale / _CLOSE_UP)
    canvas.sprite(f"grave/{grave}.band", x, y, scale=scale / _CLOSE_UP, tint=colour)


def draw_flag(
    canvas: Canvas,
    x: float,
    y: float,
    colour: Tint,
    flag: str,
    seconds: float,
    scale: float = 1,
    *,
    pole: float = 24,
    facing: int = 1,
) -> None:
    """x, y is the foot of its pole. Before `scale`, that is `pole` tall, and the cloth is 26 by 17."""
    top = y - pole * scale
    for name, ink in ((f"flag/{flag}", WHITE), (f"flag/{flag}.band", colour)):
        canvas.sprite(
            name, x, top + 2.5 * scale, age=seconds, scale=scale / _CLOSE_UP, facing=facing, tint=ink
        )
    canvas.line(x, y, x, top, 3.4 * scale, INK)
    canvas.line(x, y, x, top, 1.3 * scale, _WOOD)
    canvas.disc(x, top, 2.7 * scale, INK)
    canvas.disc(x, top, 1.6 * scale, GOLD)
