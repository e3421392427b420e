"""A scheme that is being edited: the one that was opened, and the values that now differ from it."""

from collections.abc import Mapping

from game.rules.scheme_files import amended, load_scheme, named_schemes
from game.scenes.scheme_editor.places import Place, Value, as_tables, value_at
from game.scenes.scheme_editor.rules import RULES, WEAPON_RULES
from game.storage.files import read_text

ABOUT: Place = ("about",)


class Draft:
    def __init__(self, name: str, changes: Mapping[Place, Value]) -> None:
        self.name, self.base = name, load_scheme(name)
        self.path = named_schemes()[name]
        self.text = read_text(self.path)
        self.changes: dict[Place, Value] = {}
        for place, value in changes.items():
            self.set(place, value)
        self._at_first = dict(self.changes)

    @property
    def is_unsaved(self) -> bool:
        """The changes that it was opened with are not lost by leaving, so they do not count."""
        return self.changes != self._at_first

    def places(self) -> list[Place]:
        """Of all that can be edited, in the order that a file lists it."""
        weapons = (("weapons", key, rule.key) for key in self.base.arsenal for rule in WEAPON_RULES)
        return [ABOUT, *(rule.place for rule in RULES.values()), *weapons]

    def usual(self, place: Place) -> Value:
        return value_at(self.base, place)

    def value(self, place: Place) -> Value:
        return self.changes[place] if place in self.changes else self.usual(place)

    def set(self, place: Place, value: Value) -> None:
        if value == self.usual(place):
            self.restore(place)
        else:
            self.changes[place] = value

    def restore(self, place: Place) -> None:
        self.changes.pop(place, None)

    def check(self, source: str) -> None:
        """Raises a GameError if no match could be played by it."""
        amended(self.base, as_tables(self.changes), source)
