"""Which keys and buttons do what, what they are called, and which of them clash."""

import re
from enum import Flag, auto
from functools import lru_cache
from typing import NamedTuple

from msgspec import structs
from pyglet.window import key

from game.engine.files import Table
from game.scenes.keyboard import Layout, capitalised

Keys = tuple[str, ...]
MOUSE_BUTTONS = ("MOUSE_LEFT", "MOUSE_MIDDLE", "MOUSE_RIGHT")
_PAD_BUTTONS = "A B X Y LB RB LT RT LS RS START BACK LEFT RIGHT UP DOWN"
PAD_BUTTONS = tuple(f"PAD_{name}" for name in _PAD_BUTTONS.split())
_UNNAMED = re.compile(r"\d{3,8}|user_key\([0-9a-f]+\)")  # what pyglet calls a key that it does not know
_CAPTIONS = {
    "ESCAPE": "Esc",
    "LSHIFT": "Shift",
    "RSHIFT": "Right shift",
    "LCTRL": "Ctrl",
    "RCTRL": "Right ctrl",
    "LALT": "Alt",
    "RALT": "Right alt",
    "PAGEUP": "Page up",
    "PAGEDOWN": "Page down",
    "NUM_ADD": "Num +",
    "NUM_SUBTRACT": "Num −",
    "MINUS": "−",
    "COMMA": "Comma",
    "PERIOD": "Period",
    "MOUSE_RIGHT": "Right click",
    "MOUSE_MIDDLE": "Middle click",
}


class Bindings(Table, frozen=True):
    left: Keys
    right: Keys
    up: Keys
    down: Keys
    jump: Keys
    backflip: Keys
    look: Keys
    zoom_in: Keys
    zoom_out: Keys
    fire: Keys
    weapons: Keys
    previous_weapon: Keys
    next_weapon: Keys
    fuse_1: Keys
    fuse_2: Keys
    fuse_3: Keys
    fuse_4: Keys
    fuse_5: Keys
    pause: Keys
    fast_forward: Keys
    last_shot: Keys
    save_gif: Keys
    retry: Keys
    help: Keys
    full_screen: Keys
    debug: Keys
    play: Keys
    reverse: Keys
    previous_frame: Keys
    next_frame: Keys
    previous_turn: Keys
    next_turn: Keys
    to_start: Keys
    to_end: Keys
    free_camera: Keys
    take_over: Keys

    def __post_init__(self) -> None:
        for action in self.__struct_fields__:
            structs.force_setattr(self, action, tuple(map(capitalised, self.of(action))))

    def by_place(self, layout: Layout) -> "Bindings":
        """Read as places, for this keyboard. A sign such as − stays bound too, wherever its key is free."""
        taken = {layout.name_at(name) for names in structs.astuple(self) for name in names if name != "PLUS"}

        def moved(names: Keys) -> Keys:
            own = [layout.name_at(name) for name in names if name != "PLUS"]
            signs = [name for name in names if len(name) > 2 and layout.has(name) and name not in taken]
            has_plus = "PLUS" in names and layout.cap_for("PLUS") in ("PLUS", *own) and "PLUS" not in taken
            return tuple(dict.fromkeys((*["PLUS"] * has_plus, *own, *signs)))

        return Bindings(*map(moved, structs.astuple(self)))

    def by_cap(self, layout: Layout) -> "Bindings":
        """With each name as its key will arrive."""
        return Bindings(*(tuple(map(layout.cap_for, names)) for names in structs.astuple(self)))

    def of(self, action: str) -> Keys:
        keys: Keys = getattr(self, action)
        return keys

    def joined(self, other: "Bindings") -> "Bindings":
        return Bindings(*(self.of(action) + other.of(action) for action in self.__struct_fields__))

    def clashes(self, action: str, name: str) -> list[str]:
        """The other actions that this key would set off at the same time."""
        return [
            other
            for other, about in ACTIONS.items()
            if name in self.of(other) and other != action and about.when & ACTIONS[action].when
        ]


class When(Flag):
    TURN = auto()
    WAITING = auto()  # for a bot
    REPLAY = auto()
    MATCH = TURN | WAITING
    ALWAYS = MATCH | REPLAY


class About(NamedTuple):
    name: str
    when: When


GROUPS = {
    "Moving": {
        "left": About("Walk left", When.ALWAYS),
        "right": About("Walk right", When.ALWAYS),
        "up": About("Aim up", When.ALWAYS),
        "down": About("Aim down", When.ALWAYS),
        "jump": About("Jump", When.TURN),
        "backflip": About("Backflip", When.TURN),
        "look": About("Look around (hold)", When.ALWAYS),
        "zoom_in": About("Zoom in", When.ALWAYS),
        "zoom_out": About("Zoom out", When.ALWAYS),
    },
    "Weapons": {
        "fire": About("Fire", When.TURN),
        "weapons": About("Weapon panel", When.TURN),
        "previous_weapon": About("Previous weapon", When.TURN),
        "next_weapon": About("Next weapon", When.TURN),
        **{f"fuse_{seconds}": About(f"Fuse of {seconds} s", When.TURN) for seconds in range(1, 6)},
    },
    "Match": {
        "pause": About("Pause", When.ALWAYS),
        "fast_forward": About("Hurry a bot (hold)", When.WAITING),
        "last_shot": About("Last shot again", When.MATCH),
        "save_gif": About("Save a GIF", When.ALWAYS),
        "retry": About("Retry a mission", When.MATCH),
        "help": About("Show or hide hints", When.ALWAYS),
        "full_screen": About("Full screen", When.ALWAYS),
        "debug": About("Show colliders", When.MATCH),
    },
    "Replays": {
        "play": About("Play or pause", When.REPLAY),
        "reverse": About("Reverse", When.REPLAY),
        "previous_frame": About("Back a frame", When.REPLAY),
        "next_frame": About("On a frame", When.REPLAY),
        "previous_turn": About("Previous turn", When.REPLAY),
        "next_turn": About("Next turn", When.REPLAY),
        "to_start": About("To the start", When.REPLAY),
        "to_end": About("To the end", When.REPLAY),
        "free_camera": About("Free camera", When.REPLAY),
        "take_over": About("Take over", When.REPLAY),
    },
}
ACTIONS = {action: about for group in GROUPS.values() for action, about in group.items()}


@lru_cache(maxsize=2)
def clashing(keys: Bindings) -> set[str]:
    """The actions that share a key with another."""
    return {action for action in ACTIONS for name in keys.of(action) if keys.clashes(action, name)}


def is_key(name: str) -> bool:
    """Whether an action can be bound to it. The left mouse button is kept for pointing."""
    symbol = getattr(key, name, None)
    is_named = isinstance(symbol, int) and key.symbol_string(symbol) == name
    is_letter = len(name) == 1 and not name.isascii() and name.isprintable()
    return is_named or is_letter or name in MOUSE_BUTTONS[1:] or bool(_UNNAMED.fullmatch(name))


def caption(keys: Keys) -> str:
    """What is printed on the first of these keys."""
    if not keys:
        return "unbound"
    name = keys[0].removeprefix("PAD_")
    symbol = int(name) if name.isdecimal() else getattr(key, name, 0)
    if name in _CAPTIONS or len(name) == 1:
        return _CAPTIONS.get(name, name)
    if ord("!") <= symbol <= ord("ÿ") and chr(symbol).isprintable():
        return chr(symbol).upper()
    return name if len(name) == 2 and name != "UP" else name.replace("_", " ").capitalize()
