"""Journeys that are worth making before it thinks about a shot: to a crate, or to within range."""

from game.bots import trips
from game.bots.cover import danger_of
from game.bots.routes import ARM, Place, Survey
from game.bots.sight import Sight
from game.bots.thought import POINT, Thought
from game.engine.fixed import TICK_RATE, Point

_WORTH_THE_WALK = 50  # pixels nearer


def way_to_crate(sight: Sight, start: Place, time: int) -> Thought[Place | None]:
    """To the nearest, on foot or else by air."""
    here, landed = start.worm.position, [crate for crate in sight.crates if crate.grounded]
    crate = min(landed, key=lambda crate: here.distance_to(crate.position), default=None)
    reach = sight.scheme.worm.walk_speed * 3 * time // (2 * TICK_RATE)
    if not crate or here.distance_to(crate.position) > reach:
        return None
    survey = Survey(sight, start, time, crate.position)
    for most in range(2, 20):
        if (last := (yield from survey.explore(most))[-1]).worth > start.worth:
            return last
    flight = yield from trips.flight_to(sight, start, Point(crate.x, crate.y))
    return flight if flight and flight.worth > start.worth and flight.time <= time else None


def way_forward(sight: Sight, start: Place, time: int) -> Thought[Place | None]:
    """On foot, to a safe place nearer the enemy."""
    gap, best = sight.gap_to_enemy(start.worm.position), None
    survey = Survey(sight, start, time, sight.nearest_enemy(start.worm).position)
    for place in (yield from survey.explore(40)):
        gain = gap - sight.gap_to_enemy(place.worm.position)
        if gain >= min(_WORTH_THE_WALK, max(gap // 2, ARM)):
            worth = gain * POINT // 8 + place.worth - (yield from danger_of(sight, place.worm))
            if not best or worth > best[0]:
                best = worth, place
    return best[1] if best else None
