"""Aiming and firing with the mouse: drag from the worm the way that the shot should go, and let go."""

import math

from game.engine.fixed import ticks
from game.engine.language import tr
from game.input.pilot import Pilot
from game.input.state import Input
from game.play import Session
from game.rules import Thing
from game.view.camera import Camera
from game.view.gl.canvas import Canvas
from game.view.palette import DANGER, GOLD, INK, WHITE, faded, mixed
from game.view.world.figures import CROSSHAIR_DISTANCE

# All on the page. A drag that begins anywhere else moves the camera.
_GRIP = 32  # how near to the worm or its crosshair a drag must begin
_REACH = 220  # how far beyond that is full power


class MouseAim:
    def __init__(self, controls: Input, camera: Camera, session: Session, pilot: Pilot) -> None:
        self._input, self._camera, self._session, self._pilot = controls, camera, session, pilot
        self._scheme = session.setup.scheme
        self.has_mouse = False  # until the button comes up, even if the shot is given up before
        self._is_drawn = False
        self._worm: Thing | None = None  # while it can be aimed

    @property
    def _hand(self) -> tuple[float, float]:
        assert self._worm
        return self._camera.to_page(self._worm.x, self._worm.y - self._scheme.worm.hand_height)

    @property
    def _is_charged(self) -> bool:
        weapon = self._scheme.weapons.get(self._session.frame.hud.weapon)
        return weapon is not None and weapon.aim == "charge"

    @property
    def _power(self) -> float:
        """From 0, where letting go fires nothing, to 1."""
        return min(max(math.dist(self._hand, self._input.pointer) - _GRIP, 0) / _REACH, 1)

    def _grip_at(self, point: tuple[float, float]) -> tuple[float, float] | None:
        assert self._worm
        (x, y), angle = self._hand, math.radians(self._session.frame.hud.aim / 10)
        reach = CROSSHAIR_DISTANCE * self._camera.zoom
        crosshair = x + self._worm.facing * math.cos(angle) * reach, y - math.sin(angle) * reach
        return next((grip for grip in ((x, y), crosshair) if math.dist(grip, point) < _GRIP), None)

    def update(self, *, enabled: bool) -> None:
        controls, pilot, frame = self._input, self._pilot, self._session.frame
        worm = self._worm = (
            frame.worm_in_play
            if enabled and not (frame.hud.gear or frame.hud.is_steering or pilot.trigger)
            else None
        )
        if worm and controls.is_down("MOUSE_LEFT") and self._grip_at(controls.pressed_at):
            self.has_mouse = self._is_drawn = controls.take("MOUSE_LEFT")
        if not worm or (self._is_drawn and controls.take("MOUSE_RIGHT", "ESCAPE")):
            self._is_drawn = False
        if worm and self._is_drawn:
            self._pull(worm)
        self.has_mouse &= controls.is_held("MOUSE_LEFT")
        self._is_drawn &= self.has_mouse

    def _pull(self, worm: Thing) -> None:
        controls, pilot, (x, y) = self._input, self._pilot, self._hand
        is_drag = self._power and controls.has_dragged
        if is_drag:
            dx, dy = controls.pointer[0] - x, y - controls.pointer[1]
            pilot.aim = round(10 * math.degrees(math.atan2(dy, abs(dx))))
            pilot.about_turn = -worm.facing if dx * worm.facing < 0 else 0
        if not controls.is_held("MOUSE_LEFT"):
            full = ticks(self._scheme.worm.charge_time) if self._is_charged else 0
            if is_drag or self._session.frame.hud.trigger == "steering":
                pilot.trigger = max(round(self._power * full), 2)

    def draw(self, canvas: Canvas) -> None:
        if not self._worm or self._input.uses_pad:
            return
        if not self._is_drawn:
            if not self._input.is_held("MOUSE_LEFT") and (grip := self._grip_at(self._input.pointer)):
                canvas.disc(*grip, _GRIP, faded(WHITE, 0.8), line=2.5)
                canvas.text(tr("Drag to aim, let go to fire"), grip[0], grip[1] + _GRIP + 14, 14, outline=2.5)
            return
        (x, y), (to_x, to_y), power = self._hand, self._input.pointer, self._power
        canvas.disc(x, y, _GRIP, faded(WHITE, 0.8), line=2.5)
        if not power:
            canvas.text(tr("Let go here to hold fire"), x, y + _GRIP + 14, 14, outline=2.5)
            return
        span = math.hypot(to_x - x, to_y - y)
        for along in range(_GRIP + 8, round(_GRIP + power * _REACH), 13):
            share = (along - _GRIP) / _REACH * self._is_charged
            spot = x + (to_x - x) * along / span, y + (to_y - y) * along / span
            canvas.disc(*spot, 4.5 + 3 * share, INK)
            canvas.disc(*spot, 3 + 3 * share, mixed(GOLD, DANGER, share))
        if self._is_charged:
            canvas.text(f"{power:.0%}", to_x, to_y - 24, 18, GOLD, outline=3)
