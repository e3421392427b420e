"""What comes into a match once it has begun, and where: crates, gifts, and Sivas that burrow."""

from collections.abc import Callable

from game.engine.fixed import Point
from game.rules.actors.body import Creature
from game.rules.actors.crate import Crate
from game.rules.actors.worm import Worm
from game.rules.events import EventKind
from game.rules.physics import movement
from game.rules.reasons import Reason
from game.rules.setup import placement
from game.rules.tables.units import Build
from game.rules.world import World

_DROP_HEIGHT = 300
_TRIES = 20
_BURROW_GAP, _BURROW_RANGE = 110, 420  # no nearer anybody than the first, and within the second of a worm


def random_weapon(world: World, is_wanted: Callable[[str], bool] = bool) -> str:
    """By each weapon's `crate` weight. Empty, which means health, where crates can hold none."""
    arsenal = world.scheme.arsenal.items()
    lots = [
        key
        for key, w in arsenal
        if is_wanted(key) and w.ammo != "unlimited" and not (w.is_from_the_sky and world.land.has_roof)
        for _ in range(w.crate)
    ]
    return world.random.choice(lots) if lots else ""


def dropping_place(world: World, build: Build, height: int, columns: range | None = None) -> Point | None:
    """Somewhere over firm ground, as far up towards `height` as the air is clear."""
    random, land = world.random, world.land
    columns = columns or range(land.width)
    lidded = placement.has_lid(land, world.water)
    for _ in range(_TRIES):
        x, y = random.choice(columns), random.between(0, max(world.water, 0))
        seat = placement.seat_under(land, build, world.water, x, y)
        if not (isinstance(seat, str) or placement.is_outside(land, build, seat, lidded=lidded)):
            return movement.trace(land, build, seat, Point(seat.x, seat.y - height))
    return None


def ground_near(world: World, build: Build, x: int) -> Point | None:
    places = (dropping_place(world, build, 0, range(x - reach, x + reach)) for reach in (100, 300, 900))
    return next(filter(None, places), None) or dropping_place(world, build, 0)


def burrow_exit(world: World, build: Build, room: int) -> Point | None:
    if not (worms := world.all(Worm)):
        return None
    x = world.random.choice(worms).x
    place = dropping_place(world, build, 0, range(x - _BURROW_RANGE, x + _BURROW_RANGE))
    if not place or any(other.is_near(*place, _BURROW_GAP) for other in world.all(Creature)):
        return None
    return place if placement.can_stroll(world.land, build, place, room) else None


def make_up_for_playing_last(worm: Worm) -> None:
    """To play first is worth half a turn, wherever the worms stand. A mission is staged, and has no need."""
    world = worm.level
    for key, weapon in world.scheme.arsenal.items():
        if weapon.for_last and (weapon.ammo or weapon.crate) and not world.scheme.mission:
            world.give(worm.team, key)
            worm.tell(EventKind.PICKUP, 1, weapon=key, reason=Reason.PLAYS_LAST)


def maybe_drop_crate(world: World) -> None:
    rules, random = world.scheme.crate, world.random
    if random.between(1, 100) <= rules.chance and len(world.all(Crate)) < rules.most:
        drop_crate(world)


def drop_crate(world: World) -> None:
    rules, random = world.scheme.crate, world.random
    if place := dropping_place(world, rules.build, _DROP_HEIGHT):
        weapon = "" if random.between(1, 100) <= rules.health_share else random_weapon(world)
        world.spawn(Crate(x=place.x, y=place.y, weapon=weapon, has_parachute=True))
