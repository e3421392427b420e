"""The settings in config/."""

from pathlib import Path
from typing import Annotated

from msgspec import Meta
from pyglet.window import key

from game.engine.files import CONFIG, Table, read_toml

LEAST_SIZE = (640, 400)
MOUSE_BUTTONS = ("MOUSE_LEFT", "MOUSE_MIDDLE", "MOUSE_RIGHT")
Rate = Annotated[float, Meta(gt=0, le=1000)]
Keys = tuple[str, ...]


class AimFeel(Table, frozen=True):
    tap: Rate
    delay: Rate
    slowest: Rate
    fastest: Rate
    ramp: Rate


class Bindings(Table, frozen=True):
    left: Keys
    right: Keys
    up: Keys
    down: Keys
    fire: Keys
    jump: Keys
    backflip: Keys
    weapons: Keys
    previous_weapon: Keys
    next_weapon: Keys
    look: Keys
    zoom_in: Keys
    zoom_out: Keys
    pause: Keys
    help: Keys
    debug: Keys
    full_screen: Keys
    retry: Keys
    last_shot: Keys
    save_gif: Keys
    reverse: Keys
    previous_frame: Keys
    next_frame: Keys
    previous_turn: Keys
    next_turn: Keys
    free_camera: Keys
    take_over: Keys

    def __post_init__(self) -> None:
        for action in self.__struct_fields__:
            for name in getattr(self, action):
                if name not in MOUSE_BUTTONS and key.symbol_string(getattr(key, name, 0)) != name:
                    raise ValueError(
                        f"`{action}` has {name!r}, which is not a key's name, as 'SPACE' and 'A' are"
                    )


class Settings(Table, frozen=True):
    size: tuple[
        Annotated[int, Meta(ge=LEAST_SIZE[0], le=16384)], Annotated[int, Meta(ge=LEAST_SIZE[1], le=16384)]
    ]
    frame_rate: Annotated[int, Meta(ge=0, le=1000)]
    vsync: bool
    volume: Annotated[int, Meta(ge=0, le=100)]
    aim: AimFeel
    keys: Bindings


def load_settings(path: Path = CONFIG / "settings.toml") -> Settings:
    return read_toml(path, Settings)


def caption(keys: Keys) -> str:
    """What is printed on the first of these keys."""
    name = keys[0] if keys else "none"
    special = {"ESCAPE": "Esc", "LSHIFT": "Shift", "RSHIFT": "Shift", "EQUAL": "+", "MINUS": "−"}
    return special.get(name, name.replace("_", " ").strip().capitalize())
