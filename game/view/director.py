"""What the camera should be looking at."""

from collections.abc import Iterable

from game.rules import Hud
from game.view.effects import Effect
from game.view.figures import AIMING, Figure, along_aim

_LINGER = 70  # ticks for which a blast holds the eye
_HIGHEST_LOOK = 200  # above the gunner; a lob may leave the screen, but the land may not
_EXCITING = ("tumble", "charge", "attack", "dying", "growl", "dazed")


def subject(
    figures: dict[int, Figure], hud: Hud, effects: Iterable[Effect], now: float
) -> tuple[float, float] | None:
    """The point to follow, or None to stay."""
    active = figures.get(hud.worm)
    if active and hud.gear:
        return active.x, active.y - 70
    latest = list(effects)[::-1]
    if plane := next((effect for effect in latest if effect.event.kind == "plane"), None):
        return plane.event.x, plane.event.y - 150
    if shot := next((f for f in figures.values() if f.thing.pose in ("smoke", "none")), None):
        lead = 0 if shot.thing.fuse else 150 * shot.thing.facing
        if not hud.pointed and not shot.thing.fuse:
            return None  # a strike: the camera is already waiting where it will fall
        return shot.x + lead, max(shot.y, active.y - _HIGHEST_LOOK) if active else shot.y
    if active and hud.phase in AIMING:
        x, y = along_aim(active, hud, 200)
        return x, (y + 3 * active.y) / 4 - 20
    for pose in _EXCITING:
        if stars := [
            figure
            for figure in figures.values()
            if figure.thing.pose == pose and figure.thing.kind != "object"
        ]:
            star = min(stars, key=lambda figure: figure.thing.kind != "worm")
            prey = figures.get(star.thing.target, star)
            return (star.x + prey.x) / 2, (star.y + prey.y) / 2 - 30
    for effect in latest:
        if (
            effect.event.kind in ("blast", "dig", "splash", "bite", "flame", "dirt", "beam", "beep")
            and now - effect.tick < _LINGER
        ):
            return effect.event.x, effect.event.y - 30
    if hud.phase == "over":
        return next(
            ((figure.x, figure.y - 150) for figure in figures.values() if figure.thing.kind == "worm"), None
        )
    if resting := next(
        (figure for figure in figures.values() if figure.thing.fuse or figure.thing.look == "flame"), None
    ):
        return resting.x, resting.y
    return (active.x, active.y) if active and active.thing.pose in ("walk", "jump", "fall", "flip") else None
