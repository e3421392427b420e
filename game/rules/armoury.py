"""A team's weapons: choosing one, charging it and pulling the trigger."""

from msgspec import Struct

from game.engine import Observer
from game.engine.fixed import RIGHT_ANGLE, Point, ticks, velocity
from game.rules import firing
from game.rules.command import Command
from game.rules.gear import Digger
from game.rules.refusals import refusal
from game.rules.scheme import Scheme
from game.rules.shot import Shot
from game.rules.tables.quest import Stock
from game.rules.tables.units import Fuse
from game.rules.tables.weapons import ParachuteSpec, Switch, Weapon
from game.rules.world import SHOT_CHARGING, World
from game.rules.worm import Worm

FUSES = range(1, 6)
# A tap of the fire key that only ends the free seconds must not drop a shell on the worm's own tail.
_TAP = 12
_PLUMMETING = velocity(370)  # faster than a backflip comes down, and slower than a fall that hurts
_MARGIN = 500  # a target may lie this far off the map


def power_after(charge: int, scheme: Scheme) -> int:
    """The power, in thousandths, of a charge that was held for so many ticks."""
    return min(charge * 1000 // ticks(scheme.worm.charge_time), 1000)


class Armoury(Struct):
    weapon: str
    fuse: Fuse
    ammo: dict[str, int]  # of the weapons that can run out
    fired: int = 0  # in the whole match
    # The rest is of this turn only.
    round: int = 1
    used: str = ""  # the last weapon or tool
    shots: int = 0  # of a weapon that ends the turn
    charge: int = 0  # ticks for which the trigger has been held
    released: bool = False  # a trigger still held from before does not fire
    least_charge: int = 1
    target: Point | None = None
    burst: int = 0  # ticks until the last bullet of a burst
    remote: int = 0  # the id of a shot that the trigger will set off

    @classmethod
    def stocked(cls, scheme: Scheme, stock: Stock | None = None) -> "Armoury":
        """With the scheme's ammunition, or else with only this stock and the means to pass."""
        ammo = {
            key: weapon.ammo if stock is None or weapon.is_pass else stock.get(key, 0)
            for key, weapon in scheme.arsenal.items()
        }
        armoury = cls("", scheme.worm.first_fuse, {key: n for key, n in ammo.items() if isinstance(n, int)})
        armoury.weapon = armoury._staple(scheme)
        return armoury

    def open(self, scheme: Scheme, round_number: int) -> None:
        """Begin a turn with the last weapon again, unless a stray key could waste it or the turn."""
        self.round, self.used, self.shots, self.charge, self.burst, self.remote = round_number, "", 0, 0, 0, 0
        self.released, self.least_charge, self.target = False, _TAP, None
        if self.weapon in self.ammo or scheme.weapons[self.weapon].aim not in ("charge", "point"):
            self.weapon = self._staple(scheme)

    def reload(self, scheme: Scheme) -> None:
        """Get ready to fire again, where there are no turns."""
        self.used, self.shots, self.remote = "", 0, 0
        if self.ammo.get(self.weapon) == 0:
            self.weapon = self._staple(scheme)

    def _staple(self, scheme: Scheme) -> str:
        """The first weapon that never runs out, or else the first in stock, or else a way to pass."""
        arsenal = scheme.arsenal
        ready = (key for key, weapon in arsenal.items() if self.ammo.get(key, 1) and not weapon.delay)
        return min(
            ready, key=lambda key: (arsenal[key].is_pass, key in self.ammo), default=next(iter(arsenal))
        )

    def hindrance(self, key: str, world: World) -> str:
        """Why a weapon cannot be chosen now, or an empty string."""
        weapon = world.scheme.weapons.get(key)
        if not weapon or weapon.aim == "fragment":
            return "There is no such weapon"
        if weapon.drop and world.land.has_roof:
            return "Not under a roof"
        if self.ammo.get(key, 1) <= 0 and not self._is_paid_for(key, weapon):
            return "None left"
        if self.round <= weapon.delay:
            return f"Unlocks in round {weapon.delay + 1}"
        return ""

    def _is_paid_for(self, key: str, weapon: Weapon) -> bool:
        return self.used == key and (bool(self.shots) or weapon.has(Switch))

    def is_spent(self, worm: Worm) -> bool:
        """Whether the turn's attack is over, and it is time to retreat."""
        world = worm.level
        if self.shots < world.scheme.weapons[self.weapon].shots or self.burst:
            return False
        is_steering = self.remote and self.remote in [shot.id for shot in world.all(Shot, arriving=True)]
        return not (is_steering or isinstance(worm.gear, Digger))

    def obey(self, command: Command, worm: Worm) -> None:
        """Choose, aim and work the trigger, for one tick."""
        world = worm.level
        if command.aim is not None:
            worm.aim = min(max(command.aim, -RIGHT_ANGLE), RIGHT_ANGLE)
        if command.fuse and command.fuse in FUSES:
            self.fuse = command.fuse
        if command.cancel:
            self.charge = 0
        if self.burst:
            self._keep_firing(worm)
            return
        wanted = command.weapon
        if (
            wanted
            and wanted != self.weapon
            and not (self.shots or self.charge or self.hindrance(wanted, world))
        ):
            self.weapon, self.target = wanted, None
        if command.target:
            self._mark(Point(*command.target), worm)
        if worm.gear:
            self.work_gear(command, worm)
            if command.jump and world.scheme.weapons[self.weapon].can_be_dropped and self._may_fire(worm):
                self._fire(worm)
        elif worm.vy > _PLUMMETING and self._holds_parachute(worm):
            self._fire(worm)
        elif not command.fire:
            self.let_go(worm)
        elif self.released:
            self._hold(worm, world.scheme.weapons[self.weapon])

    def _holds_parachute(self, worm: Worm) -> bool:
        is_chosen = isinstance(worm.level.scheme.weapons[self.weapon].gear, ParachuteSpec)
        return is_chosen and not worm.tumbling and self._may_fire(worm)

    def work_gear(self, command: Command, worm: Worm) -> None:
        """While gear has the controls, the trigger is the gear's, in the retreat too."""
        if command.fire and self.released and worm.gear and not worm.gear.trigger(worm, command):
            worm.stand()
        self.released = not command.fire

    def let_go(self, worm: Worm) -> None:
        if self.charge >= self.least_charge:
            self._fire(worm)
        self.charge, self.released = 0, True

    def _may_fire(self, worm: Worm) -> bool:
        weapon = worm.level.scheme.weapons[self.weapon]
        has_aim = self.target or not weapon.needs_target
        if weapon.is_pass and not worm.level.has_turns:
            return False
        return bool(has_aim) and self.shots < weapon.shots and not self.hindrance(self.weapon, worm.level)

    def _mark(self, target: Point, worm: Worm) -> None:
        world = worm.level
        weapon = world.scheme.weapons[self.weapon]
        if not weapon.needs_target or self.charge or not world.land.contains(*target, margin=_MARGIN):
            return
        if weapon.aim == "target" and refusal(worm, self.weapon, target, self.fuse):
            return
        if weapon.aim == "target" and not worm.is_still:
            return
        self.target = target
        if weapon.aim == "target" and self._may_fire(worm):
            self._fire(worm)

    def _hold(self, worm: Worm, weapon: Weapon) -> None:
        world = worm.level
        if toy := world.find(Shot, self.remote):
            toy.fuse = toy.last_age = toy.age + 1
            self.released = False
            return
        # Gear can be used in mid-air. For all else a worm must be standing.
        if not self.charge and not (
            (worm.is_still or (weapon.gear and not worm.tumbling)) and self._may_fire(worm)
        ):
            return
        if not self.charge and weapon.ends_turn:
            Observer.get().execute_events(SHOT_CHARGING, world.scope)
        self.charge += 1
        if self.charge >= (
            ticks(world.scheme.worm.charge_time) if weapon.aim == "charge" else self.least_charge
        ):
            self._fire(worm)

    def _fire(self, worm: Worm) -> None:
        world = worm.level
        key, weapon, power = self.weapon, world.scheme.weapons[self.weapon], 1000
        if weapon.aim == "charge" and self.charge:
            power = worm.last_power = power_after(self.charge, world.scheme)
        self.charge, self.released, self.least_charge = 0, False, 1
        if reason := refusal(worm, key, self.target, self.fuse):
            worm.tell("refused", look=reason)
            return
        if weapon.ends_turn:
            Observer.get().execute_events(SHOT_CHARGING, world.scope)
        if not (shot := firing.use(worm, key, power, self.fuse, self.target)):
            return
        if not self._is_paid_for(key, weapon):
            self.fired += not weapon.is_pass
            if key in self.ammo:
                self.ammo[key] -= 1
        self.used, self.shots, self.target = key, self.shots + weapon.ends_turn, None
        self.remote = shot.id if shot.travel.remote else 0
        if weapon.burst:
            self.burst = (weapon.burst.count - 1) * ticks(weapon.burst.interval)

    def _keep_firing(self, worm: Worm) -> None:
        self.burst -= 1
        burst = worm.level.scheme.weapons[self.weapon].burst
        if burst and not self.burst % ticks(burst.interval):
            firing.use(worm, self.weapon, 1000, self.fuse, None)
