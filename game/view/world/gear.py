"""Ropes, jetpacks, parachutes and torches."""

import math
from itertools import pairwise

from game.rules import Hud
from game.view.gl.canvas import Canvas, Rect
from game.view.gl.sprites import first_known
from game.view.palette import GOLD, INK, PLATE, tint

_ROPE = tint("#e9c88a")
_MIDDLE = 14  # the rope is tied this far above a worm's feet


def lean(hud: Hud, x: float, y: float, facing: int) -> float:
    """The angle at which a worm hangs in line with its rope, or dashes head first."""
    if hud.gear == "dash":
        return (90 - hud.aim / 10) * facing
    if len(hud.rope) < 2:
        return 0
    return math.degrees(math.atan2(hud.rope[-2] - x, y - _MIDDLE - hud.rope[-1]))


def draw_behind(canvas: Canvas, hud: Hud, x: float, y: float, facing: int, age: float) -> None:
    if corners := list(zip(hud.rope[::2], hud.rope[1::2], strict=False)):
        points = [*corners, (x, y - _MIDDLE)]
        for width, colour in ((4.4, INK), (2.2, _ROPE)):
            for start, end in pairwise(points):
                canvas.line(*start, *end, width, colour)
        heading = math.atan2(points[0][1] - points[1][1], points[0][0] - points[1][0])
        canvas.sprite("gear/hook", *points[0], angle=math.degrees(heading), scale=1.2)
    if hud.gear == "dash":
        head = (
            x + 16 * facing * math.cos(math.radians(hud.aim / 10)),
            y - _MIDDLE - 16 * math.sin(math.radians(hud.aim / 10)),
        )
        canvas.sprite(
            "gear/dash_flame", *head, age=age, facing=facing, angle=-hud.aim / 10 * facing, scale=1.5
        )
    elif hud.gear == "jet":
        canvas.sprite("gear/jet_flame", x - 12 * facing, y - 8, age=age, scale=1.3)
    if hud.gear in ("jet", "jetpack"):
        canvas.sprite("gear/jetpack", x, y + 3, facing=facing)
    elif hud.gear == "parachute":
        canvas.sprite("gear/parachute", x, y - 30, scale=1.2, angle=5 * math.sin(age * 3))


def draw_in_front(canvas: Canvas, hud: Hud, x: float, y: float, facing: int, age: float) -> None:
    held = first_known(f"held/{hud.look}", "held/default")
    if hud.gear == "torch":
        angle = min(max(hud.aim / 10, -30), 30)
        nozzle = x + 19 * facing * math.cos(math.radians(angle)), y - 11 - 19 * math.sin(math.radians(angle))
        canvas.sprite("gear/torch_flame", *nozzle, age=age, facing=facing, angle=-angle * facing)
        canvas.sprite(held, x, y - 11, facing=facing, angle=-angle * facing)
    elif hud.gear == "drill":
        canvas.sprite(held, x, y - 11 + 1.5 * math.sin(age * 60), facing=facing)
    if hud.fuel:
        canvas.box(Rect.around(x, y + 14, 34, 8), PLATE, 4)
        canvas.box(Rect(x - 15, y + 12, 0.3 * hud.fuel, 4), GOLD, 2)
