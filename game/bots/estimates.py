"""A quick guess at what an attack is worth: fly a ghost of the shot, and see who is near its end."""

from collections.abc import Iterator
from typing import NamedTuple

from game.bots.controls import Attack
from game.bots.knowledge import Knowledge, is_over_water, looks_clear
from game.bots.routes import Waypoint
from game.bots.thinking import POINT, Thought
from game.engine.fixed import SUBPIXELS, TICK_RATE, Point, aimed, length, scale, sign
from game.rules.actors.body import blast_strength
from game.rules.actors.shot import Flight, Shot
from game.rules.actors.siva import Siva, damage_of_pack
from game.rules.actors.worm import Worm
from game.rules.tables.effect import Impact
from game.rules.tables.weapons import DashSpec, DiggerSpec, Weapon
from game.rules.weapons.trigger import power_after

BURIAL = 12 * POINT  # about what a worm loses by having to dig itself out
_A_SHELL = 50  # damage
_SIVA_RUN = 900  # the farther a Siva has to charge, the likelier that something is in its way
_NEAR_A_MARK = 200
_WASTED = -50 * POINT
_STRETCH = 10  # ticks of flight between two looks at the shot


class Estimate(NamedTuple):
    worth: int
    place: Waypoint
    attack: Attack
    end: Point  # where it goes off


def hunch_of(knowledge: Knowledge, place: Waypoint, attack: Attack) -> Thought[Estimate]:
    worm, weapon = place.worm, knowledge.scheme.weapons[attack.weapon]
    if weapon.travel and not (weapon.drop or attack.way):
        return (yield from _fly(knowledge, place, attack))
    end = attack.way[-1] if attack.way else attack.target or worm.position
    if isinstance(weapon.gear, DashSpec):
        return (yield from _dash(knowledge, place, attack, weapon.gear))
    if weapon.drop:
        end = Point(end.x, min(knowledge.land.pixel_height(end.x, 0) or end.y, end.y))
    yield _work_of_a_look(knowledge)
    worth = _worth_at(knowledge, worm, attack, end)
    if isinstance(gear := weapon.gear, DiggerSpec):
        near = [enemy for enemy in knowledge.enemies if enemy.is_near(*end, 2 * gear.radius + 30)]
        worth += sum(
            _worth_of_blow(knowledge, enemy, gear.damage, gear.push, attack.facing) for enemy in near
        )
    return Estimate(worth, place, attack, end)


def _dash(knowledge: Knowledge, place: Waypoint, attack: Attack, dash: DashSpec) -> Thought[Estimate]:
    """It strikes those along its line, and costs the worm."""
    (x, y), (dx, dy) = place.worm.position, aimed(dash.length, attack.aim, attack.facing)
    line = [Point(x + scale(dx, step, 12), y + scale(dy, step, 12)) for step in range(1, 13)]
    struck = [enemy for enemy in knowledge.enemies if any(enemy.is_near(*point, 35) for point in line)]
    yield 12 * _work_of_a_look(knowledge)
    worth = sum(_worth_of_blow(knowledge, enemy, dash.damage, dash.push, attack.facing) for enemy in struck)
    worth += _worth_at(knowledge, place.worm, attack, line[-1]) - place.worm.health_left * POINT
    return Estimate(worth, place, attack, line[-1])


def _work_of_a_look(knowledge: Knowledge) -> int:
    return 25 + 2 * len(knowledge.targets)


def _fly(knowledge: Knowledge, place: Waypoint, attack: Attack) -> Thought[Estimate]:
    """One flight tries every fuse, and every moment at which to set it off by hand."""
    worm, weapon = place.worm, knowledge.scheme.weapons[attack.weapon]
    power = power_after(attack.charge, knowledge.scheme) if weapon.aim == "charge" else 1000
    choices = attack.weapon, attack.aim, attack.facing, power, attack.fuse
    shot = Shot.fired_by(worm, *choices, high_bounce=attack.high_bounce)
    shot.goal, travel = attack.target, shot.travel
    targets = [target for target in knowledge.targets if target.id != worm.id]
    best = Estimate(_WASTED, place, attack, worm.position)
    yield 60
    while True:
        flight = shot.advance(targets)
        endings: list[tuple[Attack, Point]] = []
        if flight is Flight.ARRIVED:
            endings = [(attack, end) for end in _ends_of(shot)]
        elif flight in (Flight.SUNK, Flight.LOST):
            yield 100
            return best
        elif shot.age % _STRETCH:
            continue
        elif travel.remote:
            endings = [(attack._replace(delay=shot.age - 1), shot.position)]
        elif travel.fuse == "chosen" and not shot.age % TICK_RATE:
            endings = [(attack._replace(fuse=shot.age // TICK_RATE), shot.position)]
        for variant, end in endings:
            if (worth := _worth_at(knowledge, worm, variant, end, shot.struck)) > best.worth:
                best = Estimate(worth, place, variant, end)
        yield _work_of_flight(knowledge, shot) + len(endings) * _work_of_a_look(knowledge)
        if flight is Flight.ARRIVED:
            return best


def _work_of_flight(knowledge: Knowledge, shot: Shot) -> int:
    """Near land it moves a pixel at a time."""
    if shot.is_still and not shot.travel.walks:
        return 2 * _STRETCH
    if not any(knowledge.land.count_row(shot.y + dy, shot.x - 36, shot.x + 36) for dy in (-36, 0, 36)):
        return (4 + len(knowledge.targets) // 8) * _STRETCH
    return (10 + (abs(shot.vx) + abs(shot.vy)) // SUBPIXELS) * min(_STRETCH, shot.age)


def _ends_of(shot: Shot) -> Iterator[Point]:
    yield shot.position
    if (bores := shot.travel.bores) and not shot.struck:
        pace = max(length(shot.vx, shot.vy), 1)
        for depth in (bores.depth // 2, bores.depth):
            yield Point(shot.x + scale(shot.vx, depth, pace), shot.y + scale(shot.vy, depth, pace))


def _worth_at(knowledge: Knowledge, shooter: Worm, attack: Attack, end: Point, struck: int = 0) -> int:
    weapon = knowledge.scheme.weapons[attack.weapon]
    # Of two shots that hurt nobody the nearer miss is better, since it digs toward the enemy.
    worth = -knowledge.gap_to_enemy(end) // 20
    worms = [worm for worm in knowledge.worms if worm.id != shooter.id]
    exposed = worms if attack.needs_an_escape(weapon) else [*worms, shooter]
    copies = _likely_hits(weapon)
    for mark in knowledge.marks:
        if knowledge.does(attack.weapon, mark.kind):
            worth += scale(
                mark.worth * POINT, max(_NEAR_A_MARK - end.distance_to(mark.place), 0), _NEAR_A_MARK
            )
    for effect in knowledge.impacts[attack.weapon]:
        match effect.kind:
            case "blast":
                worth += _worth_of_blast(knowledge, exposed, effect, end, copies)
                angered = [siva for siva in knowledge.sivas if siva.is_near(*end, siva.breed.hit_radius)]
                worth += _worth_of_anger(knowledge, [*worms, shooter], angered)
            case "blow":
                blows = (
                    weapon.shots
                    - knowledge.trigger.shots
                    + (weapon.burst.count * 2 // 3 if weapon.burst else 0)
                )
                for worm in worms:
                    if worm.id == struck:
                        worth += _worth_of_blow(
                            knowledge, worm, effect.damage * blows, effect.push, attack.facing
                        )
                worth += _worth_of_anger(
                    knowledge, [*worms, shooter], [s for s in knowledge.sivas if s.id == struck]
                )
            case "anger":
                angered = [siva for siva in knowledge.sivas if siva.is_near(*end, effect.reach)]
                worth += _worth_of_anger(knowledge, [*worms, shooter], angered)
            case "lure" if not knowledge.is_herding:
                pack = [siva for siva in knowledge.sivas if siva.is_near(*end, effect.reach)]
                nearest = min([*worms, shooter], key=lambda worm: end.distance_to(worm.position))
                nearness = max(_SIVA_RUN - end.distance_to(nearest.position), 0) if pack else 0
                damage = damage_of_pack(pack, nearest) + shell_on(nearest, end)
                worth += scale(knowledge.worth_of_harm(nearest, damage), nearness, _SIVA_RUN)
            case "bury":
                worth += BURIAL * sum(enemy.is_near(*end, effect.reach // 2) for enemy in knowledge.enemies)
            case "upheaval":
                worth += effect.damage * POINT  # enough for a trial, which alone can tell
            case _:
                worth += worth_over_time(knowledge, [*worms, shooter], effect, end)
    return worth


def _likely_hits(weapon: Weapon) -> int:
    """How many of its blasts will fall about one place."""
    travel, many = weapon.travel, weapon.drop or weapon.burst
    repeats = (
        (travel.stamps.count if travel.stamps else 3 * travel.carries.count if travel.carries else 0)
        if travel
        else 0
    )
    return min(((many.count if many else 0) + repeats) // 3 + 1, 4)


def worth_over_time(knowledge: Knowledge, worms: list[Worm], impact: Impact, place: Point) -> int:
    """Of what does its work after the turn is over."""
    near = [worm for worm in worms if worm.is_near(*place, impact.reach)]
    if impact.kind == "threat":
        in_sight = (
            w for w in near if not knowledge.is_friend(w) and looks_clear(knowledge.land, place, w.position)
        )
        return impact.damage * POINT * any(in_sight)
    if impact.kind == "curse":
        return sum(worth_of_curse(knowledge, worm, impact.damage) for worm in near)
    if impact.kind in ("aid", "cover"):
        return sum(impact.damage * POINT * (1 if knowledge.is_friend(worm) else -1) for worm in near)
    return 0


def worth_of_curse(knowledge: Knowledge, worm: Worm, damage: int) -> int:
    """It is no kill, since it may yet be cured."""
    return knowledge.worth_of_harm(worm, min(damage, worm.health_left - 1))


def shell_on(worm: Worm, end: Point) -> int:
    """About what the shot that angers a pack here would itself do to a worm."""
    return max(_A_SHELL - end.distance_to(worm.position) // 3, 0)


def _worth_of_blast(knowledge: Knowledge, worms: list[Worm], blast: Impact, end: Point, copies: int) -> int:
    worth = 0
    for worm in worms:
        if abs(worm.x - end.x) < blast.reach + 20 and (
            strength := blast_strength(blast, end, worm.hitbox.at(worm.x, worm.y))
        ):
            damage, push = (
                scale(blast.damage * copies, strength),
                scale(blast.push * knowledge.scheme.worm.push, strength, 10_000),
            )
            worth += _worth_of_blow(knowledge, worm, damage, push, sign(worm.x - end.x))
    for barrel in knowledge.barrels:
        if barrel.is_near(*end, blast.reach // 2):
            near = (worm for worm in worms if worm.is_near(*barrel.position, 80))
            worth += sum(knowledge.worth_of_harm(worm, 20) for worm in near)
    return worth


def _worth_of_blow(knowledge: Knowledge, worm: Worm, damage: int, push: int, way: int) -> int:
    """A blow toward open water may do far more than its damage."""
    worth = knowledge.worth_of_harm(worm, damage)
    carry = way * push * push // knowledge.world.gravity  # about a throw's range, and a skid
    if abs(carry) > 15 and is_over_water(knowledge.land, knowledge.world.water, worm.x + carry, worm.y - 60):
        return (worth + knowledge.worth_of_harm(worm, worm.health_left)) // 2
    return worth


def _worth_of_anger(knowledge: Knowledge, worms: list[Worm], sivas: list[Siva]) -> int:
    """Each will probably go for the worm nearest to it, and probably get there."""
    packs: dict[int, tuple[Worm, list[Siva]]] = {}
    for siva in sivas:
        here = siva.position
        nearest = min(worms, key=lambda worm: here.distance_to(worm.position))
        packs.setdefault(nearest.id, (nearest, []))[1].append(siva)
    worth = 0
    for worm, pack in packs.values():
        push, way = pack[0].breed.attack.push, sign(worm.x - pack[0].x)
        worth += _worth_of_blow(knowledge, worm, damage_of_pack(pack, worm), push, way) * 3 // 4
    return worth
