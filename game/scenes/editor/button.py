"""A button in one of the editor's bars."""

from typing import NamedTuple

from game.ui.widgets import Action


class Button(NamedTuple):
    sprite: str
    name: str
    shortcut: str  # such as "B" or "Ctrl+Shift+S"
    action: Action
    is_lit: bool = False
    starts_group: bool = False  # a gap comes before it in the top bar
