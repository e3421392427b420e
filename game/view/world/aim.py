"""What helps a player to aim: the crosshair, the charge, the guide and the ghost of the last shot."""

from collections.abc import Sequence

from game.engine.fixed import Point
from game.rules import Hud
from game.rules.hud_values import FIRST_GUESS
from game.view.gl.canvas import Canvas, Rect
from game.view.palette import GOLD, INK, WHITE, Tint, faded, mixed, tint
from game.view.world.figures import CROSSHAIR_DISTANCE, Figure, along_aim

_CHARGE_START, FULL_CHARGE_DISTANCE = 22, 122  # as the gauge is drawn
_CHARGE_COLOURS = [mixed(tint("#fff04a"), tint("#ff2f2f"), power / 100) for power in range(101)]


def has_crosshair(hud: Hud) -> bool:
    return hud.is_aiming and hud.pointed and not (hud.gear or hud.is_steering or hud.task == "draft")


def draw_aim(canvas: Canvas, worm: Figure, hud: Hud, now: float, *, is_guided: bool) -> None:
    """The crosshair, and the charge as a cone. A ring on that marks the power that the guide showed."""
    if not has_crosshair(hud) or worm.thing.pose not in ("idle", "walk"):
        return

    def at(power: float) -> tuple[float, float, float]:
        distance = _CHARGE_START + (FULL_CHARGE_DISTANCE - _CHARGE_START) * power / 100
        return *along_aim(worm, hud, distance), 2.5 + power * 0.075

    if hud.power:
        facing = worm.thing.facing
        canvas.sprite("ui/gauge", *along_aim(worm, hud, 0), facing=facing, angle=-hud.aim / 10 * facing)
        for power in (*range(0, hud.power, 3), hud.power):
            canvas.disc(*at(power), _CHARGE_COLOURS[power])
        if marked := hud.last_power or FIRST_GUESS // 10 * is_guided:
            x, y, radius = at(marked)
            canvas.disc(x, y, radius + 3, INK, line=4)
            canvas.disc(x, y, radius + 2, WHITE, line=2)
    else:
        for distance in (34, 46, 58):
            canvas.sprite("ui/dot", *along_aim(worm, hud, distance))
        place = along_aim(worm, hud, CROSSHAIR_DISTANCE)
        canvas.sprite("ui/crosshair", *place, angle=now, scale=1.25)


def draw_guide(canvas: Canvas, path: Sequence[tuple[int, int]]) -> None:
    for x, y in path[:-1]:
        canvas.sprite("ui/dot", x, y)
    canvas.sprite("ui/crosshair", *path[-1], tint=GOLD)


def draw_ghost(canvas: Canvas, path: Sequence[Point], in_view: Rect, colour: Tint) -> None:
    left, top, right, bottom = in_view.x, in_view.y, in_view.right, in_view.bottom
    faint = faded(WHITE, 0.7)
    for x, y in path[1:-1]:
        if left < x < right and top < y < bottom:
            canvas.sprite("ui/dot", x, y, tint=faint)
    canvas.sprite("ui/miss", *path[-1], tint=colour)
