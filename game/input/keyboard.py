"""What each typing key is called on the player's keyboard.

A key has a place, which is named as on a US keyboard, and a cap, which is what is printed on it. Everywhere
else a key goes by the name of its cap. Only the default bindings are written as places.
"""

import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

from pyglet.window import key

# The typing keys in the order of their PC scan codes, from the first of each row.
_ROWS = {0x02: "1234567890-=", 0x10: "qwertyuiop[]", 0x1E: "asdfghjkl;'`", 0x2B: "\\zxcvbnm,./", 0x56: "<"}
US_LETTERS = {first + offset: letter for first, row in _ROWS.items() for offset, letter in enumerate(row)}


class TypingKey(NamedTuple):
    scan_code: int
    own_code: int  # the system's. The key arrives from pyglet as `user_key(own_code)`.
    plain: str  # what it types; empty if that is not known
    shifted: str = ""


def name_of(letter: str) -> str:
    """pyglet's name for an ASCII character, and for any other the character itself."""
    if letter.isascii():
        return key.symbol_string(ord(letter.lower()))
    return capitalised(letter)


def capitalised(name: str) -> str:
    """Unless that would make it another key's name, as it would for ß and the dotless i."""
    return name if name.startswith("user_key") or name.upper().isascii() != name.isascii() else name.upper()


def _is_foreign(letter: str) -> bool:
    return not letter or (letter.isalpha() and not unicodedata.name(letter, "").startswith(("LATIN", "MASC")))


class KeyboardLayout:
    def __init__(self, keys: Iterable[TypingKey] = ()) -> None:
        self.keys = tuple(keys)
        # A keyboard for another script has the US letters printed on it as well.
        is_latin = sum(_is_foreign(typing.plain) for typing in self.keys) < 5
        self._caps: dict[str, str] = {}  # by place
        self._aliases: dict[str, str] = {}
        for scan_code, own_code, plain, shifted in self.keys:
            usual = US_LETTERS[scan_code]
            letter = plain if is_latin and plain and not usual.isdigit() else usual
            self._caps[name_of(usual)] = cap = name_of(letter)
            self._aliases[key.symbol_string(key.user_key(own_code))] = cap
            self._aliases |= {name_of(other): cap for other in (shifted, plain) if other}
        self._aliases |= {cap: cap for cap in self._caps.values()}

    def has(self, cap: str) -> bool:
        return cap in self._caps.values()

    def name_at(self, place: str) -> str:
        return self._caps.get(place, place)

    def cap_for(self, name: str) -> str:
        """The key that a name means here, be it pyglet's for the event or whatever that key can type."""
        return self._aliases.get(name, name)
