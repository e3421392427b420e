"""Text in the player's language, through gettext. docs/translating.md says how to add one."""

import gettext
import os
import re
from importlib.resources import files

DOMAIN = "siva-siege"
LOCALE = files("game.assets") / "locale"
PSEUDO = "pseudo"
_ACCENTS = str.maketrans("aeiouAEIOU", "àéîöüÀÉÎÖÜ")


class _Pseudo(gettext.NullTranslations):
    """A made-up language, a third longer than English, that shows what was missed or does not fit."""

    def gettext(self, message: str) -> str:
        parts = re.split(r"(\{[^}]*\})", message)  # placeholders are the odd ones
        parts[::2] = [part.translate(_ACCENTS) for part in parts[::2]]
        return f"«{''.join(parts)}{'ñ' * (len(''.join(parts[::2])) // 3 - 1)}»"

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        return self.gettext(super().ngettext(msgid1, msgid2, n))


def _catalogue(language: str) -> gettext.NullTranslations:
    if language == PSEUDO:
        return _Pseudo()
    return gettext.translation(DOMAIN, str(LOCALE), [language], fallback=True)


_current = _catalogue(os.environ.get("SIVA_SIEGE_LANGUAGE") or "en")


def use_language(language: str) -> None:
    global _current
    _current = _catalogue(language)


def tr(message: str, /, **values: object) -> str:
    """A whole sentence or label, translated. Text from a data file takes no values, so its braces are safe.

    >>> tr("{team} to play", team="Reds")
    'Reds to play'
    """
    text = _current.gettext(message) if message else ""
    return text.format(**values) if values else text


def trn(one: str, many: str, count: int, /, **values: object) -> str:
    """As `tr`, in the plural form that `count` calls for.

    >>> trn("{count} worm", "{count} worms", 2)
    '2 worms'
    """
    return _current.ngettext(one, many, count).format(count=count, **values)


def translatable(message: str) -> str:
    """Marks a message in a table for extraction. Whoever shows it calls `tr`."""
    return message
