"""All the ways in which a player works a worm: keys or a pad, the mouse's drag, and a weapon's cursor."""

from game.input.bindings import KIND_ACTIONS
from game.input.pilot import Pilot
from game.play import Session
from game.scenes.match.mouse_aim import MouseAim
from game.scenes.match.target_cursor import TargetCursor
from game.scenes.match.weapon_stock import next_of_kind, weapon_beside
from game.scenes.screen import App
from game.view.match_view import MatchView


class WormControls:
    """Each of them speaks through the Pilot, which makes one Command a tick."""

    def __init__(self, app: App, view: MatchView, session: Session) -> None:
        self._app, self._minimap, self._session = app, view.minimap, session
        self.pilot = Pilot(app.input, app.settings.aim)
        self._cursor = TargetCursor(app.input, view.camera, session)
        self._mouse_aim = MouseAim(app.input, view.camera, session, self.pilot)

    @property
    def has_mouse(self) -> bool:
        return self._mouse_aim.has_mouse

    def follow_the_mouse(self, *, enabled: bool) -> None:
        """It comes before the screen's own keys, since Escape gives up a drag and does not then pause."""
        self._mouse_aim.update(enabled=enabled and not self._cursor.has_keys)

    def obey_weapon_keys(self) -> bool:
        """Returns whether a kind's hotkey was pressed."""
        controls, pilot, session = self._app.input, self.pilot, self._session
        keys, hud, is_by_kind = controls.keys, session.frame.hud, False
        if step := controls.is_down(*keys.next_weapon) - controls.is_down(*keys.previous_weapon):
            pilot.weapon = weapon_beside(pilot.weapon or hud.weapon, step, session)
        for kind, action in enumerate(KIND_ACTIONS):
            if controls.is_down(*keys.unshared(action)):
                pilot.weapon, is_by_kind = next_of_kind(pilot.weapon or hud.weapon, kind, session), True
                self._app.ui.sound("click" if pilot.weapon else "refuse")
        if hud.bounce and controls.is_down(*keys.unshared("bounce")):
            pilot.high_bounce = hud.bounce != "high"
        return is_by_kind

    def listen(self, seconds: float, *, enabled: bool) -> None:
        controls, marked = self._app.input, self._cursor.update(seconds, enabled=enabled)
        if controls.is_up("MOUSE_LEFT") and self._minimap.rect.contains(*controls.pressed_at):
            marked = None  # that click was for the camera
        self.pilot.target = marked or self.pilot.target
        self.pilot.listen(enabled=enabled, arrows=not self._cursor.has_keys)

    def draw(self) -> None:
        self._cursor.draw(self._app.canvas)
        self._mouse_aim.draw(self._app.canvas)
