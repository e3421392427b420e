"""Crates: what is in them, and where they come down."""

from game.rules import movement, seating
from game.rules.objects import Crate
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


def maybe_drop_crate(world: World) -> None:
    rules, random, land = world.scheme.crate, world.random, world.land
    if random.between(1, 100) > rules.chance or len(world.all(Crate)) >= rules.most:
        return
    for _ in range(_TRIES):
        x, y = random.between(0, land.width - 1), random.between(0, max(world.water, 0))
        seat = seating.seat_under(land, rules.build, world.water, x, y)
        if not isinstance(seat, str):
            is_health = random.between(1, 100) <= rules.health_share
            crate = Crate(
                x=seat.x, y=seat.y, weapon="" if is_health else random_weapon(world), has_parachute=True
            )
            movement.sweep(crate, rules.build, land, 0, -_DROP_HEIGHT, ())  # as far up as the air is clear
            world.spawn(crate)
            return
