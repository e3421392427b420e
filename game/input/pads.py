"""Gamepads, which come and go while the game runs. Any of them works the one Input."""

import math
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress

from pyglet.input import Controller, ControllerManager, DeviceException
from pyglet.math import Vec2

from game.engine.language import tr
from game.input.bindings import PAD_BUTTONS
from game.input.state import ARROWS, Input

_SHORT_NAMES = {
    "leftshoulder": "LB",
    "rightshoulder": "RB",
    "lefttrigger": "LT",
    "righttrigger": "RT",
    "leftstick": "LS",
    "rightstick": "RS",
}
_PRESS, _RELEASE = 0.55, 0.35  # of a stick's or a trigger's travel; the gap stops a chatter between them
_SLANT = 0.6  # a stick pushed mostly sideways only walks, and does not also aim
_DEAD_ZONE = 0.2


def _key(control: str) -> str:
    return f"PAD_{_SHORT_NAMES.get(control, control.upper())}"


class Pads:
    def __init__(self, controls: Input, notify: Callable[[str], None], on_loss: Callable[[], None]) -> None:
        self._input, self._notify, self._on_loss = controls, notify, on_loss
        self._holding: defaultdict[tuple[Controller, str], set[str]] = defaultdict(set)  # by pad and control
        self._watcher: ControllerManager | None = None
        self.is_heeded = True  # a pad reports to every program, whichever has the focus

    def watch(self) -> None:
        with suppress(OSError):  # a system with no folder of input devices has no pads
            self._watcher = ControllerManager()
            self._watcher.push_handlers(on_connect=self.on_connect, on_disconnect=self.on_disconnect)
            for pad in self._watcher.get_controllers():
                self._open(pad)

    def _open(self, pad: Controller) -> bool:
        try:
            pad.open()
        except DeviceException as error:
            self._notify(tr("{name} could not be opened: {error}", name=pad.name, error=error))
            return False
        pad.remove_handlers(self)  # one that comes back is the same object
        pad.push_handlers(self)
        return True

    def on_connect(self, pad: Controller) -> None:
        if self._open(pad):
            self._notify(tr("{name} is connected.", name=pad.name))

    def on_disconnect(self, pad: Controller) -> None:
        for holder, control in list(self._holding):
            if holder is pad:
                self._hold(pad, control, set())
        self._notify(tr("{name} is disconnected.", name=pad.name))
        if self._input.uses_pad:
            self._input.uses_pad, self._input.stick = False, (0.0, 0.0)
            self._on_loss()

    def _hold(self, pad: Controller, control: str, keys: set[str]) -> None:
        """The d-pad and the stick share their keys, so a key is down for as long as anything holds it."""
        before = set().union(*self._holding.values())
        self._holding[pad, control] = keys.intersection(PAD_BUTTONS)
        after = set().union(*self._holding.values())
        for key in sorted(before - after):
            self._input.release(key)
        for key in sorted(after - before) if self.is_heeded else ():
            self._input.press(key)

    def _is_pushed(self, pad: Controller, control: str, key: str, travel: float) -> bool:
        return travel > (_RELEASE if key in self._holding[pad, control] else _PRESS)

    def _point(self, pad: Controller, control: str, vector: Vec2) -> None:
        most = max(abs(vector.x), abs(vector.y))
        travels = {f"PAD_{arrow}": vector.x * dx - vector.y * dy for arrow, (dx, dy) in ARROWS.items()}
        keys = {key for key, travel in travels.items() if self._is_pushed(pad, control, key, travel)}
        self._hold(pad, control, {key for key in keys if travels[key] >= _SLANT * most})

    def on_button_press(self, pad: Controller, button: str) -> None:
        self._hold(pad, button, {_key(button)})

    def on_button_release(self, pad: Controller, button: str) -> None:
        self._hold(pad, button, set())

    def on_trigger_motion(self, pad: Controller, trigger: str, value: float) -> None:
        key = _key(trigger)
        self._hold(pad, trigger, {key} if self._is_pushed(pad, trigger, key, value) else set())

    def on_dpad_motion(self, pad: Controller, vector: Vec2) -> None:
        self._point(pad, "dpad", vector)

    def on_stick_motion(self, pad: Controller, stick: str, vector: Vec2) -> None:
        if stick == "leftstick":
            self._point(pad, "stick", vector)
        elif self.is_heeded:
            push = max(math.hypot(*vector) - _DEAD_ZONE, 0) / (1 - _DEAD_ZONE)
            self._input.stick = vector.x * push, -vector.y * push
            self._input.uses_pad |= push > 0
