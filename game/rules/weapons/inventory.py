"""What a team has to fight with. It lasts the whole match."""

from collections.abc import Iterable

from msgspec import Struct

from game.rules.scheme import Scheme
from game.rules.tables.missions import Stock
from game.rules.tables.units import Fuse

_MOST_AMMO = 999


class Inventory(Struct, forbid_unknown_fields=True):
    weapon: str  # the one in hand
    fuse: Fuse
    ammo: dict[str, int]  # of the weapons that can run out
    fired: int = 0
    high_bounce: bool = False
    lent: list[str] = []  # for this turn

    @classmethod
    def stocked(cls, scheme: Scheme, stock: Stock | None = None) -> "Inventory":
        """With the scheme's ammunition, or else with only this stock and the means to pass."""
        ammo = {
            key: weapon.ammo if stock is None or weapon.is_pass else stock.get(key, 0)
            for key, weapon in scheme.arsenal.items()
        }
        inventory = cls("", scheme.worm.first_fuse, {key: n for key, n in ammo.items() if isinstance(n, int)})
        inventory.take_staple(scheme)
        return inventory

    def has(self, key: str) -> bool:
        return self.ammo.get(key, 1) > 0

    def add(self, key: str) -> None:
        if key in self.ammo:
            self.ammo[key] = min(self.ammo[key] + 1, _MOST_AMMO)

    def lend(self, keys: Iterable[str]) -> None:
        """One of each, for this turn."""
        for key in keys:
            if key in self.ammo:
                self.lent.append(key)
                self.add(key)

    def take_back(self, key: str) -> bool:
        """Returns whether it was still on loan."""
        if is_lent := key in self.lent:
            self.lent.remove(key)
            self.ammo[key] = self.ammo.get(key, 1) - 1
        return is_lent

    def spend(self, key: str, scheme: Scheme) -> None:
        self.fired += not scheme.weapons[key].is_pass
        if key in self.ammo:
            self.ammo[key] -= 1
        if key in self.lent:
            self.lent.remove(key)

    def begin_turn(self, scheme: Scheme) -> None:
        """The last weapon stays in hand, unless a stray key could waste it or the turn."""
        for key in self.lent[:]:
            self.take_back(key)
        for key, left in self.ammo.items():
            if (weapon := scheme.weapons.get(key)) and weapon.refills and isinstance(weapon.ammo, int):
                self.ammo[key] = max(left, weapon.ammo)
        if self.weapon in self.ammo or not scheme.weapons[self.weapon].is_pointed:
            self.take_staple(scheme)

    def take_staple(self, scheme: Scheme) -> None:
        """The first weapon that never runs out, or else the first in stock, or else a way to pass."""
        arsenal = scheme.arsenal
        ready = (key for key, weapon in arsenal.items() if self.has(key) and not weapon.delay)

        def rank(key: str) -> tuple[bool, ...]:
            return arsenal[key].is_giving_up, arsenal[key].is_pass, key in self.ammo

        self.weapon = min(ready, key=rank, default=next(iter(arsenal)))
