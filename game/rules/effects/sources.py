"""What several effects ask about the body that sets them off, and how they send new bodies out from it."""

from game.engine.collider import overlap
from game.engine.fixed import RIGHT_ANGLE, Point, aimed, scale, sign, velocity
from game.rules.actors.body import Body, Creature
from game.rules.actors.shot import Shot
from game.rules.actors.worm import Worm
from game.rules.physics import movement
from game.rules.reasons import Reason
from game.rules.world import ActorT

MOST_OF_A_KIND = 600  # shots, flames or mines at once. A piece beyond that is never made.


def user_of(source: Body) -> Worm | None:
    """Some effects mean nothing unless a worm used them."""
    return source.level.find(Worm, source.owner) if isinstance(source, Shot) else None


def victim_of(source: Body, kind: type[ActorT]) -> ActorT | None:
    """What stopped it, if it is a shot."""
    return source.level.find(kind, source.struck) if isinstance(source, Shot) else None


def nearest(creatures: list[ActorT], place: Point, reach: int) -> ActorT | None:
    gaps = {c.id: place.distance_to(c.position) for c in creatures if isinstance(c, Body)}
    return min((c for c in creatures if gaps[c.id] < reach), key=lambda c: gaps[c.id], default=None)


def out_of_range(worm: Worm, place: Point, reach: int) -> Reason | None:
    """For what is put in the air near a worm."""
    land = worm.level.land
    if worm.position.distance_to(place) > reach or not land.contains(place.x, max(place.y, 0)):
        return Reason.TOO_FAR
    return (
        Reason.NO_ROOM if land.count_row(place.y, place.x, place.x) or place.y >= worm.level.water else None
    )


def room_at(worm: Worm, centre: Point) -> Point | None:
    """Where a worm sent here would have its feet. A point a little into the ground means the ground."""
    land, build = worm.level.land, worm.build
    heights = range(centre.y + build.height // 2, centre.y - build.height // 2, -1)
    feet = next((y for y in heights if movement.fits(land, build, centre.x, y)), None)
    if feet is None or not 0 <= centre.x < land.width or centre.y >= worm.level.water:
        return None
    box, others = worm.hitbox.at(centre.x, feet), (c for c in worm.level.all(Creature) if c is not worm)
    is_taken = any(overlap(box, other.hitbox.at(other.x, other.y)) for other in others)
    return None if is_taken or (land.has_roof and feet < build.height) else Point(centre.x, feet)


def release(source: Body, piece: Body) -> None:
    """Put a new body where its source is, if there is room."""
    piece.level = world = source.level
    world.work += 60
    if len(world.all(type(piece), arriving=True)) >= MOST_OF_A_KIND:
        return
    for y in (source.position.y + piece.build.height // 2, source.y):
        if movement.fits(world.land, piece.build, source.x, y):
            piece.x, piece.y = source.x, y
            world.spawn(piece)
            return


def scatter(source: Body, piece: Body, speed: int, spread: int, index: int, count: int) -> None:
    """Fan pieces upward: evenly, so that the weapon is not a lottery, and each a little its own way."""
    random = source.level.random
    lean = (
        scale(spread * 10, 2 * index - count + 1, max(count - 1, 1)) + random.between(-30, 30)
    ) * source.facing
    pace = scale(velocity(speed), random.between(75, 100))
    piece.vx, piece.vy = aimed(pace, max(RIGHT_ANGLE - abs(lean), 0), sign(lean) or source.facing)
    release(source, piece)
