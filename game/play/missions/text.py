"""Changing a mission's TOML as text, so that all else in it stays as its author wrote it.

tomlkit alone would count a comment above `[[goals]]` as the end of the goal before, and move or lose it with
that one. So the text is cut into sections, each with the comments above it.
"""

import re
import tomllib
from collections.abc import Mapping, Sequence
from typing import Any

import tomlkit
from tomlkit.items import InlineTable

Place = tuple[str | int, ...]  # the keys and indices that lead to a value
_HEADER = re.compile(r"^(?:[ \t]*#.*\n)*[ \t]*(\[\[?)[ \t]*[\"']?([\w-]+)", re.MULTILINE)


def _sections(text: str) -> list[tuple[str, str]]:
    """Each with the name of the list that it is an entry of, if any. The first holds the plain keys."""
    text, sections, name, start = text.replace("\r\n", "\n"), [], "", 0
    for header in _HEADER.finditer(text):
        is_entry, section = header[1] == "[[", text[start : header.start()]
        # A line of a long list or of a long string can look like a header.
        if (is_entry or header[2] != name) and _is_whole(section):
            sections.append((name, section))
            name, start = header[2] * is_entry, header.start()
    return [*sections, (name, text[start:])]


def _is_whole(section: str) -> bool:
    try:
        tomllib.loads(section)
    except ValueError:
        return False
    return True


def _joined(sections: Sequence[tuple[str, str]]) -> str:
    return "\n\n".join(section.strip("\n") for _, section in sections if section.strip()) + "\n"


def _entries(sections: Sequence[tuple[str, str]], key: object) -> list[int]:
    return [index for index, (name, _) in enumerate(sections) if name == key]


def _inline(value: object) -> str:
    """tomlkit writes `{a = 1}`, where the game's own files have `{ a = 1 }`."""
    if isinstance(value, Mapping):
        pairs = ", ".join(f"{tomlkit.key(key).as_string()} = {_inline(item)}" for key, item in value.items())
        return f"{{ {pairs} }}" if pairs else "{}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(_inline, value))}]"
    return tomlkit.item(value).as_string()


def _put(table: Any, place: Place, value: object) -> None:
    key = place[0]
    if place[1:]:
        _put(table[key], place[1:], value)
        if isinstance(table[key], InlineTable):
            table[key] = tomlkit.value(_inline(table[key].unwrap()))
    elif value is not None:
        table[key] = tomlkit.value(_inline(value))
    elif key in table:
        del table[key]


def with_value(text: str, place: Place, value: object) -> str:
    """None removes the key."""
    sections, index = _sections(text), 0
    if entries := _entries(sections, place[0]):
        index, place = entries[int(place[1])], (place[0], 0, *place[2:])
    name, section = sections[index]
    document = tomlkit.parse(section.rstrip("\n") + "\n")
    _put(document, place, value)
    sections[index] = name, tomlkit.dumps(document)
    return _joined(sections)


def with_entry(text: str, key: str, entry: Mapping[str, object]) -> str:
    """At the end of a list of tables, written as the list is. A list that is not there yet is one line."""
    sections = _sections(text)
    if entries := _entries(sections, key):
        lines = (f"{name} = {_inline(value)}" for name, value in entry.items())
        sections.insert(entries[-1] + 1, (key, "\n".join((f"[[{key}]]", *lines))))
        return _joined(sections)
    document: Any = tomlkit.parse(text)
    if key not in document:
        return with_value(text, (key,), [entry])
    document[key].append(tomlkit.value(_inline(entry)))
    return tomlkit.dumps(document)


def without_entry(text: str, key: str, index: int) -> str:
    sections = _sections(text)
    if entries := _entries(sections, key):
        del sections[entries[index]]
        return _joined(sections)
    document: Any = tomlkit.parse(text)
    del document[key][index]
    return tomlkit.dumps(document) if document[key] else with_value(text, (key,), None)


def with_entries_swapped(text: str, key: str, one: int, other: int) -> str:
    sections = _sections(text)
    if entries := _entries(sections, key):
        one, other = entries[one], entries[other]
        sections[one], sections[other] = sections[other], sections[one]
        return _joined(sections)
    listed = tomllib.loads(text)[key]
    return with_value(with_value(text, (key, one), listed[other]), (key, other), listed[one])
