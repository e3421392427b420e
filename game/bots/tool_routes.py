"""Places that only a tool can take it to, with the turn still to play: by air, or by changing worms."""

from functools import partial

from game.bots import controls
from game.bots.controls import SWITCH_PAUSE, Leg
from game.bots.knowledge import Knowledge
from game.bots.routes import Waypoint, worth_of_crates
from game.bots.thinking import Thought
from game.bots.trials import Trial
from game.engine.fixed import Point
from game.rules.actors.worm import Worm
from game.rules.effects.worms.switch import Switch
from game.rules.tables.weapons import JetpackSpec, ParachuteSpec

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
            place = yield from _travel(knowledge, start, key, leg)
            if place and place.worm.is_near(*goal, 60):
                return place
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
                if place := (yield from _travel(knowledge, start, key, partial(controls.glide, key, way))):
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


def _travel(knowledge: Knowledge, start: Waypoint, key: str, leg: Leg) -> Thought[Waypoint | None]:
    """Where it ends up, if it gets there unhurt."""
    trial = yield from Trial.at(knowledge, start)
    worm = trial.worm
    time = yield from trial.play(leg(worm))
    if not worm.active or worm.wounds or not worm.is_still:
        return None
    ghost = start.worm.ghost()
    ghost.x, ghost.y, ghost.facing = worm.x, worm.y, worm.facing
    return start.then(leg, ghost, time, worth_of_crates(knowledge, ghost) - knowledge.price_of(key))
