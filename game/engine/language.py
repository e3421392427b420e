"""Text in the player's language, through gettext. docs/translating.md says how to add one."""

import gettext
import os
import re
import string
import unicodedata
from collections.abc import Iterable
from importlib.resources import files

from game.engine.korean import particle

DOMAIN = "siva-siege"
LOCALE = files("game.assets") / "locale"
ENGLISH, PSEUDO = "en", "pseudo"
NAMES = "name"  # the context of the names that the game gives to teams, worms and Sivas
_ACCENTS = str.maketrans("aeiouAEIOU", "àéîöüÀÉÎÖÜ")


class _Pseudo(gettext.NullTranslations):
    """A made-up language, a third longer than English, that shows what was missed or does not fit."""

    def gettext(self, message: str) -> str:
        parts = re.split(r"(\{[^}]*\})", message)  # placeholders are the odd ones
        parts[::2] = [part.translate(_ACCENTS) for part in parts[::2]]
        return f"«{''.join(parts)}{'ñ' * (len(''.join(parts[::2])) // 3 - 1)}»"

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        return self.gettext(super().ngettext(msgid1, msgid2, n))


class _Filler(string.Formatter):
    """As `str.format`, and `{worm:이/가}` adds the particle that suits the value."""

    def format_field(self, value: object, format_spec: str) -> str:
        after_consonant, has_particle, after_vowel = format_spec.partition("/")
        text = format(value, "" if has_particle else format_spec)
        return set_apart(text) + (particle(text, after_consonant, after_vowel) if has_particle else "")


def is_right_to_left(text: str) -> bool:
    """Whether any of it is."""
    return not text.isascii() and any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in text)


def set_apart(name: str) -> str:
    """Between left-to-right marks if it needs them, or it would pull a number or another name into itself."""
    return f"\u200e{name}\u200e" if is_right_to_left(name) else name


def languages() -> list[str]:
    """The code of each that the game has."""
    folders = (folder for folder in LOCALE.iterdir() if (folder / "LC_MESSAGES" / f"{DOMAIN}.mo").is_file())
    return [ENGLISH, *sorted(folder.name for folder in folders)]


def best_of(wanted: Iterable[str]) -> str:
    """The first of these that the game has, however a system spells it.

    >>> best_of(["tlh", "ko-Kore-KR", "en"]), best_of(["en_GB.UTF-8", "ko"]), best_of([])
    ('ko', 'en', 'en')
    """
    for tag in wanted:
        code, *others = re.split(r"[-_.@]", tag.strip().lower())
        if code in (ENGLISH, PSEUDO):
            return code
        known = {language.lower(): language for language in languages()}
        for spelling in (*(f"{code}_{other}" for other in others), code):
            if spelling in known:
                return known[spelling]
    return ENGLISH


def for_this_run() -> str:
    """Empty unless one was asked for."""
    return os.environ.get("SIVA_SIEGE_LANGUAGE", "")


def _catalogue(language: str) -> gettext.NullTranslations:
    if language in (ENGLISH, PSEUDO):
        return _Pseudo() if language == PSEUDO else gettext.NullTranslations()
    return gettext.translation(DOMAIN, str(LOCALE), [language], fallback=True)


_language = best_of([for_this_run() or ENGLISH])  # a window goes on to ask the settings and the system
_current, _fill = _catalogue(_language), _Filler().format


def use_language(language: str) -> None:
    global _current, _language
    _current, _language = _catalogue(language), language


def current_language() -> str:
    return _language


def own_name(language: str) -> str:
    """What its speakers call it."""
    return _catalogue(language).info().get("language-team", "English" if language == ENGLISH else language)


def tr(message: str, /, **values: object) -> str:
    """A whole sentence or label, translated. Text from a data file takes no values, so its braces are safe.

    >>> tr("{team} to play", team="Reds")
    'Reds to play'
    """
    text = _current.gettext(message) if message else ""
    return _fill(text, **values) if values else text


def trn(one: str, many: str, count: int, /, **values: object) -> str:
    """As `tr`, in the plural form that `count` calls for.

    >>> trn("{count} worm", "{count} worms", 2)
    '2 worms'
    """
    return _fill(_current.ngettext(one, many, count), count=count, **values)


def tr_name(name: str) -> str:
    """A team's, a worm's or a Siva's name as it is shown. Only those that the game gave are translated."""
    return _current.pgettext(NAMES, name)


def translatable(message: str) -> str:
    """Marks a message in a table for extraction. Whoever shows it calls `tr`."""
    return message
