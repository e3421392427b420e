"""Ways to spend a turn when no attack is worth it: teleport, dig or build toward the enemy, or to safety."""

from collections.abc import Iterator

from game.bots.controls import Attack
from game.bots.cover import danger_of
from game.bots.knowledge import Knowledge, looks_clear
from game.bots.routes import RouteMap, Waypoint, worth_of_place
from game.bots.thinking import POINT, Thought
from game.bots.trials import AttackPlan, Trial
from game.engine.fixed import Point, elevation_of, sign, ticks
from game.rules.actors.worm import Worm
from game.rules.effects.land.girder import Girder
from game.rules.effects.worms.teleport import Teleport
from game.rules.setup import placement
from game.rules.tables.weapons import DiggerSpec
from game.rules.weapons.refusals import refusal

_CLOSE_ENOUGH = 150
_MOST_PROGRESS = 22 * POINT
_LANDINGS = 24


def best_manoeuvre(knowledge: Knowledge, place: Waypoint) -> Thought[AttackPlan | None]:
    attacks = [*_digs(knowledge, place.worm), *_girders(knowledge, place.worm)]
    attacks += yield from teleports(knowledge, place.worm)
    attacks += _swaps(knowledge, place.worm)
    before, best = (yield from _standing(knowledge, place.worm)), None
    for attack in attacks:
        trial = yield from Trial.at(knowledge, place)
        plan = yield from trial.attack(attack)
        worth = plan.worth + (yield from _standing(knowledge, trial.worm)) - before
        worth += worth_of_place(knowledge, trial.worm) + _progress(knowledge, place.worm, trial.worm)
        if knowledge.does(attack.weapon, "relocate"):  # whatever it leaves behind is now an enemy's
            worth += (yield from _standing(knowledge, trial.worm)) - before
        if knowledge.scheme.weapons[attack.weapon].has(Girder):
            worth += yield from _worth_as_a_bridge(knowledge, trial)
        if not best or worth > best.worth:
            best = plan._replace(worth=worth)
    return best


def _standing(knowledge: Knowledge, worm: Worm) -> Thought[int]:
    return -(yield from danger_of(knowledge, worm))


def _progress(knowledge: Knowledge, start: Worm, end: Worm) -> int:
    before, after = (max(knowledge.gap_to_enemy(worm.position), _CLOSE_ENOUGH) for worm in (start, end))
    sees = any(looks_clear(end.level.land, end.position, enemy.position) for enemy in knowledge.enemies)
    return min((before - after) * POINT // 8 + 14 * POINT * (sees and end.x != start.x), _MOST_PROGRESS)


def _worth_as_a_bridge(knowledge: Knowledge, trial: Trial) -> Thought[int]:
    """How much nearer to the enemy it lets the worm walk."""
    gaps = []
    for level in (knowledge.world, trial.match):
        ghost = trial.worm.ghost()
        ghost.level = level
        survey = RouteMap(knowledge, Waypoint(ghost), ticks(10), knowledge.nearest_enemy(ghost).position)
        gaps.append(
            min(knowledge.gap_to_enemy(place.worm.position) for place in (yield from survey.explore(12)))
        )
    return min((gaps[0] - gaps[1]) * POINT // 8, _MOST_PROGRESS)


def _digs(knowledge: Knowledge, worm: Worm) -> Iterator[Attack]:
    enemy = knowledge.nearest_enemy(worm)
    dx, dy = enemy.x - worm.x, enemy.y - worm.y
    for key, weapon in knowledge.weapons.items():
        if isinstance(weapon.gear, DiggerSpec) and (weapon.gear.direction == "ahead" or dy > 0):
            yield Attack(key, sign(dx) or 1, elevation_of(dx, dy))


def _girders(knowledge: Knowledge, worm: Worm) -> Iterator[Attack]:
    """The flattest that it has: as a bridge toward the enemy, and as a roof."""
    way = sign(knowledge.nearest_enemy(worm).x - worm.x) or 1
    for key, weapon in knowledge.weapons.items():
        for girder in (effect for effect in weapon.effects if isinstance(effect, Girder)):
            setting = 1 + girder.angles.index(min(girder.angles, key=abs))
            bridge = Point(worm.x + way * (girder.length // 2 + 45), worm.y + girder.thickness // 2 + 2)
            for spot in (bridge, Point(worm.x, worm.y - 2 * worm.build.height)):
                if not refusal(worm, key, spot, setting):
                    yield Attack(key, way, worm.aim, fuse=setting, target=spot)


def _swaps(knowledge: Knowledge, worm: Worm) -> list[Attack]:
    """With the enemy that stands highest, and with the one that has most others near it."""
    enemies = knowledge.enemies
    highest = min(enemies, key=lambda enemy: enemy.y)
    central = min(enemies, key=lambda enemy: sum(abs(enemy.x - other.x) for other in enemies))
    keys = [
        key for key, w in knowledge.weapons.items() if w.aim == "target" and knowledge.does(key, "relocate")
    ]
    spots = dict.fromkeys((highest.position, central.position))
    return [Attack(key, worm.facing, worm.aim, target=spot) for key in keys[:1] for spot in spots]


def teleports(knowledge: Knowledge, worm: Worm) -> Thought[list[Attack]]:
    """To the best of a few landings: on crates, and round about the enemy."""
    key = next((key for key, w in knowledge.weapons.items() if w.has(Teleport) and w.aim == "target"), None)
    if not key:
        return []
    random, spots, rated = knowledge.random, [crate.position for crate in knowledge.crates], []
    for _ in range(_LANDINGS):
        x, y = random.choice(knowledge.enemies).position
        spots.append(Point(x + random.between(-400, 400), y - random.between(0, 250)))
    for spot in spots:
        yield 150
        seat = placement.seat_under(knowledge.land, worm.build, knowledge.world.water, *spot)
        if isinstance(seat, Point):
            ghost = worm.ghost()
            ghost.x, ghost.y = seat
            worth = worth_of_place(knowledge, ghost) + _progress(knowledge, worm, ghost)
            rated.append((worth + (yield from _standing(knowledge, ghost)), ghost.position))
    return [Attack(key, worm.facing, worm.aim, target=spot) for _, spot in sorted(rated)[-2:]]
