"""Collect the game's text into assets/locale/siva-siege.pot, and update and compile each language's .po."""

import argparse
import re
import tomllib
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from pathlib import Path

from babel.messages import Catalog, extract, mofile, pofile

from game.engine.language import DOMAIN
from game.rules.scheme_files import load_scheme, named_schemes
from game.rules.setup.population import placeable
from game.storage.names import title_of
from game.terrain.formats.catalogue import map_names
from game.terrain.theme import prop_names, theme_names

ROOT = Path(__file__).resolve().parents[1]
_CALLS = {"tr": None, "translatable": None, "trn": (1, 2)}
_KEYS = {"name", "help", "about", "brief", "say", "hint", "lines", "hat_lines"}  # of the data files
_DATA = (
    "config/weapons.toml",
    "config/commentary.toml",
    "config/quips.toml",
    "config/schemes/*",
    "assets/missions/*.toml",
)


def _words_in(data: object, key: str = "") -> Iterator[str]:
    if isinstance(data, dict):
        for inner, value in data.items():
            yield from _words_in(value, inner) if inner != "teams" else ()
    elif isinstance(data, list):
        for value in data:
            yield from _words_in(value, key)
    elif isinstance(data, str) and data and key in _KEYS:
        yield data


def template() -> Catalog:
    catalog = Catalog(project="Siva Siege", header_comment="", creation_date=datetime(2027, 1, 1, tzinfo=UTC))
    for file, _, message, _, _ in extract.extract_from_dir(ROOT / "game", keywords=_CALLS):
        catalog.add(message, locations=[(f"game/{Path(file).as_posix()}", 0)])
    for path in (path for pattern in _DATA for path in sorted(ROOT.glob(pattern))):
        for words in _words_in(tomllib.loads(path.read_text(encoding="utf-8"))):
            catalog.add(words, locations=[(path.relative_to(ROOT).as_posix(), 0)])
    for name in (*map_names(), *named_schemes(), *theme_names(), *prop_names(), *placeable(load_scheme())):
        catalog.add(title_of(name))
    for entry in catalog:
        entry.flags.discard("python-format")  # "5% of" only looks like it
    return catalog


def _holes(forms: str | Sequence[str] | None) -> set[str]:
    """Each {placeholder}, and any stray brace."""
    return set(re.findall(r"\{[^{}]*\}|[{}]", "".join(forms or "")))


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
        if faults := [entry.id for entry in language if _holes(entry.string) - _holes(entry.id)]:
            raise SystemExit("\n".join(f"{path}: {id!r} has a brace that the English lacks" for id in faults))
        with path.open("wb") as po, path.with_suffix(".mo").open("wb") as mo:
            pofile.write_po(po, language, width=110, sort_output=True, include_lineno=False)
            mofile.write_mo(mo, language)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=ROOT / "assets" / "locale")
    build(parser.parse_args().out)
