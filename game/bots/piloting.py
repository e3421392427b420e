"""Planning the flight of a shot that is steered."""

from game.bots.controls import Attack
from game.bots.knowledge import Knowledge
from game.bots.thinking import Thought
from game.engine.fixed import Point, elevation_of, sign, ticks
from game.rules.actors.worm import Worm
from game.rules.physics.pathfinding import STEP, find_way

_ROOM = Point(34, 34)  # what it needs to turn in
_TRIES = 700
_TAKE_OFF, _APPROACH = 80, 120  # how high above the worm the way begins, and above the mark it ends


def flight_to(knowledge: Knowledge, key: str, worm: Worm, mark: Point) -> Thought[Attack | None]:
    """None if the mark is beyond its range."""
    weapon, facing = knowledge.weapons[key], sign(mark.x - worm.x) or worm.facing
    if not (weapon.travel and weapon.travel.steers):
        return None
    charge = ticks(knowledge.scheme.worm.charge_time) if weapon.aim == "charge" else 1
    most = weapon.travel.speed * weapon.travel.flight_time
    if worm.position.distance_to(mark) > most:
        return None
    if weapon.travel.steers.digs:  # down, along under the lower of the two, and up
        depth = min(max(worm.y, mark.y) + 50, knowledge.world.water - 30)
        way = [Point(worm.x + 60 * facing, depth), Point(mark.x - 50 * facing, depth)]
        return Attack(key, facing, -500, charge, way=(*way[: 2 * (abs(mark.x - worm.x) > 150)], mark))
    start, above = Point(worm.x + 30 * facing, worm.y - _TAKE_OFF), Point(mark.x, mark.y - _APPROACH)
    way = yield from find_way(knowledge.land, knowledge.world.water, start, above, _ROOM, _TRIES)
    if way[-1].distance_to(mark) > 2 * _APPROACH or len(way) * STEP > most:
        return None
    return Attack(key, facing, elevation_of(start.x - worm.x, start.y - worm.y), charge, way=(*way, mark))
