"""Crates: what is in them, and where they come down."""

from game.engine.fixed import Point
from game.rules.actors.crate import Crate
from game.rules.physics import movement
from game.rules.setup import placement
from game.rules.tables.units import Build
from game.rules.world import World

_DROP_HEIGHT = 300
_TRIES = 20


def random_weapon(world: World) -> str:
    """By each weapon's `crate` weight. Empty, which means health, where crates can hold none."""
    arsenal = world.scheme.arsenal.items()
    lots = [
        key
        for key, w in arsenal
        if w.ammo != "unlimited" and not (w.drop and world.land.has_roof)
        for _ in range(w.crate)
    ]
    return world.random.choice(lots) if lots else ""


def dropping_place(world: World, build: Build, height: int) -> Point | None:
    """Somewhere over firm ground, as far up towards `height` as the air is clear."""
    random, land = world.random, world.land
    lidded = placement.has_lid(land, world.water)
    for _ in range(_TRIES):
        x, y = random.between(0, land.width - 1), random.between(0, max(world.water, 0))
        seat = placement.seat_under(land, build, world.water, x, y)
        if not (isinstance(seat, str) or placement.is_outside(land, build, seat, lidded=lidded)):
            return movement.trace(land, build, seat, Point(seat.x, seat.y - height))
    return None


def maybe_drop_crate(world: World) -> None:
    rules, random = world.scheme.crate, world.random
    if random.between(1, 100) > rules.chance or len(world.all(Crate)) >= rules.most:
        return
    if place := dropping_place(world, rules.build, _DROP_HEIGHT):
        weapon = "" if random.between(1, 100) <= rules.health_share else random_weapon(world)
        world.spawn(Crate(x=place.x, y=place.y, weapon=weapon, has_parachute=True))
