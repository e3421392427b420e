"""How safe a place is to be left in, and the way to a safer one after a shot."""

from game.bots.controls import Attack, Leg, stay
from game.bots.knowledge import Knowledge, is_over_water, looks_clear
from game.bots.routes import RouteMap, Waypoint
from game.bots.thinking import POINT, Thought
from game.bots.trials import AttackPlan, try_attack
from game.engine.fixed import Point, ticks
from game.rules.actors.field import Field
from game.rules.actors.siva import damage_of_pack
from game.rules.actors.worm import Worm

FLOODED = 100 * POINT
STAY = (stay,)  # a retreat that has been thought about, and goes nowhere
_OTHER_RETREATS = 5
_APART = 45  # a reply that hits a worm at one place would hit it this near, too
_WATCHERS = 3  # the nearest enemies, whose lines of sight it checks
_PLACES = 12
_WORTH_MOVING = 2 * POINT
# What each of these is likely to cost before its next turn.
_WATER_BESIDE = _OPEN_SKY = _IN_SIGHT = 4 * POINT
_BESIDE_FRIEND, _BESIDE_ENEMY = 6 * POINT, 3 * POINT  # one blast would hurt both
_BESIDE_EXPLOSIVE = 6 * POINT
_IN_OWN_BLAST = 15 * POINT


def danger_of(knowledge: Knowledge, worm: Worm) -> Thought[int]:
    """On the land of the worm's own level, which may be a what-if's."""
    land, water, here = worm.level.land, knowledge.world.water, worm.position
    danger = FLOODED * will_be_flooded(knowledge, worm)
    danger += knowledge.world.victory.danger(worm) * POINT
    for aside in (-130, -50, 50, 130):
        danger += _WATER_BESIDE * is_over_water(land, water, worm.x + aside, worm.y - 60)
    danger += _OPEN_SKY * (land.pixel_height(worm.x, here.y - 120, 100) is None)
    for other in knowledge.worms:
        if other.id != worm.id and other.is_near(*here, 100):
            danger += _BESIDE_FRIEND if knowledge.is_friend(other) else _BESIDE_ENEMY
    danger += _BESIDE_EXPLOSIVE * sum(
        thing.is_near(*here, 90) for thing in (*knowledge.mines, *knowledge.barrels)
    )
    danger += (
        damage_of_pack((siva for siva in knowledge.sivas if siva.is_near(*here, 130)), worm) * POINT // 2
    )
    for field in knowledge.world.all(Field):
        for impact in field.spec.impacts(knowledge.scheme):
            if impact.kind != "threat" and worm.is_near(*field.position, impact.reach):
                danger += impact.damage * POINT * (1 if impact.kind == "curse" else -1)
    yield 40 + 3 * len(knowledge.targets)
    for enemy in sorted(knowledge.enemies, key=lambda enemy: here.distance_to(enemy.position))[:_WATCHERS]:
        danger += _IN_SIGHT * looks_clear(land, here, enemy.position)
        yield 10 + here.distance_to(enemy.position) // 20
    return danger


def will_be_flooded(knowledge: Knowledge, worm: Worm) -> bool:
    """Before its team can move it again."""
    rules, turns = knowledge.scheme.match, knowledge.world.turns
    if turns.round < rules.sudden_death_round or rules.sudden_death == "poison":
        return False
    return worm.position.y >= knowledge.world.water - rules.flood * (len(turns.order) + 1)


def escape_from(
    knowledge: Knowledge, place: Waypoint, attack: Attack, bomb: Point
) -> Thought[tuple[Leg, ...]]:
    """The way to get as far as it can from what it has put down."""
    places = yield from _within_reach(knowledge, place, attack)
    return max(places, key=lambda place: place.worm.position.distance_to(bomb)).route


def plan_retreat(knowledge: Knowledge, plan: AttackPlan) -> Thought[tuple[Leg, ...]]:
    """The way to the safest place within reach, if going there does not spoil the attack."""
    if not _has_a_choice(knowledge, plan):
        return plan.retreat
    rated = yield from _rated(knowledge, plan)
    staying = rated[0][0]
    for danger, place in sorted(rated, key=lambda entry: entry[0])[:2]:
        if danger <= staying - _WORTH_MOVING:
            tried = yield from try_attack(knowledge, plan.place, plan.attack, place.route, plan.aids)
            if tried.worth + staying - danger > plan.worth:
                return place.route
    return ()


def other_retreats(
    knowledge: Knowledge, plan: AttackPlan, usual: tuple[Leg, ...]
) -> Thought[list[tuple[Leg, ...]]]:
    """Ways to places that lie well apart, and that seem safest first."""
    if not _has_a_choice(knowledge, plan):
        return []
    places = [place for _, place in sorted((yield from _rated(knowledge, plan)), key=lambda entry: entry[0])]
    taken = [next((place for place in places if not place.route and usual is STAY), places[0])]
    for place in places:
        if not any(place.worm.is_near(*other.worm.position, _APART) for other in taken):
            taken.append(place)
    return [place.route or STAY for place in taken[1 : 1 + _OTHER_RETREATS]]


def _has_a_choice(knowledge: Knowledge, plan: AttackPlan) -> bool:
    is_busy = plan.retreat or plan.attack.swing or knowledge.scheme.weapons[plan.attack.weapon].gear
    return bool(knowledge.skill.roam) and not is_busy


def _rated(knowledge: Knowledge, plan: AttackPlan) -> Thought[list[tuple[int, Waypoint]]]:
    """Each place within reach with its danger. The first is where it stands."""
    rated = []
    for place in (yield from _within_reach(knowledge, plan.place, plan.attack)):
        blasted = any(place.worm.is_near(*crater, 130) for crater in plan.craters)
        danger = yield from danger_of(knowledge, place.worm)
        rated.append((danger + _IN_OWN_BLAST * blasted - place.worth, place))
    return rated


def _within_reach(knowledge: Knowledge, place: Waypoint, attack: Attack) -> Thought[list[Waypoint]]:
    ghost = place.worm.ghost()
    ghost.facing = attack.facing
    time = ticks(knowledge.scheme.retreat_time(attack.weapon))
    return (yield from RouteMap(knowledge, Waypoint(ghost), time).explore(_PLACES))
