"""Collect the game's text into assets/locale/siva-siege.pot, and update and compile each language's .po."""

import argparse
import re
import tomllib
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from pathlib import Path

from babel.messages import Catalog, Message, extract, mofile, pofile

from game.engine.language import DOMAIN, NAMES
from game.rules.scheme_files import load_scheme, named_schemes
from game.rules.setup.population import placeable
from game.storage.names import title_of
from game.terrain.formats.catalogue import map_names
from game.terrain.theme import prop_names, theme_names

ROOT = Path(__file__).resolve().parents[1]
_CALLS = {"tr": None, "translatable": None, "trn": (1, 2)}
_DATA = ("config/**/*.toml", "assets/missions/**/*.toml")
_PARTICLE = r":\w+/\w*\}"
_WORDLESS = {"settings.toml"}  # whose `help` is a key on the keyboard
# The keys of those files that hold words, and those that hold the names of teams, worms and Sivas.
_WORDS = {"name", "help", "about", "brief", "say", "hint", "lines", "hat_lines", "words", "title"}
_NAMES = {
    ("teams", "name"),
    ("teams", "worms"),
    ("pet", "name"),
    ("do", "name"),
    ("do", "who"),
    ("", "recruits"),
}


def _words_in(data: object, keys: tuple[str, ...] = ("",)) -> Iterator[tuple[str, str | None]]:
    """Each with its context."""
    if isinstance(data, dict):
        for key, value in data.items():
            if key != "who" or "words" in data:  # only a speaker is named on screen
                yield from _words_in(value, (*keys, key))
    elif isinstance(data, list):
        for value in data:
            yield from _words_in(value, keys)
    elif isinstance(data, str) and data and (keys[-2:] in _NAMES or keys[-1] in _WORDS):
        yield data, NAMES if keys[-2:] in _NAMES else None


def template() -> Catalog:
    catalog = Catalog(project="Siva Siege", header_comment="", creation_date=datetime(2027, 1, 1, tzinfo=UTC))
    for file, _, message, _, _ in extract.extract_from_dir(ROOT / "game", keywords=_CALLS):
        catalog.add(message, locations=[(f"game/{Path(file).as_posix()}", 0)])
    for path in (
        path for pattern in _DATA for path in sorted(ROOT.glob(pattern)) if path.name not in _WORDLESS
    ):
        for words, context in _words_in(tomllib.loads(path.read_text(encoding="utf-8"))):
            catalog.add(words, locations=[(path.relative_to(ROOT).as_posix(), 0)], context=context)
    for name in (*map_names(), *named_schemes(), *theme_names(), *prop_names(), *placeable(load_scheme())):
        catalog.add(title_of(name))
    for entry in catalog:
        entry.flags.clear()  # "5% of" only looks like a format, and gettext's tools know no particles
    return catalog


def _forms(text: str | Sequence[str] | None) -> Sequence[str]:
    return [text] if isinstance(text, str) else text or [""]


def _holes(form: str) -> set[str]:
    """Each {placeholder} less its particle, and any stray brace."""
    return set(re.findall(r"\{[^{}]*\}|[{}]", re.sub(_PARTICLE, "}", form)))


def is_missing(entry: Message) -> bool:
    return entry.fuzzy or not all(_forms(entry.string))


def is_mismatched(entry: Message) -> bool:
    """Whether it has a placeholder that the English lacks, or the reverse."""
    english, own = (set().union(*map(_holes, _forms(text))) for text in (entry.id, entry.string))
    is_a_missions = any(file.startswith("assets/missions/") for file, _ in entry.locations)
    has_stray_particle = is_a_missions and re.search(_PARTICLE, "".join(_forms(entry.string)))  # on a key
    return any(_forms(entry.string)) and bool(own != english or has_stray_particle)


def _read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return pofile.read_po(file)


def build(folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    with (folder / f"{DOMAIN}.pot").open("wb") as file:
        pofile.write_po(file, template(), width=110, sort_output=True, include_lineno=False)
    for path in sorted(folder.glob(f"*/LC_MESSAGES/{DOMAIN}.po")):
        language = _read(path)
        language.update(_read(folder / f"{DOMAIN}.pot"), no_fuzzy_matching=True)
        entries = [entry for entry in language if entry.id]
        if faults := [entry.id for entry in entries if is_mismatched(entry)]:
            raise SystemExit(
                "\n".join(f"{path}: {id!r} has other placeholders than the English" for id in faults)
            )
        for entry in entries:
            entry.flags &= {"fuzzy"}
        language.language_team = (language.locale and language.locale.display_name) or path.parts[-3]
        language.fuzzy = False
        print(f"{path}: {sum(map(is_missing, entries))} of {len(entries)} are not translated")
        with path.open("wb") as po, path.with_suffix(".mo").open("wb") as mo:
            pofile.write_po(
                po, language, width=110, sort_output=True, include_lineno=False, ignore_obsolete=True
            )
            mofile.write_mo(mo, language)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=ROOT / "assets" / "locale")
    build(parser.parse_args().out)
