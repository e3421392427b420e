"""Journeys that are worth making before it thinks about a shot: to a crate, or to within range."""

from game.bots import roping, tool_routes
from game.bots.cover import danger_of
from game.bots.knowledge import Knowledge
from game.bots.routes import ARM, RouteMap, Waypoint
from game.bots.thinking import POINT, Thought
from game.engine.fixed import TICK_RATE, Point
from game.rules.actors.crate import Crate
from game.rules.modes.victory import Destination

_WORTH_THE_WALK = 50  # pixels nearer
_AT_HAND = 18


def crate_within(knowledge: Knowledge, start: Waypoint, time: int) -> Crate | None:
    """The nearest, if it might get there in so many ticks."""
    here, landed = start.worm.position, [crate for crate in knowledge.crates if crate.grounded]
    crate = min(landed, key=lambda crate: here.distance_to(crate.position), default=None)
    reach = knowledge.walk_speed * 3 * time // (2 * TICK_RATE)
    return crate if crate and here.distance_to(crate.position) <= reach else None


def way_to_crate(knowledge: Knowledge, start: Waypoint, time: int) -> Thought[Waypoint | None]:
    """To the nearest, on foot, or else by rope or by air."""
    if not (crate := crate_within(knowledge, start, time)):
        return None
    survey = RouteMap(knowledge, start, time, crate.position)
    for most in range(2, 20):
        if (last := (yield from survey.explore(most))[-1]).worth > start.worth:
            return last
    swing = yield from roping.swing_toward(knowledge, start, Destination(crate.position, _AT_HAND))
    if swing and swing.worth > start.worth and swing.time <= time:
        return swing
    flight = yield from tool_routes.flight_to(knowledge, start, Point(crate.x, crate.y))
    return flight if flight and flight.worth > start.worth and flight.time <= time else None


def way_forward(knowledge: Knowledge, start: Waypoint, time: int) -> Thought[Waypoint | None]:
    """On foot, to a safe place nearer the enemy."""
    gap, best = knowledge.gap_to_enemy(start.worm.position), None
    survey = RouteMap(knowledge, start, time, knowledge.nearest_enemy(start.worm).position)
    for place in (yield from survey.explore(40)):
        gain = gap - knowledge.gap_to_enemy(place.worm.position)
        if gain >= min(_WORTH_THE_WALK, max(gap // 2, ARM)):
            worth = gain * POINT // 8 + place.worth - (yield from danger_of(knowledge, place.worm))
            if not best or worth > best[0]:
                best = worth, place
    return best[1] if best else None
