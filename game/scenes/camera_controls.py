"""Panning and zooming, by mouse, trackpad or keys."""

from game.input.state import Input
from game.view.camera import Camera
from game.view.match_view import MatchView

_KEY_SPEED = 1100  # on the page, a second
_WHEEL_STEP = 1.12
_DRAG = ("MOUSE_LEFT", "MOUSE_MIDDLE")


def steer_view(view: MatchView, controls: Input, seconds: float, *, arrows: bool, drags: bool = True) -> None:
    """As `steer`, with the minimap. Without `drags`, the mouse is busy with something else."""
    if controls.was_held(*_DRAG):
        view.camera.hold()
    if drags and controls.was_held("MOUSE_LEFT") and view.minimap.rect.contains(*controls.pressed_at):
        view.minimap.point_at(*controls.pointer)
        drags = False
    steer(view.camera, controls, seconds, arrows=arrows, drag=_DRAG if drags else ())


def steer(
    camera: Camera, controls: Input, seconds: float, *, arrows: bool, drag: tuple[str, ...] = _DRAG
) -> None:
    """`arrows` gives the camera the arrows even without the look key."""
    keys = controls.keys
    if controls.is_held(*drag) and not controls.is_down(*drag) and any(controls.pointer_motion):
        camera.pan(-controls.pointer_motion[0], -controls.pointer_motion[1])
    across, up = controls.scroll
    if across:
        camera.pan(across * 40, 0)
    if up:
        camera.zoom_by(_WHEEL_STEP**up, controls.pointer if camera.is_free else None)
    if way := controls.is_held(*keys.zoom_in) - controls.is_held(*keys.zoom_out):
        camera.zoom_by(3 ** (way * seconds))
    if any(controls.stick):
        camera.pan(controls.stick[0] * _KEY_SPEED * seconds, controls.stick[1] * _KEY_SPEED * seconds)
    dx, dy = controls.horizontal.smooth, controls.vertical.smooth
    if (arrows or controls.is_held(*keys.look)) and (dx or dy):
        camera.pan(dx * _KEY_SPEED * seconds, dy * _KEY_SPEED * seconds)
