"""Which keys and buttons do what, what they are called, and which of them clash."""

import re
from enum import Flag, auto
from functools import lru_cache
from typing import NamedTuple

from msgspec import structs
from pyglet.window import key

from game.engine.language import tr, translatable
from game.input.keyboard import KeyboardLayout, capitalised
from game.storage.files import Table

Keys = tuple[str, ...]
MOUSE_BUTTONS = ("MOUSE_LEFT", "MOUSE_MIDDLE", "MOUSE_RIGHT")
_PAD_BUTTONS = "A B X Y LB RB LT RT LS RS START BACK LEFT RIGHT UP DOWN"
PAD_BUTTONS = tuple(f"PAD_{name}" for name in _PAD_BUTTONS.split())
_UNNAMED = re.compile(r"\d{3,8}|user_key\([0-9a-f]+\)")  # what pyglet calls a key that it does not know
_CAPTIONS = {
    "ESCAPE": translatable("Esc"),
    "LSHIFT": translatable("Shift"),
    "RSHIFT": translatable("Right shift"),
    "LCTRL": translatable("Ctrl"),
    "RCTRL": translatable("Right ctrl"),
    "LALT": translatable("Alt"),
    "RALT": translatable("Right alt"),
    "PAGEUP": translatable("Page up"),
    "PAGEDOWN": translatable("Page down"),
    "NUM_ADD": translatable("Num +"),
    "NUM_SUBTRACT": translatable("Num −"),
    "MINUS": "−",
    "LEFT": translatable("Left"),
    "RIGHT": translatable("Right"),
    "UP": translatable("Up"),
    "DOWN": translatable("Down"),
    "COMMA": translatable("Comma"),
    "PERIOD": translatable("Period"),
    "MOUSE_RIGHT": translatable("Right click"),
    "MOUSE_MIDDLE": translatable("Middle click"),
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
    taunt: Keys
    taunt_looking: Keys
    fire: Keys
    weapons: Keys
    previous_weapon: Keys
    next_weapon: Keys
    fuse_1: Keys
    fuse_2: Keys
    fuse_3: Keys
    fuse_4: Keys
    fuse_5: Keys
    bounce: Keys
    kind_1: Keys
    kind_2: Keys
    kind_3: Keys
    kind_4: Keys
    kind_5: Keys
    kind_6: Keys
    kind_7: Keys
    kind_8: Keys
    kind_9: Keys
    kind_10: Keys
    pause: Keys
    fast_forward: Keys
    last_shot: Keys
    save_gif: Keys
    chat: Keys
    retry: Keys
    undo: Keys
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
    mark_in: Keys
    mark_out: Keys
    hide_hud: Keys
    save_picture: Keys
    make_clip: Keys

    def __post_init__(self) -> None:
        for action in self.__struct_fields__:
            structs.force_setattr(self, action, tuple(map(capitalised, self.of(action))))

    def by_place(self, layout: KeyboardLayout) -> "Bindings":
        """Read as places, for this keyboard. A sign such as − stays bound too, wherever its key is free."""
        taken = {layout.name_at(name) for names in structs.astuple(self) for name in names if name != "PLUS"}

        def moved(names: Keys) -> Keys:
            own = [layout.name_at(name) for name in names if name != "PLUS"]
            signs = [name for name in names if len(name) > 2 and layout.has(name) and name not in taken]
            has_plus = "PLUS" in names and layout.cap_for("PLUS") in ("PLUS", *own) and "PLUS" not in taken
            return tuple(dict.fromkeys((*["PLUS"] * has_plus, *own, *signs)))

        return Bindings(*map(moved, structs.astuple(self)))

    def by_cap(self, layout: KeyboardLayout) -> "Bindings":
        """With each name as its key will arrive."""
        return Bindings(*(tuple(map(layout.cap_for, names)) for names in structs.astuple(self)))

    def of(self, action: str) -> Keys:
        keys: Keys = getattr(self, action)
        return keys

    def joined(self, other: "Bindings") -> "Bindings":
        return Bindings(*(self.of(action) + other.of(action) for action in self.__struct_fields__))

    def unshared(self, action: str) -> Keys:
        """Those of its keys that do nothing else. A hotkey gives way to what a player has put there."""
        return (
            self.of(action)
            if action not in clashing(self)
            else tuple(name for name in self.of(action) if not self.clashes(action, name))
        )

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
    PUZZLE = auto()  # of boxes, where undo takes its key before a weapon can
    LOOKING = (
        auto()
    )  # in a turn, with the look key held, which frees the jump keys: a pad has no other to spare
    REPLAY = auto()
    MATCH = TURN | WAITING | PUZZLE | LOOKING
    ALWAYS = MATCH | REPLAY


class About(NamedTuple):
    name: str
    when: When
    number: int = 0

    @property
    def label(self) -> str:
        return tr(self.name, seconds=self.number, number=self.number)


KIND_ACTIONS = tuple(f"kind_{number}" for number in range(1, 11))
GROUPS = {
    "moving": {
        "left": About(translatable("Walk left"), When.ALWAYS),
        "right": About(translatable("Walk right"), When.ALWAYS),
        "up": About(translatable("Aim up"), When.ALWAYS),
        "down": About(translatable("Aim down"), When.ALWAYS),
        "jump": About(translatable("Jump"), When.TURN | When.PUZZLE),
        "backflip": About(translatable("Backflip"), When.TURN | When.PUZZLE),
        "look": About(translatable("Look around (hold)"), When.ALWAYS),
        "zoom_in": About(translatable("Zoom in"), When.ALWAYS),
        "zoom_out": About(translatable("Zoom out"), When.ALWAYS),
        "taunt": About(translatable("Taunt"), When.TURN),
        "taunt_looking": About(translatable("Taunt while looking"), When.LOOKING),
    },
    "weapon": {
        "fire": About(translatable("Fire"), When.TURN),
        "weapons": About(translatable("Weapon panel"), When.TURN),
        "previous_weapon": About(translatable("Previous weapon"), When.TURN),
        "next_weapon": About(translatable("Next weapon"), When.TURN),
        **{
            f"fuse_{seconds}": About(translatable("Fuse of {seconds} s"), When.TURN, seconds)
            for seconds in range(1, 6)
        },
        "bounce": About(translatable("High or low bounce"), When.TURN),
    },
    "kinds": {
        action: About(translatable("Weapons in row {number}"), When.TURN, number)
        for number, action in enumerate(KIND_ACTIONS, start=1)
    },
    "match": {
        "pause": About(translatable("Pause"), When.ALWAYS),
        "fast_forward": About(translatable("Hurry a bot (hold)"), When.WAITING),
        "last_shot": About(translatable("Last shot again"), When.MATCH),
        "save_gif": About(translatable("Save a GIF"), When.ALWAYS),
        "chat": About(translatable("Chat, online"), When.MATCH),
        "retry": About(translatable("Retry a mission"), When.MATCH),
        "undo": About(translatable("Undo a push"), When.PUZZLE),
        "help": About(translatable("Show or hide hints"), When.ALWAYS),
        "full_screen": About(translatable("Full screen"), When.ALWAYS),
        "debug": About(translatable("Show colliders"), When.MATCH),
    },
    "replay": {
        "play": About(translatable("Play or pause"), When.REPLAY),
        "reverse": About(translatable("Reverse"), When.REPLAY),
        "previous_frame": About(translatable("Back a frame"), When.REPLAY),
        "next_frame": About(translatable("On a frame"), When.REPLAY),
        "previous_turn": About(translatable("Previous turn"), When.REPLAY),
        "next_turn": About(translatable("Next turn"), When.REPLAY),
        "to_start": About(translatable("To the start"), When.REPLAY),
        "to_end": About(translatable("To the end"), When.REPLAY),
        "free_camera": About(translatable("Free camera"), When.REPLAY),
        "take_over": About(translatable("Take over"), When.REPLAY),
    },
    "clips": {
        "mark_in": About(translatable("Start the clip here"), When.REPLAY),
        "mark_out": About(translatable("End the clip here"), When.REPLAY),
        "hide_hud": About(translatable("Hide or show the HUD"), When.REPLAY),
        "save_picture": About(translatable("Save a picture"), When.REPLAY),
        "make_clip": About(translatable("Make a clip"), When.REPLAY),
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
        return tr("unbound")
    name = keys[0].removeprefix("PAD_")
    symbol = int(name) if name.isdecimal() else getattr(key, name, 0)
    if name in _CAPTIONS or len(name) == 1:
        return tr(_CAPTIONS[name]) if name in _CAPTIONS else name
    if ord("!") <= symbol <= ord("ÿ") and chr(symbol).isprintable():
        return chr(symbol).upper()
    return name if len(name) == 2 else name.replace("_", " ").capitalize()
