"""The settings: those in config/, under whatever the player has changed."""

from collections.abc import Callable
from typing import Annotated

from msgspec import Meta, structs

from game.engine.language import tr
from game.engine.loop import LEAST_WINDOW
from game.input.bindings import ACTIONS, PAD_BUTTONS, Bindings, is_key
from game.input.keyboard import KeyboardLayout
from game.input.pilot import AimFeel
from game.rules.tables.units import Percent
from game.storage.files import CONFIG, Table, read_toml
from game.storage.formats import Format
from game.storage.store import Store
from game.storage.validation import BadKeyError

FORMAT = Format()
SCALES = (70, 80, 90, 100, 110, 120)


class Settings(Table, frozen=True):
    size: tuple[
        Annotated[int, Meta(ge=LEAST_WINDOW[0], le=16384)], Annotated[int, Meta(ge=LEAST_WINDOW[1], le=16384)]
    ]
    full_screen: bool
    frame_rate: Annotated[int, Meta(ge=0, le=1000)]
    vsync: bool
    scale: Annotated[int, Meta(ge=SCALES[0], le=SCALES[-1])]
    volume: Percent
    music: Percent
    shake: bool
    flashes: bool
    aim: AimFeel
    keys: Bindings
    pad: Bindings
    language: Annotated[str, Meta(max_length=40)] = ""  # empty for the system's

    def __post_init__(self) -> None:
        for action in ACTIONS:
            for index, name in enumerate(self.keys.of(action)):
                if not is_key(name):
                    message = tr(
                        "`keys.{action}` has {name!r}, which is not a key's name, as 'SPACE' and 'A' are",
                        action=action,
                        name=name,
                    )
                    raise BadKeyError(message, "keys", action, index)
            for index, name in enumerate(self.pad.of(action)):
                if name not in PAD_BUTTONS:
                    message = tr(
                        "`pad.{action}` has {name!r}, and can have {pad_buttons}",
                        action=action,
                        name=name,
                        pad_buttons=", ".join(PAD_BUTTONS),
                    )
                    raise BadKeyError(message, "pad", action, index)


def default_settings(layout: KeyboardLayout | None = None) -> Settings:
    settings = read_toml(CONFIG / "settings.toml", Settings)
    return structs.replace(settings, keys=settings.keys.by_place(layout)) if layout else settings


def settings_store(notify: Callable[[str], object], layout: KeyboardLayout | None = None) -> Store[Settings]:
    return Store("settings", default_settings(layout), FORMAT, notify)
