"""The state of the keys and the mouse, frame by frame. Mouse buttons are keys too."""

import math

from game.scenes.settings import Bindings, Keys

_SMOOTHING = 9  # a second


class Axis:
    """-1, 0 or 1 from two sets of keys. Where both are held, the last one pressed wins."""

    def __init__(self, negative: Keys, positive: Keys) -> None:
        self._values = dict.fromkeys(negative, -1) | dict.fromkeys(positive, 1)
        self.raw = 0
        self.smooth = 0.0
        self.was_pressed = False  # in this frame

    def update(self, held: list[str], down: list[str], seconds: float) -> None:
        # A tap that began and ended within one frame still counts for that frame.
        self.raw = next((self._values[key] for key in reversed(held + down) if key in self._values), 0)
        self.was_pressed = any(key in self._values for key in down)
        self.smooth += (self.raw - self.smooth) * (1 - math.exp(-_SMOOTHING * seconds))
        if not self.raw and abs(self.smooth) < 0.01:
            self.smooth = 0.0


class Input:
    def __init__(self, keys: Bindings) -> None:
        self.keys = keys
        self.horizontal, self.vertical = Axis(keys.left, keys.right), Axis(keys.up, keys.down)
        self.pointer = self.pressed_at = (-1.0, -1.0)  # on the page; now, and at the last click
        self.pointer_motion = (0.0, 0.0)
        self.scroll = (0.0, 0.0)
        self.typed = ""
        self.pressed: list[str] = []  # in this frame, in order
        self._held: list[str] = []
        self._released: list[str] = []

    @property
    def shown_keys(self) -> Bindings:
        """The bindings that hints should name."""
        return self.keys

    def is_down(self, *keys: str) -> bool:
        """Whether any of these went down in this frame."""
        return any(key in self.pressed for key in keys)

    def is_held(self, *keys: str) -> bool:
        return any(key in self._held for key in keys)

    def was_held(self, *keys: str) -> bool:
        """Held at any moment of this frame. A quick Ctrl+S can be over before the frame is."""
        return self.is_held(*keys) or self.is_up(*keys)

    def is_up(self, *keys: str) -> bool:
        """Whether any of these came up in this frame."""
        return any(key in self._released for key in keys)

    def take(self, *keys: str) -> bool:
        """As is_down, but nothing else will see the press."""
        found = self.is_down(*keys)
        self.pressed = [key for key in self.pressed if key not in keys]
        return found

    def press(self, key: str) -> None:
        self.pressed.append(key)
        if key == "MOUSE_LEFT":
            self.pressed_at = self.pointer
        self._held = [other for other in self._held if other != key] + [key]

    def release(self, key: str) -> None:
        if key in self._held:
            self._held.remove(key)
            self._released.append(key)

    def release_all(self) -> None:
        for key in list(self._held):
            self.release(key)

    def move_pointer(self, x: float, y: float) -> None:
        if self.pointer != (-1.0, -1.0):
            self.pointer_motion = (
                self.pointer_motion[0] + x - self.pointer[0],
                self.pointer_motion[1] + y - self.pointer[1],
            )
        self.pointer = x, y

    def begin_frame(self, seconds: float) -> None:
        for axis in (self.horizontal, self.vertical):
            axis.update(self._held, self.pressed, seconds)

    def end_frame(self) -> None:
        self.pressed, self._released, self.typed = [], [], ""
        self.pointer_motion = self.scroll = (0.0, 0.0)
