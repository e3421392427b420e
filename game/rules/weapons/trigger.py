"""The fire key, from choosing a weapon to the last bullet of its burst. Each turn has a new Trigger.

READY ─press→ CHARGING ─let go, or full→ fire ─→ BURSTING ─→ STEERING ─press→ it drops a bomb, or goes off
  └─the press that ends the free seconds→ WAKING, which is CHARGING but that a tap fires nothing
"""

from enum import StrEnum, auto

from msgspec import Struct

from game.engine import Observer
from game.engine.fixed import Point, ticks, velocity
from game.rules.actors.shot import Shot
from game.rules.actors.worm import Worm
from game.rules.command import Command
from game.rules.events import EventKind
from game.rules.reasons import Reason
from game.rules.scheme import Scheme
from game.rules.weapons import firing
from game.rules.weapons.inventory import Inventory
from game.rules.weapons.refusals import refusal
from game.rules.world import SHOT_CHARGING, World

_TAP = 12  # ticks
_PLUMMETING = velocity(370)  # faster than a backflip comes down, and slower than a fall that hurts
_MARGIN = 500  # a target may lie this far off the map


class TriggerState(StrEnum):
    READY = auto()
    WAKING = auto()
    CHARGING = auto()
    BURSTING = auto()
    STEERING = auto()


def power_after(charge: int, scheme: Scheme) -> int:
    """The power, in thousandths, of a charge that was held for so many ticks."""
    return min(charge * 1000 // ticks(scheme.worm.charge_time), 1000)


class Trigger(Struct, forbid_unknown_fields=True):
    round: int = 1
    state: TriggerState = TriggerState.READY
    ticks: int = 0  # for which a charge has been held, or until a burst's last bullet; otherwise 0
    needs_release: bool = True  # a key that is still held from before does not fire
    used: str = ""  # the last weapon or tool
    shots: int = 0  # of a weapon that ends the turn
    target: Point | None = None
    steered: int = 0  # the id of a shot that the arrows and the next press are for
    # These three are set by a mode's twists.
    free: list[str] = []  # weapons that need no ammunition for now
    only_free: bool = False  # and nothing else but passing
    needs_a_crate: bool = False  # before any attack

    @property
    def is_bursting(self) -> bool:
        return self.ticks > 0 and self.state is TriggerState.BURSTING

    @property
    def charge(self) -> int:
        return 0 if self.is_bursting else self.ticks

    def hindrance(self, key: str, inventory: Inventory, world: World) -> Reason | None:
        """Why a weapon cannot be chosen now."""
        weapon = world.scheme.weapons.get(key)
        if not weapon or weapon.aim == "fragment":
            return Reason.NO_SUCH_WEAPON
        if key in self.free:
            return None
        if self.only_free and not weapon.is_pass:
            return Reason.NOT_NOW
        if weapon.is_from_the_sky and world.land.has_roof:
            return Reason.UNDER_A_ROOF
        if not (inventory.has(key) or self._is_paid_for(key, world.scheme)):
            return Reason.NONE_LEFT
        if self.needs_a_crate and weapon.ends_turn and not (weapon.is_pass or weapon.is_giving_up):
            return Reason.NEEDS_A_CRATE
        return Reason.LOCKED if self.round <= weapon.delay and key not in inventory.lent else None

    def _is_paid_for(self, key: str, scheme: Scheme) -> bool:
        return key in self.free or (
            self.used == key and (bool(self.shots) or scheme.weapons[key].repeats_for_free)
        )

    def is_spent(self, inventory: Inventory, worm: Worm) -> bool:
        """Whether the turn's attack is over, and it is time to retreat."""
        world = worm.level
        if self.shots < world.scheme.weapons[inventory.weapon].shots or self.is_bursting:
            return False
        is_steering = self.steered and self.steered in [shot.id for shot in world.all(Shot, arriving=True)]
        return not (is_steering or (worm.gear and worm.gear.is_attacking))

    def interrupt(self) -> None:
        """Drop a charge or a burst."""
        self.state, self.ticks = TriggerState.READY, 0

    def reload(self) -> None:
        """Get ready to fire again, where there are no turns."""
        self.state, self.used, self.shots, self.steered = TriggerState.READY, "", 0, 0

    def obey(self, command: Command, inventory: Inventory, worm: Worm, *, is_waking: bool = False) -> None:
        """Choose, aim and fire, for one tick. `is_waking` is for the Command that ends the free seconds."""
        if command.aim is not None:
            worm.aim = command.aim
        if command.fuse:
            inventory.fuse = command.fuse
        if command.high_bounce is not None:
            inventory.high_bounce = command.high_bounce
        if self.ticks and self.is_bursting:
            self._keep_firing(inventory, worm)
            return
        if self.steered and (toy := worm.level.find(Shot, self.steered)) and toy.travel.steers:
            toy.helm = Point(command.walk, -command.climb)
        if command.cancel and self.ticks:
            is_waking |= self.state is TriggerState.WAKING
            self.interrupt()
        if command.weapon:
            self._choose(command.weapon, inventory, worm.level)
        if command.target:
            self._mark(Point(*command.target), inventory, worm)
        if worm.gear:
            self.work_gear(command, worm)
            if command.jump and worm.level.scheme.weapons[inventory.weapon].can_be_dropped:
                self._fire_if_allowed(inventory, worm)
        elif worm.vy > _PLUMMETING and self._opens_by_itself(inventory, worm):
            self._fire(inventory, worm)
        elif not command.fire:
            self.let_go(inventory, worm)
        elif not self.needs_release:
            self._hold(inventory, worm, TriggerState.WAKING if is_waking else TriggerState.CHARGING)

    def work_gear(self, command: Command, worm: Worm) -> None:
        """While gear has the controls, the fire key is the gear's, in the retreat too."""
        if command.fire and not self.needs_release and worm.gear and not worm.gear.trigger(worm, command):
            worm.stand()
        self.needs_release = command.fire

    def let_go(self, inventory: Inventory, worm: Worm) -> None:
        if self.charge:
            if self.ticks >= self._least_charge:
                self._fire(inventory, worm)
            else:
                self.interrupt()
        self.needs_release = False

    @property
    def _least_charge(self) -> int:
        """A tap that only ends the free seconds must not drop a shell on the worm's own tail."""
        return _TAP if self.state is TriggerState.WAKING else 1

    def _choose(self, key: str, inventory: Inventory, world: World) -> None:
        if key != inventory.weapon and not (
            self.shots or self.ticks or self.hindrance(key, inventory, world)
        ):
            inventory.weapon, self.target = key, None
            if world.scheme.weapons[key].call:  # they know what that is, and so the plan holds
                Observer.get().execute_events(SHOT_CHARGING, world.scope)

    def _opens_by_itself(self, inventory: Inventory, worm: Worm) -> bool:
        is_chosen = worm.level.scheme.weapons[inventory.weapon].opens_in_a_fall
        return is_chosen and not worm.tumbling and self._may_fire(inventory, worm.level)

    def _may_fire(self, inventory: Inventory, world: World) -> bool:
        weapon = world.scheme.weapons[inventory.weapon]
        if (weapon.needs_target and not self.target) or (weapon.is_pass and not world.uses_end_turns):
            return False
        return self.shots < weapon.shots and not self.hindrance(inventory.weapon, inventory, world)

    def _mark(self, target: Point, inventory: Inventory, worm: Worm) -> None:
        world = worm.level
        weapon = world.scheme.weapons[inventory.weapon]
        if not weapon.needs_target or self.ticks or not world.land.contains(*target, margin=_MARGIN):
            return
        if weapon.aim != "target":
            self.target = target
        elif worm.is_still and not refusal(worm, inventory.weapon, target, inventory.fuse):
            self.target = target
            self._fire_if_allowed(inventory, worm)

    def _hold(self, inventory: Inventory, worm: Worm, charging: TriggerState) -> None:
        world = worm.level
        weapon = world.scheme.weapons[inventory.weapon]
        if toy := world.find(Shot, self.steered):
            toy.press()
            self.needs_release = True
            return
        if not self.ticks:
            # Gear can be used in mid-air. For all else a worm must be standing.
            if not (
                (worm.is_still or (weapon.gear and not worm.tumbling)) and self._may_fire(inventory, world)
            ):
                return
            self.state = TriggerState.CHARGING if inventory.weapon in self.free else charging
            if weapon.ends_turn:
                Observer.get().execute_events(SHOT_CHARGING, world.scope)
        self.ticks += 1
        if self.ticks >= (
            ticks(world.scheme.worm.charge_time) if weapon.aim == "charge" else self._least_charge
        ):
            self._fire(inventory, worm)

    def _fire_if_allowed(self, inventory: Inventory, worm: Worm) -> None:
        if self._may_fire(inventory, worm.level):
            self._fire(inventory, worm)

    def _fire(self, inventory: Inventory, worm: Worm) -> None:
        world, key = worm.level, inventory.weapon
        weapon, power = world.scheme.weapons[key], 1000
        if weapon.aim == "charge" and self.ticks:
            power = worm.last_power = power_after(self.ticks, world.scheme)
        self.interrupt()
        self.needs_release = True
        if reason := refusal(worm, key, self.target, inventory.fuse):
            worm.tell(EventKind.REFUSED, weapon=key, reason=reason)
            return
        if weapon.ends_turn:
            Observer.get().execute_events(SHOT_CHARGING, world.scope)
        if not (shot := firing.use(worm, inventory, power, self.target)):
            return
        if not self._is_paid_for(key, world.scheme):
            inventory.spend(key, world.scheme)
        self.used, self.shots, self.target = key, self.shots + weapon.ends_turn, None
        self.steered = shot.id if shot.travel.answers_fire else 0
        if not (weapon.ends_turn or weapon.travel or worm.gear or weapon.repeats_for_free):
            inventory.take_staple(world.scheme)  # a second press would have nothing to do
        self._follow_through((weapon.burst.count - 1) * ticks(weapon.burst.interval) if weapon.burst else 0)

    def _keep_firing(self, inventory: Inventory, worm: Worm) -> None:
        self._follow_through(self.ticks - 1)
        burst = worm.level.scheme.weapons[inventory.weapon].burst
        if burst and not self.ticks % ticks(burst.interval):
            firing.use(worm, inventory, 1000, None)

    def _follow_through(self, burst_ticks: int) -> None:
        after = TriggerState.STEERING if self.steered else TriggerState.READY
        self.state, self.ticks = TriggerState.BURSTING if burst_ticks else after, burst_ticks
