"""A value in a scheme, found by the keys that lead to it."""

from collections.abc import Mapping
from typing import Any

from game.rules.scheme import Scheme

Value = bool | int | float | str
Place = tuple[str, ...]  # the keys that lead to a value in a scheme's file


def value_at(scheme: Scheme, place: Place) -> Value:
    found: Any = scheme
    for key in place:
        found = found[key] if isinstance(found, dict) else getattr(found, key)
    value: Value = int(found) if isinstance(found, float) and found.is_integer() else found
    return value


def as_tables(values: Mapping[Place, Value]) -> dict[str, Any]:
    """Laid out as a scheme's file is."""
    tables: dict[str, Any] = {}
    for (*keys, last), value in values.items():
        table = tables
        for key in keys:
            table = table.setdefault(key, {})
        table[last] = value
    return tables
