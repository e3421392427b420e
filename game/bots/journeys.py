"""Getting to where the mode wants a worm: a bone, a kennel, the hill, a crate or the next checkpoint."""

from functools import partial

from game.bots import controls, roping, tool_routes
from game.bots.distances import Distances
from game.bots.knowledge import Knowledge
from game.bots.routes import RouteMap, Waypoint
from game.bots.thinking import Script, Thinking, Thought
from game.engine.fixed import Point, scale, sign
from game.rules import Match
from game.rules.actors.worm import Worm
from game.rules.modes.victory import Destination

_WORTH_THE_TRIP = 25  # pixels nearer
_PLACES = 60
_STANDOFF = 130  # from an enemy, and out of a shell's reach


def destination_of(knowledge: Knowledge, given_up: int) -> Destination | None:
    """None where it has nowhere to go, or is there. It passes over so many of the nearest crates."""
    here = knowledge.worm.position
    if knowledge.trigger.needs_a_crate and knowledge.crates:
        crates = sorted(knowledge.crates, key=lambda crate: here.distance_to(crate.position))
        crate = crates[given_up % len(crates)]
        ground = knowledge.land.pixel_height(crate.x, crate.y) or crate.y
        return Destination(Point(crate.x, ground - 10), knowledge.scheme.crate.reach - 4)
    goal = knowledge.destination
    return goal if goal and here.distance_to(goal.place) >= goal.radius else None


def best_traveller(knowledge: Knowledge) -> Thought[Waypoint | None]:
    """The worm to switch to, if that is free: one that carries a prize, or else the nearest to its goal.

    Nearest is round the land, or one that is walled in would be chosen in every turn.
    """
    start, victory = Waypoint(knowledge.worm), knowledge.world.victory
    best, most, fields = start, (0, 0), dict[Point, Distances]()
    for place in [start, *tool_routes.team_mates(knowledge, start)] if knowledge.trigger.free else ():
        here, goal = place.worm.position, victory.destination(place.worm)
        if goal and here.distance_to(goal.place) > goal.radius:
            if goal.place not in fields:
                fields[goal.place] = yield from Distances.to(goal.place, here, knowledge.land)
            way = max(fields[goal.place].of(*here), here.distance_to(goal.place))
            if (promise := (knowledge.prizes[place.worm.id], -way)) > most:
                best, most = place, promise
    return best if best.route else None


def flight_to_the_enemy(knowledge: Knowledge, start: Waypoint) -> Thought[Waypoint | None]:
    """Where a jetpack costs nothing, it takes a worm that has no shot to where it may have one."""
    if not (jetpack := tool_routes.jetpack_of(knowledge)) or knowledge.price_of(jetpack[0]):
        return None
    here, enemy = start.worm.position, knowledge.nearest_enemy(start.worm)
    goal = Point(enemy.x + _STANDOFF * (sign(here.x - enemy.x) or 1), enemy.y)
    flight = yield from tool_routes.flight_toward(knowledge, start, goal)
    return flight if flight and flight.worm.position.distance_to(here) > _STANDOFF else None


def next_stage(knowledge: Knowledge, goal: Destination, time: int) -> Thought[Waypoint | None]:
    """On foot if that gets it there. Otherwise by rope or by air, and on foot again for want of those."""
    start = Waypoint(knowledge.worm)

    distances = yield from Distances.to(goal.place, start.worm.position, knowledge.land)

    def gap(place: Waypoint) -> int:
        """Round the land, so that a dead end is not taken for progress."""
        here = place.worm.position
        return 0 if here.distance_to(goal.place) < goal.radius else max(distances.of(*here) - goal.radius, 1)

    survey = RouteMap(knowledge, start, time, goal.place)
    for most in range(2, _PLACES, 2):
        if not gap(best := min((yield from survey.explore(most)), key=gap)):
            break
    is_quick = not gap(best) and best.time < time // 2
    swing = None if is_quick else (yield from roping.swing_toward(knowledge, start, goal))
    has_a_crate = swing and knowledge.trigger.needs_a_crate and swing.worth > 0
    if swing and (has_a_crate or gap(swing) < gap(start) // 3):
        return swing
    if not is_quick and (flight := (yield from tool_routes.flight_toward(knowledge, start, goal.place))):
        return flight if flight.worm.position.distance_to(start.worm.position) > _WORTH_THE_TRIP else best
    return best if not gap(best) or gap(best) < gap(start) - _WORTH_THE_TRIP else None


def run(match: Match, knowledge: Knowledge, worm: Worm, haste: int) -> Script:
    """From each destination to the next without landing. `haste` is in thousandths of its usual pace."""
    jetpack = tool_routes.jetpack_of(knowledge)
    while jetpack and (goal := match.victory.destination(worm)):
        way = yield from Thinking(tool_routes.way_by_air(match, worm.position, goal.place)).finish()
        pace = scale(jetpack[1].top_speed, knowledge.skill.pace * haste, 100_000)
        leg = partial(controls.fly_along, jetpack[0], [*(way or ()), goal.place], pace, lands=False)
        for command in leg(worm):
            yield command
            if match.victory.destination(worm) != goal:
                break
        if not worm.gear and match.hindrance(jetpack[0]):
            return
        yield controls.aim_toward(worm, worm.aim)
