"""Places that only a tool can take it to, with the turn still to play: by air, or by changing worms."""

from functools import partial

from game.bots import controls
from game.bots.controls import SWITCH_PAUSE, Leg
from game.bots.knowledge import Knowledge
from game.bots.routes import Waypoint, worth_of_crate
from game.bots.thinking import Thought
from game.bots.trials import Trial
from game.engine.fixed import Point, scale
from game.rules import Match
from game.rules.actors.worm import Worm
from game.rules.effects.worms.switch import Switch
from game.rules.physics.pathfinding import STEP, find_way
from game.rules.tables.weapons import JetpackSpec, ParachuteSpec

_ROOMS, _TRIES = (Point(30, 36), Point(12, 18)), 2500
_GLIDING = 1.1  # seconds of flight for each of fuel
_LANDINGS = 4  # that it tries
_HEADROOM = 50
_HIGHEST = 350  # above the higher end of a flight


def flight_to(knowledge: Knowledge, start: Waypoint, goal: Point) -> Thought[Waypoint | None]:
    for key, weapon in knowledge.weapons.items():
        gear = weapon.gear
        if not isinstance(gear, JetpackSpec) or weapon.ends_turn:
            continue
        if start.worm.position.distance_to(goal) > gear.top_speed * gear.fuel * 3 // 4:
            continue
        for ceiling in _ceilings(knowledge, start.worm, goal):
            leg = partial(controls.fly, key, goal, ceiling)
            place = yield from travel(knowledge, start, key, leg)
            if place and place.worm.is_near(*goal, 60):
                return place
    return None


def jetpack_of(knowledge: Knowledge) -> tuple[str, JetpackSpec] | None:
    tools = ((key, weapon.gear) for key, weapon in knowledge.weapons.items() if not weapon.ends_turn)
    return next(((key, gear) for key, gear in tools if isinstance(gear, JetpackSpec)), None)


def way_by_air(world: Match, start: Point, goal: Point) -> Thought[list[Point]]:
    """With room to spare or, failing that, through whatever it just fits."""
    for room in _ROOMS:
        way = yield from find_way(
            world.land, world.water, Point(start.x, start.y - room.y + 8), goal, room, _TRIES
        )
        if way[-1].distance_to(goal) <= STEP + max(room):
            break
    return way


def flight_toward(knowledge: Knowledge, start: Waypoint, goal: Point) -> Thought[Waypoint | None]:
    """Round whatever is in the way, to the goal or to the last good landing before its fuel would end."""
    if not (jetpack := jetpack_of(knowledge)):
        return None
    (key, gear), build = jetpack, start.worm.build
    pace = scale(gear.top_speed, knowledge.skill.pace)
    way = yield from way_by_air(knowledge.world, start.worm.position, Point(goal.x, goal.y - 25))
    ends = list(range(min(len(way), int(pace * gear.fuel * _GLIDING) // STEP), 2, -1))
    tried = 0
    while ends and tried < _LANDINGS:
        end = ends.pop(0)
        x, y = Point(goal.x, goal.y - 10) if end == len(way) else way[end - 1]
        if not any(knowledge.world.seat_under(build, x + aside, y) for aside in (0, -12, 12)):
            continue
        leg = partial(controls.fly_along, key, [*way[:end], Point(x, y)], pace)
        if place := (yield from travel(knowledge, start, key, leg)):
            return place
        ends, tried = ends[len(ends) // 4 :], tried + 1
    return None


def _ceilings(knowledge: Knowledge, worm: Worm, goal: Point) -> list[int]:
    """Heights to fly at: just above both ends, and over whatever stands between them."""
    low = min(worm.y, goal.y)
    columns = range(min(worm.x, goal.x), max(worm.x, goal.x), 12)
    tops = (knowledge.land.pixel_height(x, low - _HIGHEST, _HIGHEST) for x in columns)
    skyline = min((top for top in tops if top is not None), default=low)
    return [height - _HEADROOM for height in dict.fromkeys((low, skyline))]


def glides_from(knowledge: Knowledge, cliffs: list[tuple[Waypoint, int]]) -> Thought[list[Waypoint]]:
    places = []
    for key, weapon in knowledge.weapons.items():
        if isinstance(weapon.gear, ParachuteSpec) and not weapon.ends_turn:
            for way, start in {way: start for start, way in reversed(cliffs)}.items():
                if place := (yield from travel(knowledge, start, key, partial(controls.glide, key, way))):
                    places.append(place)
    return places


def team_mates(knowledge: Knowledge, start: Waypoint) -> list[Waypoint]:
    """In the order in which a switch comes to them."""
    key = next((key for key, w in knowledge.weapons.items() if w.has(Switch) and not w.ends_turn), None)
    squad = [worm for worm in knowledge.worms if worm.team == start.worm.team and not worm.wounds]
    squad.sort(key=lambda worm: (worm.id <= start.worm.id, worm.id))
    return [
        start.then(
            partial(controls.switch, key, presses), mate, SWITCH_PAUSE * presses, -knowledge.price_of(key)
        )
        for presses, mate in enumerate(squad[:-1], start=1)
        if key
    ]


def travel(knowledge: Knowledge, start: Waypoint, key: str, leg: Leg) -> Thought[Waypoint | None]:
    """Where it ends up, if it gets there unhurt."""
    trial = yield from Trial.at(knowledge, start)
    worm = trial.worm
    time = yield from trial.play(leg(worm))
    if not worm.active or worm.wounds or not worm.is_still:
        return None
    ghost = start.worm.ghost()
    ghost.x, ghost.y, ghost.facing = worm.x, worm.y, worm.facing
    gone = [crate for crate in knowledge.crates if crate.id not in trial.match.actors and crate.grounded]
    worth = knowledge.worth_of_standing(ghost) + sum(worth_of_crate(knowledge, crate) for crate in gone)
    return start.then(leg, ghost, time, worth - knowledge.price_of(key))
