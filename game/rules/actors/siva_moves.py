"""How a Siva gets about: trotting with care, and chasing with none. Each move works on a ghost too."""

import math
from collections.abc import Generator, Iterator

from game.engine.collider import overlap
from game.engine.fixed import scale, sign, ticks, velocity
from game.engine.generators import at_once
from game.rules.actors.body import Body, Creature, fall_damage, standing_box
from game.rules.actors.spit import Spittle
from game.rules.actors.worm import Worm
from game.rules.physics import movement
from game.rules.physics.movement import Stride
from game.rules.tables.world import Breed, Spit

# A charge that leaps from the same place this often is getting nowhere.
_MOST_LEAPS_FROM_ONE_PLACE = 2
_EFFORTS = ((50, 60), (45, 100), (100, 55), (100, 100))  # percent of a full leap, forward and up
_HEADWAY = 8
_WIDEST = 50  # half a hitbox
_GHOST_WORK = 6  # for a tick of one
_MOST_LOOKING = 100_000  # pixels along which one rehearsal may look for a clear line
_MOST_CONSIDERED = 4  # trying a charge costs about a millisecond


def trot(siva: Body, speed: int) -> bool:
    """Run on for a tick, unless the way is too steep, off the map, or down a dangerous drop."""
    if not _sees_ground_ahead(siva):
        return False
    start = siva.x, siva.y
    stride = siva.walk(siva.level.land, velocity(speed))
    if stride is Stride.FELL:
        ghost = siva.ghost()
        # One that lands somewhere else has slithered down a cliff.
        if not _lands_unharmed(ghost) or ghost.x != siva.x:
            (siva.x, siva.y), siva.vy, siva.grounded = start, 0, True
            return False
    return stride is not Stride.BLOCKED


def neighbour(siva: Creature, way: int = 0, margin: int = 0) -> Creature | None:
    """Whoever it hides or is hidden by, or within `margin` would be. With a `way`, only on that side."""
    x, (width, height) = siva.x, siva.hitbox.size
    farthest = width + margin + _WIDEST
    for other in siva.level.all(Creature):
        if -farthest < other.x - x < farthest and other.id != siva.id:
            wide, high = other.hitbox.size
            is_touching = 2 * (abs(other.x - x) - margin) < width + wide and -height < siva.y - other.y < high
            if is_touching and way in (0, side_of(other, siva)):
                return other
    return None


def side_of(one: Body, other: Body) -> int:
    return sign(one.x - other.x) or sign(one.id - other.id)


def leap_if_safe(siva: Creature, breed: Breed) -> bool:
    """With no more of its strength than it needs to get on, and not onto anybody."""
    forward, up = breed.leap
    for ahead, high in _EFFORTS:
        ghost, leap = siva.ghost(), (scale(forward, ahead), scale(up, high))
        ghost.jump(*leap)
        if _lands_unharmed(ghost) and (ghost.x - siva.x) * siva.facing > _HEADWAY and not neighbour(ghost):
            siva.jump(*leap)
            return True
    return False


def _sees_ground_ahead(siva: Body) -> bool:
    world, build = siva.level, siva.build
    column = movement.probe_column(build, siva.x, siva.facing)
    ground = world.land.pixel_height(
        column, siva.y - build.height + 1, build.height + world.scheme.physics.safe_fall
    )
    return ground is not None and ground <= world.water


def _lands_unharmed(ghost: Body) -> bool:
    while not ghost.grounded:
        ghost.level.work += _GHOST_WORK
        if fall_damage(ghost.move(), ghost.level.scheme.physics) or ghost.y >= ghost.level.water:
            return False
    return True


def chase(siva: Body, breed: Breed, worm: Worm) -> bool:
    """Run at a worm for a tick. Returns whether it had to leap."""
    if not siva.grounded:
        return False
    gap, (forward, up) = worm.x - siva.x, breed.leap
    if abs(gap) <= siva.build.half_width:
        siva.jump(0, up)
        return True
    siva.facing = sign(gap)
    speed = velocity(breed.charge_speed)
    if _sees_ground_ahead(siva) and siva.walk(siva.level.land, speed) is not Stride.BLOCKED:
        return False
    # It leaps no faster than will bring it down on the worm, rather than beyond.
    gravity = siva.level.gravity
    landing_speed = math.isqrt(max(up * up + 2 * gravity * (worm.y - siva.y), 0))
    siva.jump(min(forward, abs(worm.x - siva.x) * gravity // max(up + landing_speed, 1)), up)
    return True


def bolt(siva: Body, breed: Breed, x: int) -> bool:
    """Run toward a column for a tick, off a cliff if need be. Returns whether it is still on its way."""
    if not siva.grounded or abs(x - siva.x) <= siva.build.half_width:
        return not siva.grounded
    siva.facing = sign(x - siva.x)
    if siva.walk(siva.level.land, velocity(breed.charge_speed)) is not Stride.WALKED:
        siva.jump(*breed.leap)
    return True


def can_attack(siva: Body, breed: Breed, worm: Worm) -> bool:
    attack = breed.attack
    if isinstance(attack, Spit):
        return siva.grounded and siva.is_near(*worm.position, attack.range) and Spittle.has_line(siva, worm)
    is_close = abs(worm.x - siva.x) <= attack.jaws[0] + worm.hitbox.size[0]
    return is_close and overlap(standing_box("bite", attack.jaws).at(siva.x, siva.y), worm.hitbox.bounds)


def prospects(siva: Body) -> list[Worm]:
    """The worms that an angry one will consider: a scented one and then the nearest, but never its own."""
    world, here, team = siva.level, siva.position, siva.author
    fair_game = (
        worm for worm in world.all(Worm) if worm.health_left > 0 and not world.are_allies(team, worm.team)
    )
    return sorted(fair_game, key=lambda w: (not w.status("scented"), here.distance_to(w.position)))[
        :_MOST_CONSIDERED
    ]


def choose_prey(siva: Body, breed: Breed) -> Generator[int, None, tuple[Body, Worm] | None]:
    """The nearest worm that it can reach, with a ghost of it where it attacks. It yields work as it goes.

    It runs the whole charge on a ghost, so that the arrow over a worm is a promise. Bots and the forecast
    ask here too.
    """
    spits = breed.attack.range if isinstance(breed.attack, Spit) else 0
    for worm in prospects(siva):
        ghost, looked = siva.ghost(), 0
        for has_arrived in rehearse(ghost, breed, worm):
            if has_arrived:
                return ghost, worm
            sight = gap if (gap := abs(worm.x - ghost.x) + abs(worm.y - ghost.y)) < spits else 0
            yield _GHOST_WORK + breed.charge_speed // 100 + sight // 8
            if (looked := looked + sight) > _MOST_LOOKING:
                break
    return None


def prey_of(siva: Body, breed: Breed) -> Worm | None:
    """`choose_prey`, all in this tick."""
    meeting, work = at_once(choose_prey(siva, breed))
    siva.level.work += work
    return meeting[1] if meeting else None


def rehearse(ghost: Body, breed: Breed, worm: Worm) -> Iterator[bool]:
    """For each tick of a ghost's charge, whether it can attack. It stops short once that is hopeless."""
    seconds = ghost.level.scheme.sivas.charge_time
    reach = breed.attack.range if isinstance(breed.attack, Spit) else breed.attack.jaws[0]
    if (
        worm.health_left <= 0
        or abs(worm.x - ghost.x) > max(breed.charge_speed, breed.leap[0]) * seconds + reach
    ):
        return
    leaps: list[tuple[int, int]] = []
    for _ in range(ticks(seconds) - 1):
        ghost.move()
        if ghost.is_sunk:
            return
        yield can_attack(ghost, breed, worm)
        if chase(ghost, breed, worm):
            leaps.append((ghost.x // 8, ghost.y // 8))
            if leaps.count(leaps[-1]) > _MOST_LEAPS_FROM_ONE_PLACE:
                return
