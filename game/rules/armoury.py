"""A team's weapons: choosing one, charging it and firing it."""

from msgspec import Struct

from game.engine import Observer
from game.engine.fixed import RIGHT_ANGLE, ticks
from game.rules.command import Command
from game.rules.scheme import Scheme, Weapon
from game.rules.shot import Shot
from game.rules.world import SHOT_CHARGING
from game.rules.worm import Worm

FUSES = range(1, 6)
# A tap of the fire key that only ends the free seconds must not drop a shell on the worm's own tail.
_TAP = 12


def power_after(charge: int, scheme: Scheme) -> int:
    """The power, in thousandths, of a charge that was held for so many ticks."""
    return min(charge * 1000 // ticks(scheme.worm.charge_time), 1000)


class Armoury(Struct):
    weapon: str
    fuse: int
    ammo: dict[str, int]  # of the weapons that can run out
    shots: int = 0  # fired this turn
    charge: int = 0  # ticks for which the trigger has been held
    released: bool = False  # a trigger still held from before does not fire
    least_charge: int = 1

    @classmethod
    def stocked(cls, scheme: Scheme) -> "Armoury":
        ammo = {key: weapon.ammo for key, weapon in scheme.weapons.items() if weapon.ammo is not None}
        return cls(next(iter(scheme.weapons)), scheme.worm.first_fuse, ammo)

    def has(self, weapon: str) -> bool:
        return self.ammo.get(weapon, 1) > 0

    def open(self, scheme: Scheme) -> None:
        """Begin a turn with the last weapon again, unless a stray key could waste it or the turn."""
        self.shots, self.charge, self.released, self.least_charge = 0, 0, False, _TAP
        if self.weapon in self.ammo or scheme.weapons[self.weapon].aim == "none":
            self.weapon = next(key for key in scheme.weapons if key not in self.ammo)

    def is_spent(self, scheme: Scheme) -> bool:
        return self.shots >= scheme.weapons[self.weapon].shots

    def obey(self, command: Command, worm: Worm) -> None:
        """Choose, aim and work the trigger, for one tick."""
        scheme = worm.level.scheme
        if command.aim is not None:
            worm.aim = min(max(command.aim, -RIGHT_ANGLE), RIGHT_ANGLE)
        if command.fuse and command.fuse in FUSES:
            self.fuse = command.fuse
        wanted = command.weapon
        if wanted and not self.shots and not self.charge and wanted in scheme.weapons and self.has(wanted):
            self.weapon = wanted
        if command.cancel:
            self.charge = 0
        if not command.fire:
            self.let_go(worm)
        elif self.released and (self.charge or worm.is_still):
            self._hold(worm, scheme.weapons[self.weapon])

    def let_go(self, worm: Worm) -> None:
        if self.charge >= self.least_charge:
            self._fire(worm)
        self.charge, self.released = 0, True

    def _hold(self, worm: Worm, weapon: Weapon) -> None:
        scheme = worm.level.scheme
        if not self.charge:
            Observer.get().execute_events(SHOT_CHARGING, worm.level.scope)
        self.charge += 1
        if self.charge >= (ticks(scheme.worm.charge_time) if weapon.aim == "charge" else self.least_charge):
            self._fire(worm)

    def _fire(self, worm: Worm) -> None:
        scheme = worm.level.scheme
        weapon, power = scheme.weapons[self.weapon], 1000
        if weapon.aim == "charge":
            power = worm.last_power = power_after(self.charge, scheme)
        if not self.shots and self.weapon in self.ammo:
            self.ammo[self.weapon] -= 1
        self.shots += 1
        self.charge, self.released = 0, False
        if weapon.aim != "none":
            worm.level.spawn(Shot.fired_by(worm, self.weapon, worm.aim, worm.facing, power, self.fuse))
            worm.tell("fire", worm.aim if worm.facing > 0 else 2 * RIGHT_ANGLE - worm.aim, self.weapon)
