"""Controls that hold a value. Each is given the value, draws it, and returns what the player has made it."""

from collections.abc import Mapping
from typing import TypeVar

from game.engine.language import tr
from game.ui import skin
from game.ui.widgets import CONFIRM, Ui
from game.view.gl.canvas import Rect
from game.view.gl.lettering import width_of
from game.view.palette import GOLD, INK, MUTED, RAISED, WHITE, Tint

T = TypeVar("T")
_VALUE_WIDTH = 230  # the most that a row gives to its value


def _row(ui: Ui, id: str, label: str, rect: Rect, colour: Tint, room: float) -> tuple[bool, int]:
    """A labelled control. Returns whether it has the focus, and the way that it was stepped."""
    focused, step = ui.control(id, rect)
    skin.well(ui.canvas, rect, 12)
    if focused:
        ui.ring(rect, 12)
    ink = WHITE if focused else colour
    ui.canvas.text(label, rect.x + 16, rect.centre[1], 17, ink, align=0, room=rect.width - room - 18)
    if focused and ui.has_keyboard and (way := ui.input.take_way(("LEFT",), ("RIGHT",))):
        ui.sound("click")
        return focused, way
    return focused, step


def chooser(
    ui: Ui,
    id: str,
    label: str,
    options: Mapping[T, str],
    value: T,
    rect: Rect,
    colour: Tint = MUTED,
    *,
    room: float = 0,
) -> T:
    """One of several values, stepped through with left and right or by clicking either end.

    `room` is the value's width, for narrow rows whose arrows should line up whatever their labels.
    """
    spare = min(max(rect.width - width_of(label, 17) - 22, 110), _VALUE_WIDTH) if label else rect.width - 4
    room = room or spare
    start, y = rect.right - room, rect.centre[1]
    backward = ui.input.is_down("MOUSE_LEFT") and start <= ui.input.pointer[0] < start + 44
    focused, step = _row(ui, id, label, rect, colour, room)
    values = list(options)
    value = values[(values.index(value) + (-step if backward else step)) % len(values)]
    ui.canvas.text(options[value], start + room / 2 - 2, y, 17, room=room - 68)
    for x, facing in ((start + 16, -1), (rect.right - 20, 1)):
        ui.canvas.disc(x, y, 12, GOLD if focused else skin.SLATE)
        ui.canvas.sprite("ui/chevron", x, y, scale=0.55, facing=facing, tint=INK if focused else WHITE)
    return value


def switch(ui: Ui, id: str, label: str, is_on: bool, rect: Rect, colour: Tint = MUTED) -> bool:
    is_on ^= bool(_row(ui, id, label, rect, colour, 110)[1])
    track, y = Rect.around(rect.right - 36, rect.centre[1], 52, 26), rect.centre[1]
    ui.canvas.box(track, skin.GREEN if is_on else skin.SLATE, 13)
    ui.canvas.disc(track.right - 13 if is_on else track.x + 13, y, 10, WHITE)
    ui.canvas.text(tr("On") if is_on else tr("Off"), track.x - 10, y, 16, WHITE if is_on else MUTED, align=1)
    return is_on


def percent(ui: Ui, id: str, label: str, value: int, rect: Rect) -> int:
    """From 0 to 100 in fives, by dragging or with left and right."""
    track = Rect(rect.right - _VALUE_WIDTH + 10, rect.y, _VALUE_WIDTH - 84, rect.height)
    if place := ui.dragged(track):
        value = 5 * round(place[0] * 20)
    is_press = ui.input.is_down("MOUSE_LEFT", *CONFIRM)  # which only focuses it
    step = _row(ui, id, label, rect, MUTED, _VALUE_WIDTH)[1] * (not is_press)
    value = min(max(value + 5 * step, 0), 100)
    _track(ui, track.x, track.right, rect.centre[1], value / 100, 8)
    ui.canvas.text(f"{value}%", rect.right - 14, rect.centre[1], 16, align=1)
    return value


def slider(ui: Ui, label: str, value: float, ends: tuple[float, float], rect: Rect) -> float:
    """For the mouse. It is finer at the low end."""
    low, high = ends
    if place := ui.dragged(rect):
        value = low + (high - low) * place[0] ** 2
    ui.canvas.text(label, rect.x, rect.y + 7, 13, MUTED, align=0)
    _track(ui, rect.x, rect.right, rect.bottom - 7, min(max(value - low, 0) / (high - low), 1) ** 0.5, 6)
    return value


def _track(ui: Ui, left: float, right: float, y: float, share: float, width: float) -> None:
    x = left + (right - left) * share
    ui.canvas.line(left, y, right, y, width, RAISED)
    ui.canvas.line(left, y, x, y, width, GOLD)
    ui.canvas.disc(x, y, width + 4, INK)
    ui.canvas.disc(x, y, width + 2, WHITE)
