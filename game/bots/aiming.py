"""Ways to use a weapon on a spot, worked out from its data as if no land were in the way."""

from collections.abc import Iterator
from itertools import pairwise

from game.bots.controls import Attack
from game.engine.fixed import (
    RIGHT_ANGLE,
    SUBPIXELS,
    Point,
    elevation_of,
    length,
    scale,
    sign,
    ticks,
    velocity,
)
from game.rules import Scheme
from game.rules.actors.shot import Shot
from game.rules.actors.worm import Worm
from game.rules.command import FUSES
from game.rules.tables.weapons import DashSpec, DiggerSpec, Weapon

# Times of flight in ticks, from a flat shot to a high lob. Three end just as a fuse does.
ARCS = (22, 38, 58, 80, 100, 119, 148, 178)
_HOSTILE = {"blast", "blow", "curse", "threat", "anger", "upheaval"}


def kinds_of(weapon: Weapon, scheme: Scheme) -> set[str]:
    """Of its Impacts."""
    return {impact.kind for impact in weapon.impacts(scheme)}


def does_harm(weapon: Weapon, scheme: Scheme) -> bool:
    return not _HOSTILE.isdisjoint(kinds_of(weapon, scheme))


def is_for_attack(weapon: Weapon, scheme: Scheme) -> bool:
    """Whether a search should try it on the enemy, or for want of that on its own worms."""
    if weapon.gear:
        return isinstance(weapon.gear, DiggerSpec | DashSpec)
    is_useful = not kinds_of(weapon, scheme).isdisjoint({*_HOSTILE, "bury", "lure", "aid", "cover"})
    return is_useful and not (weapon.is_giving_up or is_an_aid(weapon))


def is_an_aid(weapon: Weapon) -> bool:
    """Whether it is used at once and on the spot, before the attack."""
    return not (weapon.ends_turn or weapon.travel or weapon.gear or weapon.call)


def is_piloted(weapon: Weapon) -> bool:
    return bool(weapon.travel and weapon.travel.steers and not weapon.drop)


def is_lobbed(weapon: Weapon) -> bool:
    travel = weapon.travel
    return bool(
        weapon.aim == "charge"
        and travel
        and travel.speed
        and travel.gravity
        and not (travel.homing or travel.level or travel.steers)
    )


def is_for_neighbours(weapon: Weapon) -> bool:
    """Whether it does its work where the worm stands."""
    travel = weapon.travel
    if weapon.aim == "target" or (travel and (travel.walks or travel.crawls or travel.steers)):
        return False
    return not travel or weapon.aim == "place" or travel.speed * travel.flight_time < 100


def is_gun(weapon: Weapon) -> bool:
    travel = weapon.travel
    return bool(travel and not (travel.gravity or travel.steers or travel.homing)) and not is_for_neighbours(
        weapon
    )


def nudged(attack: Attack, scheme: Scheme, aim: int, charge: int) -> Attack:
    most = ticks(scheme.worm.charge_time) if scheme.weapons[attack.weapon].aim == "charge" else 1
    return attack._replace(
        aim=min(max(attack.aim + aim, -RIGHT_ANGLE), RIGHT_ANGLE),
        charge=min(max(attack.charge + charge, 1), most),
    )


def lob(key: str, worm: Worm, mark: Point, arc: int) -> Attack | None:
    """The throw that gets there in so many ticks, unless that is far beyond its strength."""
    scheme, shot = worm.level.scheme, Shot.fired_by(worm, key, 0, 1, 0, FUSES[0])
    vx, vy = _launch(shot, mark, arc)
    full = ticks(scheme.worm.charge_time)
    charge = (2 * length(vx, vy) * full // velocity(shot.travel.speed) + 1) // 2
    if charge > scale(full, 112):
        return None
    fuse = min(arc // ticks(1) + 2, FUSES[-1])
    return nudged(Attack(key, sign(vx) or 1, elevation_of(vx, vy), charge, fuse), scheme, 0, 0)


def _launch(shot: Shot, mark: Point, time: int) -> tuple[int, int]:
    wind, gravity = shot.pull
    vx = scale((mark.x - shot.x) * SUBPIXELS, 1, time) - scale(wind, time + 1, 2)
    vy = scale((mark.y - shot.y) * SUBPIXELS, 1, time) - scale(gravity, time + 1, 2)
    return vx, vy


def attacks_on(key: str, worm: Worm, mark: Point) -> Iterator[Attack]:
    """For every weapon that is not lobbed."""
    scheme = worm.level.scheme
    weapon, dx, dy = scheme.weapons[key], mark.x - worm.x, mark.y - worm.y + scheme.worm.hand_height
    travel, full = weapon.travel, ticks(scheme.worm.charge_time)
    charge, target = full if weapon.aim == "charge" else 1, mark if weapon.needs_target else None
    plain = Attack(key, sign(dx) or worm.facing, worm.aim, charge, FUSES[-1], target)
    if weapon.drop:
        yield from (plain._replace(facing=facing) for facing in (-1, 1))
    elif travel and travel.homing and not travel.homing.finds_way:
        for aim, power in ((500, 70), (850, 100), (150, 50)):
            yield plain._replace(aim=aim, charge=max(scale(charge, power), 1))
    elif weapon.aim in ("place", "use", "target") or not (travel or weapon.gear):
        yield plain
    elif travel and travel.level:
        yield from (plain._replace(aim=aim) for aim in (450, 200))
    elif travel and travel.gravity:
        yield from _at_full_power(plain, Shot.fired_by(worm, key, 0, 1, 0, plain.fuse), mark)
    else:
        yield plain._replace(aim=elevation_of(dx, dy))


def _at_full_power(plain: Attack, shot: Shot, mark: Point) -> Iterator[Attack]:
    """The flat shot and the high one: the two times of flight that need just the speed that it has."""
    speed = velocity(shot.travel.speed)
    launches = (_launch(shot, mark, time) for time in range(2, ticks(4), 4))
    for one, other in pairwise(launches):
        over, next_over = length(*one) - speed, length(*other) - speed
        if (over > 0) != (next_over > 0):
            vx, vy = (
                a + scale(b - a, abs(over), abs(over - next_over)) for a, b in zip(one, other, strict=True)
            )
            yield plain._replace(facing=sign(vx) or 1, aim=elevation_of(vx, vy))
