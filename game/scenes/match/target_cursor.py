"""Marking a spot for a weapon, with the mouse or with the arrows."""

import math

from game.engine.fixed import Point
from game.engine.language import tr
from game.input.bindings import caption
from game.input.state import Input
from game.play import Session
from game.rules.effects.land.girder import Girder
from game.view.camera import Camera
from game.view.gl.canvas import Canvas
from game.view.palette import DANGER, GOLD, WHITE, faded

_KEY_SPEED = (140, 700)  # on the page, a second: at first, and once held
_NAME_AND_WORM = 150  # their height on the page, with the arrow


class TargetCursor:
    def __init__(self, controls: Input, camera: Camera, session: Session) -> None:
        self._input, self._camera, self._session = controls, camera, session
        self._place: tuple[float, float] | None = None  # on the map
        self._held = 0.0
        self._pressed = False

    @property
    def _is_wanted(self) -> bool:
        hud = self._session.frame.hud
        weapon = self._session.setup.scheme.weapons.get(hud.weapon)
        return (
            hud.is_aiming
            and not (hud.gear or hud.shots or hud.task == "draft")
            and bool(weapon and weapon.needs_target)
        )

    @property
    def has_keys(self) -> bool:
        """Until a spot is marked, the arrows move the cursor and not the worm."""
        return self._place is not None and not self._session.frame.hud.target

    def update(self, seconds: float, *, enabled: bool) -> Point | None:
        """Returns a spot, in the frame in which the player marks it."""
        controls, camera, worm = self._input, self._camera, self._session.frame.worm_in_play
        if not (enabled and worm and self._is_wanted):
            self._place, self._pressed = None, False
            return None
        x, y = self._place or (worm.x + 90 * worm.facing, worm.y - 60)
        self._pressed |= controls.is_down("MOUSE_LEFT")
        if any(controls.pointer_motion) or controls.is_down("MOUSE_LEFT"):
            x, y = camera.to_world(*controls.pointer)
        self._held = self._held + seconds if controls.horizontal.raw or controls.vertical.raw else 0
        self._place = self._moved(x, y, seconds) if self.has_keys and self._held else (x, y)
        is_click = self._pressed and controls.is_up("MOUSE_LEFT") and not controls.has_dragged
        self._pressed &= controls.is_held("MOUSE_LEFT")
        if is_click or (self.has_keys and controls.take(*controls.keys.fire)):
            return Point(*map(round, self._place))
        return None

    def _moved(self, x: float, y: float, seconds: float) -> tuple[float, float]:
        """By the arrows. The camera goes along, to keep it clear of the screen's edges."""
        controls, camera, (slowest, fastest) = self._input, self._camera, _KEY_SPEED
        step = (slowest + (fastest - slowest) * min(self._held / 0.6, 1)) * seconds / camera.zoom
        x = min(max(x + controls.horizontal.raw * step, 0), self._session.setup.map.width - 1)
        y = min(max(y + controls.vertical.raw * step, -200), self._session.frame.hud.water)
        inner = camera.in_view.grown(-120 / camera.zoom)
        if not inner.contains(x, y):
            across, down = x - min(max(x, inner.x), inner.right), y - min(max(y, inner.y), inner.bottom)
            camera.pan(across * camera.zoom, down * camera.zoom)
        return x, y

    @property
    def _advice(self) -> str:
        fire = caption(self._input.shown_keys.fire)
        if self._input.uses_pad:
            return tr("Move it, and press {key}", key=fire)
        return tr("Click, or move it and press {key}", key=fire)

    def draw(self, canvas: Canvas) -> None:
        hud, worm = self._session.frame.hud, self._session.frame.worm_in_play
        if not (self._place and self.has_keys and worm and self._is_wanted):
            return
        weapon, spot = self._session.setup.scheme.weapons[hud.weapon], Point(*map(round, self._place))
        problem = self._session.refusal_at(spot)
        x, y = self._camera.to_page(*self._place)
        zoom = self._camera.zoom
        for girder in (effect for effect in weapon.effects if isinstance(effect, Girder)):
            edit = girder.edit_at(spot, hud.fuse, worm.facing)
            reach, angle = (edit.length - edit.radius) * zoom, math.radians(edit.angle)
            dx, dy = reach * math.cos(angle), -reach * math.sin(angle)
            colour = faded(DANGER if problem else WHITE, 0.6)
            canvas.line(x - dx, y - dy, x + dx, y + dy, girder.thickness * zoom, colour)
        if weapon.drop:
            canvas.sprite("ui/arrow", x - 22 * worm.facing, y - 36, angle=-28 * worm.facing, tint=DANGER)
        canvas.sprite("ui/target", x, y, tint=faded(WHITE, 0.45 if problem else 1))
        words, things = problem.words() if problem else self._advice, self._session.frame.things
        worms = (self._camera.to_page(thing.x, thing.y) for thing in things if thing.kind == "worm")
        # Above the cursor if a worm or its name is under it.
        way = (
            -1
            if any(abs(at_x - x) < _NAME_AND_WORM and 0 < at_y - y < _NAME_AND_WORM for at_x, at_y in worms)
            else 1
        )
        canvas.text(words, x, y + (32 if way > 0 else -64), 15, GOLD if problem else WHITE, outline=3)
