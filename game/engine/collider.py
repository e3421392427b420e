"""Boxes that tell their owners when they touch."""

import itertools
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Protocol

Bounds = tuple[int, int, int, int]  # left, top, right, bottom, all inside the box
Contact = tuple[str, int, str, int]  # the group and the owner's id on each side

_ids = itertools.count(1)


class Owner(Protocol):
    id: int
    x: int
    y: int

    def on_enter(self, mine: "Collider", other: "Collider") -> None: ...
    def on_stay(self, mine: "Collider", other: "Collider") -> None: ...
    def on_exit(self, mine: "Collider", other: "Collider") -> None: ...


@dataclass(eq=False, slots=True)
class Collider:
    """A box whose top left corner lies at an offset from its owner."""

    group: str
    offset: tuple[int, int]
    size: tuple[int, int]
    owner: Owner | None = None
    id: int = field(init=False, default_factory=lambda: next(_ids))

    def __copy__(self) -> "Collider":
        """The same box with a new id and no owner."""
        return replace(self, owner=None)

    def __deepcopy__(self, memo: object) -> "Collider":
        return self.__copy__()

    def at(self, x: int, y: int) -> Bounds:
        left, top = x + self.offset[0], y + self.offset[1]
        return left, top, left + self.size[0] - 1, top + self.size[1] - 1

    @property
    def bounds(self) -> Bounds:
        return self.at(self.owner.x, self.owner.y) if self.owner else self.at(0, 0)


def overlap(a: Bounds, b: Bounds) -> bool:
    return a[0] <= b[2] and b[0] <= a[2] and a[1] <= b[3] and b[1] <= a[3]


class CollisionTable:
    """Which groups collide. The order within a pair does not matter.

    >>> CollisionTable(("worm", "bite")).pairs
    [('bite', 'worm')]
    """

    def __init__(self, *pairs: tuple[str, str]) -> None:
        self.pairs = sorted({(min(pair), max(pair)) for pair in pairs})


class Collisions:
    """The colliders of one level. An owner has at most one in each group."""

    def __init__(self, table: CollisionTable) -> None:
        self._table = table
        self._groups: dict[str, dict[int, Collider]] = {}
        self._touching: dict[Contact, tuple[Collider, Collider]] = {}
        self._live_pairs: list[tuple[str, str]] = []

    def __iter__(self) -> Iterator[Collider]:
        return (collider for group in self._groups.values() for collider in group.values())

    def add(self, collider: Collider, owner: Owner) -> None:
        collider.owner = owner
        self._groups.setdefault(collider.group, {})[owner.id] = collider
        self._find_live_pairs()

    def remove(self, owner: Owner, group: str | None = None) -> None:
        """Take away an owner's collider in one group, or in all."""
        for name, members in self._groups.items():
            if group in (name, None) and owner.id in members:
                del members[owner.id]
                self._find_live_pairs()

    @property
    def contacts(self) -> list[Contact]:
        """What touches now. A restored level needs it, to tell entering from staying."""
        return [contact for contact in self._touching if self._is_present(contact)]

    @contacts.setter
    def contacts(self, contacts: list[Contact]) -> None:
        self._touching = {c: (self._groups[c[0]][c[1]], self._groups[c[2]][c[3]]) for c in contacts}

    def update(self) -> None:
        """Give each owner its enter, stay and exit calls, in order of group and id."""
        if not self._live_pairs and not self._touching:
            return
        before, self._touching = self._touching, dict(self._overlaps())
        for contact, pair in self._touching.items():
            # An earlier call may have removed one side: a missile must not hit twice.
            if self._is_present(contact):
                for owner, mine, other in _sides(*pair):
                    (owner.on_stay if contact in before else owner.on_enter)(mine, other)
        for contact, pair in before.items():
            if contact not in self._touching:
                for owner, mine, other in _sides(*pair):
                    if owner.id in self._groups[mine.group]:
                        owner.on_exit(mine, other)

    def _find_live_pairs(self) -> None:
        self._live_pairs = [pair for pair in self._table.pairs if all(map(self._groups.get, pair))]

    def _is_present(self, contact: Contact) -> bool:
        return contact[1] in self._groups[contact[0]] and contact[3] in self._groups[contact[2]]

    def _overlaps(self) -> Iterator[tuple[Contact, tuple[Collider, Collider]]]:
        for first, second in self._live_pairs:
            others = [(b_id, b, b.bounds) for b_id, b in sorted(self._groups[second].items())]
            for a_id, a in sorted(self._groups[first].items()):
                bounds = a.bounds
                for b_id, b, b_bounds in others:
                    distinct = a_id < b_id if first == second else a_id != b_id
                    if distinct and overlap(bounds, b_bounds):
                        yield (first, a_id, second, b_id), (a, b)


def _sides(a: Collider, b: Collider) -> list[tuple[Owner, Collider, Collider]]:
    return [(mine.owner, mine, other) for mine, other in ((a, b), (b, a)) if mine.owner]
