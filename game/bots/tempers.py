"""A bot's temper: the weapons that it reaches for, where one would do nearly as well as the best."""

from collections.abc import Callable

from game.bots import aiming
from game.engine import Random
from game.rules import Scheme
from game.rules.tables.weapons import DiggerSpec, Weapon

_STREAM = 77


def _digs(weapon: Weapon, scheme: Scheme) -> bool:
    bores = weapon.travel and (weapon.travel.bores or weapon.travel.stamps)
    return bool(bores) or isinstance(weapon.gear, DiggerSpec) or "bury" in aiming.kinds_of(weapon, scheme)


def _calls_sivas(weapon: Weapon, scheme: Scheme) -> bool:
    return bool(weapon.call) or weapon.kind == "Siva"


def _is_daring(weapon: Weapon, scheme: Scheme) -> bool:
    """Whatever takes it through the air, or must be used at arm's length."""
    if weapon.gear:
        return not isinstance(weapon.gear, DiggerSpec)
    return aiming.is_piloted(weapon) or (
        aiming.is_for_neighbours(weapon) and aiming.does_harm(weapon, scheme)
    )


TEMPERS: dict[str, Callable[[Weapon, Scheme], bool]] = {
    "digger": _digs,
    "dog_lover": _calls_sivas,
    "daredevil": _is_daring,
}


def temper_for(seed: int, team: int) -> str:
    """Neighbours in the lineup never have the same."""
    return list(TEMPERS)[(Random.seeded(seed, _STREAM).between(0, 2) + team) % len(TEMPERS)]


def favourites(temper: str, scheme: Scheme) -> list[str]:
    fancies = TEMPERS.get(temper)
    return [key for key, weapon in scheme.arsenal.items() if fancies and fancies(weapon, scheme)]
