"""What the camera should be looking at."""

from collections.abc import Sequence

from game.rules import Hud
from game.rules.events import EventKind
from game.view.camera import Framing
from game.view.hud_style import style_of
from game.view.world.effects import VisualEffect
from game.view.world.figures import FLYING, Figure, along_aim

_LINGER = 70  # ticks for which a blast holds the eye
_LEAD = 26  # ticks of a shell's flight
_EXCITING = ("tumble", "charge", "attack", "dying", "growl", "dazed")
_SIGHTS = (
    EventKind.BLAST,
    EventKind.DIG,
    EventKind.SPLASH,
    EventKind.BITE,
    EventKind.FLAME,
    EventKind.DIRT,
    EventKind.TELEPORT,
    EventKind.BEEP,
    EventKind.GOAL,
)


def framing(
    figures: dict[int, Figure], hud: Hud, effects: Sequence[VisualEffect], now: float
) -> Framing | None:
    """None to stay."""
    active = figures.get(hud.worm)
    if active and (hud.gear or not style_of(hud).turns):
        return Framing(active.x, active.y - 70)
    if plane := next((effect for effect in reversed(effects) if effect.event.kind == EventKind.PLANE), None):
        return Framing(plane.event.x, plane.event.y - 150)
    if shot := next((figure for figure in figures.values() if figure.thing.pose in FLYING), None):
        if not hud.pointed and not shot.thing.fuse:
            return None  # a strike: the camera is already waiting where it will fall
        lead = _LEAD // 2 if shot.thing.fuse else _LEAD  # what has a fuse may bounce back
        ahead = shot.x + shot.dx * lead, shot.y + shot.dy * lead / 2
        return Framing(*ahead, (active.x, active.y) if active else None)
    if active and hud.is_aiming:
        x, y = along_aim(active, hud, 200)
        return Framing(x, (y + 3 * active.y) / 4 - 20)
    return _aftermath(figures, hud, effects, now)


def _aftermath(
    figures: dict[int, Figure], hud: Hud, effects: Sequence[VisualEffect], now: float
) -> Framing | None:
    poses = ("hurt",) if hud.phase == "count" else _EXCITING
    if stars := [f for f in figures.values() if f.thing.pose in poses and f.thing.kind != "object"]:
        star = min(stars, key=lambda figure: (poses.index(figure.thing.pose), figure.thing.kind != "worm"))
        prey = figures.get(star.thing.target)
        return Framing(star.x + 10 * star.dx, star.y - 30, (prey.x, prey.y) if prey else None)
    for effect in reversed(effects) if hud.phase != "over" else ():
        if effect.event.kind in _SIGHTS and now - effect.tick < _LINGER:
            return Framing(effect.event.x, effect.event.y - 30)
    for figure in figures.values():
        if hud.phase == "over" and figure.thing.kind == "worm":
            return Framing(figure.x, figure.y - 150)
        if figure.thing.fuse or figure.thing.look == "flame":
            return Framing(figure.x, figure.y)
    active = figures.get(hud.worm)
    is_moving = active and active.thing.pose in ("walk", "jump", "fall", "flip")
    return Framing(active.x, active.y) if active and is_moving else None
