"""Names and text that come from people: typed in any case, in any script, or by a stranger."""

import re
from collections.abc import Iterable

from game.engine.errors import GameError
from game.engine.language import tr

# Control codes, line breaks, marks that turn text round, and the bytes of a file name that is not UTF-8.
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\..*)?", re.IGNORECASE)
_LONGEST_FILE_NAME = 200  # bytes, which leaves room for a number and a suffix


def printable(text: str) -> str:
    r"""One line that is safe to show or store. The escapes are JSON's, so JSON stays what it was.

    >>> print(printable("Zoë\x1b[2J\n"))
    Zoë\u001b[2J\u000a
    """
    return _UNPRINTABLE.sub(lambda found: f"\\u{ord(found[0]):04x}", text)


def as_spelt(name: str, known: Iterable[str]) -> str:
    """The known name that differs from this only in case or, failing that, in being one pack's. Or else this.

    >>> as_spelt("dust", ["snow", "moon:dust"]), as_spelt("dust", ["mars:dust", "moon:dust"])
    ('moon:dust', 'dust')
    >>> as_spelt("SNOW", ["meadow", "snow"]), as_spelt("Moon", ["meadow", "snow"])
    ('snow', 'Moon')
    """
    known, typed = list(known), name.casefold()
    in_packs = [other for other in known if ":" in other and other.casefold().partition(":")[2] == typed]
    alike = [other for other in known if other.casefold() == typed] or in_packs[: len(in_packs) == 1]
    return name if name in alike or not alike else alike[0]


def check_file_name(name: str) -> str:
    """A name that a player typed, if it is a plain file name on every system."""
    name = name.strip()
    if not name or name[0] == "." or not name.isprintable() or set(name) & set('/\\:*?"<>|'):
        raise GameError(tr('A name cannot be empty, start with a dot, or hold any of / \\ : * ? " < > |'))
    if _WINDOWS_DEVICE.fullmatch(name):
        raise GameError(tr("Windows keeps the name {name} for a device. Choose another.", name=name))
    if len(name.encode()) > _LONGEST_FILE_NAME:
        raise GameError(tr("That name is too long for a file. Choose a shorter one."))
    return name


def portable(name: str, otherwise: str) -> str:
    """A name that came from elsewhere, if it would do for a file on every system."""
    try:
        return check_file_name(name)
    except GameError:
        return otherwise


def translated_title(name: str) -> str:
    """A generated map's name ends in its seed, which stays as it is."""
    style, _, seed = name.partition(" ")
    return f"{tr(title_of(style))} {seed}" if seed.lstrip("-").isdecimal() else tr(title_of(name))


def title_of(name: str) -> str:
    """How a map, a scheme or a theme is shown, given its file's name.

    >>> title_of("two_towers")
    'Two towers'
    >>> title_of("moon:dust")
    'Dust (moon)'
    """
    pack, colon, own = name.partition(":")
    if colon:
        return f"{title_of(own)} ({pack})"
    return name[:1].upper() + name[1:].replace("-", " ").replace("_", " ")
