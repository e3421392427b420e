"""Writing a draft as the short file that a person would."""

import tomllib
from collections.abc import Container, Iterable, MutableMapping
from pathlib import Path
from typing import Any

import tomlkit
from tomlkit.items import InlineTable

from game.engine import GameError
from game.engine.language import tr
from game.rules.scheme import DEFAULT_SCHEME
from game.rules.scheme_files import load_scheme, named_schemes, shipped_schemes
from game.rules.scheme_upgrades import FORMAT
from game.scenes.scheme_editor.draft import ABOUT, Draft
from game.scenes.scheme_editor.places import Place, Value, value_at
from game.scenes.scheme_editor.rules import WEAPON_RULES
from game.storage.files import read_text, read_toml, replacing, user_folder
from game.storage.names import as_spelt, check_file_name

_Table = MutableMapping[str, Any]


def is_shipped(draft: Draft) -> bool:
    return draft.path in shipped_schemes().values()


def path_for(draft: Draft, name: str) -> Path:
    """Where it would be saved under a name that the player typed. Raises a GameError if it may not be."""
    folder, name = user_folder("schemes"), check_file_name(name.strip().removesuffix(".toml"))
    # Names that differ only in case are one file on some systems, so they are on all.
    path = folder / f"{as_spelt(name, [other.stem for other in folder.glob('*.toml')])}.toml"
    if name.lower() in shipped_schemes() and path != draft.path:
        raise GameError(tr("The game has a scheme called {name}. Choose another name.", name=name))
    if path in _lineage(draft)[1:]:
        raise GameError(tr("This scheme builds on {name}. Choose another name.", name=path.stem))
    _refuse_if_changed_outside(draft, path)
    return path


def _lineage(draft: Draft) -> list[Path]:
    """A scheme's file, then the one that it is `like`, and so on."""
    named, paths, data = named_schemes(), [draft.path], tomllib.loads(draft.text)
    while (model := named.get(as_spelt(str(data.get("like", "")), named))) and model not in paths:
        paths.append(model)
        data = read_toml(model, dict[str, Any])
    return paths


def _refuse_if_changed_outside(draft: Draft, path: Path) -> None:
    if path == draft.path and path.exists() and read_text(path) != draft.text:
        raise GameError(
            tr("Another program has changed {name}. Choose another name, to keep both.", name=path.name)
        )


def save(draft: Draft, path: Path) -> None:
    """Nothing is replaced unless the new file, read back, has every value that the page shows."""
    first, changed = _first_text(draft), [place for place in draft.places() if place in draft.changes]
    with replacing(path.resolve()) as file:  # a link to it stays a link
        text = _revised(first, draft, changed, _needless(file, first, draft, changed))
        # A change can reach further than was meant, as through `every_weapon` or a weapon's `like`.
        wrong = _write_and_check(file, text, draft)
        if wrong and (wrong := _write_and_check(file, _revised(text, draft, wrong), draft)):
            raise GameError(
                tr(
                    "`{key}` could not be set in {name}. Change it in a text editor.",
                    key=".".join(wrong[0]),
                    name=draft.path.name,
                )
            )
        _refuse_if_changed_outside(draft, path)


def _write_and_check(file: Path, text: str, draft: Draft) -> list[Place]:
    """Returns the places at which it does not say what the draft does."""
    file.write_text(text, encoding="utf-8", newline="")
    saved = load_scheme(str(file))
    # Classic's description is not inherited, and would not be true of another scheme.
    places = (place for place in draft.places() if place != ABOUT or place in draft.changes)
    return [place for place in places if value_at(saved, place) != draft.value(place)]


def _first_text(draft: Draft) -> str:
    if not is_shipped(draft):
        return draft.text
    like = {} if draft.name == DEFAULT_SCHEME else {"like": draft.name}
    text = tomlkit.dumps({"format": FORMAT.version} | like)
    zeros = ", ".join(f"{rule.key} = 0" for rule in WEAPON_RULES if _is_mostly_none(draft, rule.key))
    return f"{text}every_weapon = {{ {zeros} }}\n" if zeros else text


def _is_mostly_none(draft: Draft, rule: str) -> bool:
    """Whether it is shorter to set this to none for every weapon, and then list the exceptions."""
    places = [("weapons", key, rule) for key in draft.base.arsenal]
    return sum(place in draft.changes for place in places) > 1 + sum(
        bool(draft.value(place)) for place in places
    )


def _needless(file: Path, text: str, draft: Draft, places: list[Place]) -> set[Place]:
    """Those whose value the file would have without saying so."""
    bare = _revised(text, draft, places, places)
    if bare.count("#") < text.count("#"):  # a needless line is better than a lost comment
        return set()
    try:
        return set(places) - set(_write_and_check(file, bare, draft))
    except GameError:  # it is no scheme without them
        return set()


def _revised(text: str, draft: Draft, places: Iterable[Place], needless: Container[Place] = ()) -> str:
    document = tomlkit.parse(text)
    for place in places:
        if place in needless:
            _remove(document, place, draft)
        else:
            _put(document, place, draft.value(place), draft)
    return tomlkit.dumps(document)


def _spelt(key: str, table: _Table, draft: Draft) -> str:
    """A file may write a weapon's key with capitals, so long as that is not another weapon's key."""
    return as_spelt(key, [own for own in table if own == key or own not in draft.base.weapons])


def _put(table: _Table, keys: Place, value: Value, draft: Draft) -> None:
    key = _spelt(keys[0], table, draft)
    if not keys[1:]:
        table[key] = value
        return
    if key not in table:
        table[key] = tomlkit.table() if isinstance(table, tomlkit.TOMLDocument) else tomlkit.inline_table()
    _put(table[key], keys[1:], value, draft)
    _space_out(table, key)


def _remove(table: _Table, keys: Place, draft: Draft) -> None:
    """With any table that this leaves empty."""
    if (key := _spelt(keys[0], table, draft)) not in table:
        return
    if keys[1:]:
        _remove(table[key], keys[1:], draft)
    if keys[1:] and table[key]:
        _space_out(table, key)
    else:
        del table[key]


def _space_out(table: _Table, key: str) -> None:
    """tomlkit writes `{ammo = 1}`, where the game's own files have `{ ammo = 1 }`."""
    if isinstance(inner := table[key], InlineTable):
        table[key] = tomlkit.value(f"{{ {inner.as_string()[1:-1].strip()} }}")
