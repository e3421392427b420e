"""How safe a place is to be left in, and the way to a safer one after a shot."""

from game.bots.controls import Attack, Leg
from game.bots.routes import Place, Survey
from game.bots.sight import Sight, is_over_water, looks_clear
from game.bots.thought import POINT, Thought
from game.bots.trials import Plan, try_attack
from game.engine.fixed import Point, ticks
from game.rules.worm import Worm

FLOODED = 100 * POINT
_WATCHERS = 3  # the nearest enemies, whose lines of sight it checks
_PLACES = 12
_WORTH_MOVING = 2 * POINT
# What each of these is likely to cost before its next turn.
_WATER_BESIDE = _OPEN_SKY = _IN_SIGHT = 4 * POINT
_BESIDE_FRIEND, _BESIDE_ENEMY = 6 * POINT, 3 * POINT  # one blast would hurt both
_BESIDE_EXPLOSIVE = 6 * POINT
_IN_OWN_BLAST = 15 * POINT


def danger_of(sight: Sight, worm: Worm) -> Thought[int]:
    """On the land of the worm's own level, which may be a what-if's."""
    land, water, here = worm.level.land, sight.world.water, worm.position
    danger = FLOODED * will_be_flooded(sight, worm)
    for aside in (-130, -50, 50, 130):
        danger += _WATER_BESIDE * is_over_water(land, water, worm.x + aside, worm.y - 60)
    danger += _OPEN_SKY * (land.pixel_height(worm.x, here.y - 120, 100) is None)
    for other in sight.worms:
        if other.id != worm.id and other.is_near(*here, 100):
            danger += _BESIDE_FRIEND if sight.is_friend(other) else _BESIDE_ENEMY
    danger += _BESIDE_EXPLOSIVE * sum(thing.is_near(*here, 90) for thing in (*sight.mines, *sight.barrels))
    danger += sum(siva.breed.attack.damage for siva in sight.sivas if siva.is_near(*here, 130)) * POINT // 3
    yield 40 + 3 * len(sight.targets)
    for enemy in sorted(sight.enemies, key=lambda enemy: here.distance_to(enemy.position))[:_WATCHERS]:
        danger += _IN_SIGHT * looks_clear(land, here, enemy.position)
        yield 10 + here.distance_to(enemy.position) // 20
    return danger


def will_be_flooded(sight: Sight, worm: Worm) -> bool:
    """Before its team can move it again."""
    rules, mode = sight.scheme.match, sight.world.mode
    if mode.round < rules.sudden_death_round or rules.sudden_death == "poison":
        return False
    return worm.position.y >= sight.world.water - rules.flood * (len(mode.order) + 1)


def escape_from(sight: Sight, place: Place, attack: Attack, bomb: Point) -> Thought[tuple[Leg, ...]]:
    """The way to get as far as it can from what it has put down."""
    places = yield from _within_reach(sight, place, attack)
    return max(places, key=lambda place: place.worm.position.distance_to(bomb)).route


def plan_retreat(sight: Sight, plan: Plan) -> Thought[tuple[Leg, ...]]:
    """The way to the safest place within reach, if going there does not spoil the attack."""
    if plan.retreat or not sight.skill.roam or sight.scheme.weapons[plan.attack.weapon].gear:
        return plan.retreat
    rated = []
    for place in (yield from _within_reach(sight, plan.place, plan.attack)):
        blasted = any(place.worm.is_near(*crater, 130) for crater in plan.craters)
        danger = yield from danger_of(sight, place.worm)
        rated.append((danger + _IN_OWN_BLAST * blasted - place.worth, place))
    staying = rated[0][0]
    for danger, place in sorted(rated, key=lambda entry: entry[0])[:2]:
        if danger <= staying - _WORTH_MOVING:
            tried = yield from try_attack(sight, plan.place, plan.attack, place.route)
            if tried.worth + staying - danger > plan.worth:
                return place.route
    return ()


def _within_reach(sight: Sight, place: Place, attack: Attack) -> Thought[list[Place]]:
    ghost = place.worm.ghost()
    ghost.facing = attack.facing
    time = ticks(sight.scheme.retreat_time(attack.weapon))
    return (yield from Survey(sight, Place(ghost), time).explore(_PLACES))
