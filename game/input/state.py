"""The state of the keys, the mouse and the pad, frame by frame. Their buttons are keys too."""

import math
from collections import deque

from msgspec import structs

from game.input.bindings import MOUSE_BUTTONS, PAD_BUTTONS, Bindings, Keys
from game.input.keyboard import KeyboardLayout

ARROWS = {"LEFT": (-1, 0), "RIGHT": (1, 0), "UP": (0, -1), "DOWN": (0, 1)}
# While a menu is showing, a pad's buttons arrive as these keys.
_IN_MENUS = {f"PAD_{arrow}": arrow for arrow in ARROWS} | {
    "PAD_A": "ENTER",
    "PAD_B": "ESCAPE",
    "PAD_X": "DELETE",
    "PAD_LB": "PAGEUP",
    "PAD_RB": "PAGEDOWN",
}
NOWHERE = (-1.0, -1.0)  # the pointer, until the mouse first moves
_REPEAT_DELAY, _REPEAT_GAP = 0.38, 0.08  # seconds, for an arrow that is held in a menu
_CLICK_SLOP = 6  # on the page; any farther is a drag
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
    def __init__(self, keys: Bindings, pad: Bindings, layout: KeyboardLayout | None = None) -> None:
        self.layout = layout or KeyboardLayout()
        self.bind(keys, pad)
        self.pointer = self.pressed_at = NOWHERE  # on the page; now, and at the last click
        self.pointer_motion = (0.0, 0.0)
        self.scroll = (0.0, 0.0)  # right and up, in notches of a wheel. A trackpad sends fractions.
        self.notches = 0  # the whole ones upward that this frame completes
        self._notch = 0.0
        self._mouse_later: deque[tuple[tuple[float, float], str, bool]] = deque()
        self.stick = (0.0, 0.0)  # the pad's right stick, from -1 to 1, with y down
        self.typed = ""
        self.composing = ""  # what an input method shows after that, and may yet change
        self.is_typing = False  # set in each frame in which a text field shows
        self.shortcuts: set[str] = set()  # those of `pressed` that came with Ctrl or Cmd
        self.uses_pad = False  # whether a pad was touched more lately than the keyboard or the mouse
        self.is_in_menu = False
        self.pressed: list[str] = []  # in this frame, in order
        self._held: dict[str, str] = {}  # for each key that is down, what it arrived as
        self._released: list[str] = []
        self._repeating, self._until_repeat = "", 0.0

    def bind(self, keys: Bindings, pad: Bindings) -> None:
        def readable(name: str) -> str:
            return self.layout.cap_for(name) if name.startswith("user_key") else name

        self.keyboard = Bindings(*(tuple(map(readable, names)) for names in structs.astuple(keys)))
        self._pad, self.keys = pad, keys.by_cap(self.layout).joined(pad)
        self.horizontal = Axis(self.keys.left, self.keys.right)
        self.vertical = Axis(self.keys.up, self.keys.down)

    @property
    def shown_keys(self) -> Bindings:
        """The bindings that hints should name."""
        return self._pad if self.uses_pad else self.keyboard

    @property
    def is_untouched(self) -> bool:
        """Since the last frame."""
        moves = *self.pointer_motion, *self.scroll, *self.stick
        return not (self.pressed or self._held or self._released or self.typed or any(moves))

    @property
    def has_dragged(self) -> bool:
        """Whether the pointer has left the place where the left button last went down."""
        return math.dist(self.pointer, self.pressed_at) > _CLICK_SLOP

    def is_down(self, *keys: str) -> bool:
        """Whether any of these went down in this frame."""
        return any(key in self.pressed for key in keys)

    def is_held(self, *keys: str) -> bool:
        return any(key in keys for key in self._held.values())

    def was_held(self, *keys: str) -> bool:
        """Held at any moment of this frame. A quick Ctrl+S can be over before the frame is."""
        return self.is_held(*keys) or self.is_up(*keys)

    def is_up(self, *keys: str) -> bool:
        """Whether any of these came up in this frame."""
        return any(key in self._released for key in keys)

    def take(self, *keys: str) -> bool:
        """As is_down, but nothing else will see the press."""
        if found := self.is_down(*keys):
            self.pressed = [key for key in self.pressed if key not in keys]
        return found

    def press(self, key: str) -> None:
        name = _IN_MENUS.get(key, key) if self.is_in_menu else key
        self.pressed.append(name)
        self.uses_pad = key in PAD_BUTTONS
        if key == "MOUSE_LEFT":
            self.pressed_at = self.pointer
        self._held.pop(key, None)
        self._held[key] = name
        self._repeating = key if self.is_in_menu and name in ARROWS else ""
        self._until_repeat = _REPEAT_DELAY

    def press_shortcut(self, key: str) -> None:
        """It is never held, so it moves nothing, and needs no release, which macOS would not send."""
        self.pressed.append(key)
        self.shortcuts.add(key)
        self.uses_pad = False

    def use_mouse(self, place: tuple[float, float], button: str = "", *, is_down: bool = False) -> None:
        """A frame sees the pointer where a button went down or up. What it did next waits a frame."""
        has_clicked = self.is_down(*MOUSE_BUTTONS) or self.is_up(*MOUSE_BUTTONS)
        if self._mouse_later or (
            has_clicked and (place != self.pointer or (is_down and self.is_down(button)))
        ):
            self._mouse_later.append((place, button, is_down))
            return
        self.move_pointer(*place)
        if button:
            (self.press if is_down else self.release)(button)

    def add_scroll(self, right: float, up: float) -> None:
        self.scroll = self.scroll[0] + right, self.scroll[1] + up
        self._notch = self._notch + up if self._notch * up >= 0 else up
        whole = int(round(self._notch, 6))
        self.notches, self._notch = self.notches + whole, self._notch - whole

    def release(self, key: str) -> None:
        if key in self._held:
            self._released.append(self._held.pop(key))

    def take_click(self) -> bool:
        """As `take`, and the button counts as let go: it must not go on to drag whatever comes next."""
        if found := self.take("MOUSE_LEFT"):
            self._held.pop("MOUSE_LEFT", None)
        return found

    def take_way(self, back: Keys, forth: Keys) -> int:
        """As `take`, for two sets of keys: -1, 0 or 1."""
        return self.take(*forth) - self.take(*back)

    def take_page_turn(self) -> int:
        return self.take_way(("PAGEUP",), ("PAGEDOWN",))

    def release_all(self) -> None:
        self.stick = 0.0, 0.0
        self._mouse_later.clear()
        for key in list(self._held):
            self.release(key)

    def move_pointer(self, x: float, y: float) -> None:
        if self.pointer != NOWHERE:
            self.pointer_motion = (
                self.pointer_motion[0] + x - self.pointer[0],
                self.pointer_motion[1] + y - self.pointer[1],
            )
        self.uses_pad &= self.pointer == (x, y)
        self.pointer = x, y

    def begin_frame(self, seconds: float) -> None:
        if self.is_in_menu and self._repeating in self._held and not self.pressed:
            self._until_repeat -= min(seconds, _REPEAT_GAP)
            if self._until_repeat <= 0:
                self.pressed, self._until_repeat = [self._held[self._repeating]], _REPEAT_GAP
        tapped = [key for key in self.pressed if key not in self.shortcuts]
        for axis in (self.horizontal, self.vertical):
            axis.update(list(self._held.values()), tapped, seconds)

    def end_frame(self) -> None:
        self.pressed, self._released, self.typed = [], [], ""
        self.pointer_motion = self.scroll = (0.0, 0.0)
        self.notches, self.is_typing, self.shortcuts = 0, False, set()
        waiting, self._mouse_later = self._mouse_later, deque()
        for place, button, is_down in waiting:
            self.use_mouse(place, button, is_down=is_down)
