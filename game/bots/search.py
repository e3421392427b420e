"""Finding a good shot by trying many, with the very code that flies the real ones."""

from collections.abc import Generator, Iterator
from typing import NamedTuple

from game.engine.fixed import (
    RIGHT_ANGLE,
    SUBPIXELS,
    Point,
    elevation_of,
    length,
    scale,
    sign,
    ticks,
    velocity,
)
from game.rules import Match, movement
from game.rules.armoury import FUSES, power_after
from game.rules.body import blast_strength
from game.rules.objects import Mine
from game.rules.shot import Flight, Shot
from game.rules.siva import Siva
from game.rules.tables.weapons import Blast, Effect, Fire, Fragments, Strike, Travel, Weapon
from game.rules.worm import Worm

# Times of flight to try for each enemy, in ticks: from a flat shot to a high lob.
_FLIGHT_TIMES = (20, 32, 46, 62, 80, 100, 124, 150, 176)
_MOST_ENEMIES = 4
_CLOSE = 200  # nothing that is placed or swung is worth trying on an enemy farther off
_REFINED = 4
_SLICE = 50  # a long trial is spread over several ticks of the match
_NUDGES = ((30, 0), (-30, 0), (0, 3), (0, -3), (10, 0), (-10, 0), (0, 1), (0, -1))
# Scores are in hundredths of a point of damage.
_POINT = 100
_KILL = 25 * _POINT
_FRIENDLY_FIRE = 2
_SCARCE_AMMO = 15 * _POINT
_WASTED = -100_000


class Plan(NamedTuple):
    weapon: str
    facing: int
    aim: int
    charge: int  # ticks to hold the trigger
    fuse: int


class Trial(NamedTuple):
    score: int
    plan: Plan


def is_understood(weapon: Weapon) -> bool:
    """Whether a trial flight tells what it will do. It does not for tools, strikes or steered weapons."""
    travel = weapon.travel
    is_direct = travel and not (weapon.needs_target or travel.walks or travel.bores)
    return (
        bool(is_direct) and weapon.ends_turn and (weapon.has(Blast) or weapon.has(Strike) or weapon.has(Fire))
    )


class Search:
    """One worm's options, in a match that it only reads."""

    def __init__(self, match: Match, worm: Worm, wind_error: int) -> None:
        self._match, self._worm, self._scheme = match, worm, match.scheme
        self._wind = scale(match.scheme.physics.wind, match.wind + wind_error)
        self._targets = match.targets()
        self._worms = [(w, w.hitbox.bounds) for w in match.all(Worm) if w.health_left > 0]
        self._sivas = [(siva, siva.position) for siva in match.all(Siva)]
        here = worm.position
        enemies = [other.position for other, _ in self._worms if not self._is_friend(other)]
        self._enemies = sorted(enemies, key=here.distance_to)[:_MOST_ENEMIES]
        self._full_charge = ticks(match.scheme.worm.charge_time)
        self._hideouts: dict[int, Point] = {}

    @property
    def way_to_enemy(self) -> int:
        return sign(self._enemies[0].x - self._worm.x) if self._enemies else 0

    def _is_friend(self, worm: Worm) -> bool:
        sides = self._match.mode.sides
        return sides[worm.team] == sides[self._worm.team]

    def best(self, weapons: list[str]) -> Generator[int, None, Trial | None]:
        """Yields the ticks of flight that each trial cost, and returns the best."""
        trials = []
        for plan in dict.fromkeys(plan for key in weapons for plan in self._first_guesses(key)):
            trials.append((yield from self._try(plan)))
        best = sorted(trials, reverse=True)[:_REFINED]
        for index, trial in enumerate(best):
            if self._scheme.weapons[trial.plan.weapon].aim == "charge":
                for aim, charge in _NUDGES:
                    nudged = self.nudge(best[index].plan, aim, charge)
                    best[index] = max(best[index], (yield from self._try(nudged)))
        return max(best, default=None)

    def nudge(self, plan: Plan, aim: int, charge: int) -> Plan:
        return plan._replace(
            aim=min(max(plan.aim + aim, -RIGHT_ANGLE), RIGHT_ANGLE),
            charge=min(max(plan.charge + charge, 1), self._full_charge),
        )

    def _first_guesses(self, key: str) -> Iterator[Plan]:
        """Shots that would hit an enemy if no land were in the way."""
        weapon = self._scheme.weapons[key]
        for enemy in self._enemies:
            dx, dy = enemy.x - self._worm.x, enemy.y - (self._worm.y - self._scheme.worm.hand_height)
            if weapon.aim == "charge" and weapon.travel and weapon.travel.speed:
                yield from (self._lob(key, weapon.travel, dx, dy, time) for time in _FLIGHT_TIMES)
            elif weapon.aim == "point" and weapon.travel and weapon.travel.gravity:
                yield from (Plan(key, sign(dx) or 1, aim, 1, FUSES[0]) for aim in range(0, RIGHT_ANGLE, 50))
            elif weapon.aim == "point" and weapon.travel and weapon.travel.level:
                yield Plan(key, sign(dx) or 1, RIGHT_ANGLE // 2, 1, FUSES[0])
            elif weapon.aim == "point":
                yield Plan(key, sign(dx) or 1, elevation_of(dx, dy), 1, FUSES[0])
            elif abs(dx) < _CLOSE:
                yield Plan(key, sign(dx) or 1, self._worm.aim, 1, FUSES[-1])

    def _lob(self, key: str, travel: Travel, dx: int, dy: int, time: int) -> Plan:
        wind, gravity = self._pull(travel)
        vx = scale(dx * SUBPIXELS, 1, time) - scale(wind, time + 1, 2)
        vy = scale(dy * SUBPIXELS, 1, time) - scale(gravity, time + 1, 2)
        charge = -(-length(vx, vy) * self._full_charge // velocity(travel.speed))
        fuse = min(-(-time // ticks(1)), FUSES[-1])
        return self.nudge(Plan(key, sign(vx) or 1, elevation_of(vx, vy), charge, fuse), 0, 0)

    def _pull(self, travel: Travel) -> tuple[int, int]:
        return scale(self._wind, travel.wind), scale(self._scheme.physics.gravity, travel.gravity)

    def _try(self, plan: Plan) -> Generator[int, None, Trial]:
        weapon = self._scheme.weapons[plan.weapon]
        power = power_after(plan.charge, self._scheme) if weapon.aim == "charge" else 1000
        shot = Shot.fired_by(self._worm, plan.weapon, plan.aim, plan.facing, power, plan.fuse)
        shot.pull = self._pull(shot.travel)
        while (flight := shot.advance(self._targets)) is Flight.FLYING or flight is Flight.BOUNCED:
            if not shot.age % _SLICE:
                yield _SLICE
        score = self._score(shot, weapon, plan) if flight is Flight.ARRIVED else _WASTED
        yield shot.age % _SLICE + 40 + 2 * len(self._worms)
        return Trial(score, plan)

    def _score(self, shot: Shot, weapon: Weapon, plan: Plan) -> int:
        end = shot.position
        # Between shots that hurt nobody, the nearer miss is better: it digs toward the enemy.
        score = -min(map(end.distance_to, self._enemies)) // 4
        for effect in map(self._as_seen, weapon.effects):
            if isinstance(effect, Blast):
                for worm, bounds in self._worms:
                    box = bounds
                    if worm is self._worm and weapon.aim == "place":
                        box = worm.hitbox.at(*self._hideout(-plan.facing, weapon))
                    score += self._worth(worm, scale(effect.damage, blast_strength(effect, end, box)))
                score += self._worth_of_sivas(end)
            elif isinstance(effect, Strike) and (worm_hit := self._match.find(Worm, shot.struck)):
                score += self._worth(
                    worm_hit,
                    effect.damage * (weapon.shots + (weapon.burst.count if weapon.burst else 1)) // 2,
                )
        return score - (_SCARCE_AMMO if weapon.ammo != "unlimited" else 0)

    def _as_seen(self, effect: Effect) -> Effect:
        """Fragments and fire are too many to fly, so each counts as one wide blast of about their worth."""
        if isinstance(effect, Fire):
            return Blast(0, 70, effect.flames * 2, 0)
        if isinstance(effect, Fragments):
            blasts = [own for own in self._scheme.weapons[effect.weapon].effects if isinstance(own, Blast)]
            return Blast(
                0, 60 + effect.speed // 2, sum(blast.damage for blast in blasts) * effect.count // 4, 0
            )
        return effect

    def _worth(self, worm: Worm, damage: int) -> int:
        worth = min(damage, worm.health_left) * _POINT + (_KILL if damage >= worm.health_left > 0 else 0)
        return -_FRIENDLY_FIRE * worth if self._is_friend(worm) else worth

    def _worth_of_sivas(self, end: Point) -> int:
        """A Siva that is hit will probably go for the worm nearest to it."""
        score = 0
        for siva, place in self._sivas:
            if place.distance_to(end) < siva.breed.hit_radius:
                worm, _ = min(self._worms, key=lambda entry: place.distance_to(entry[0].position))
                score += self._worth(worm, siva.breed.attack.damage // 2)
        return score

    def _hideout(self, direction: int, weapon: Weapon) -> Point:
        if direction not in self._hideouts:
            self._hideouts[direction] = stroll(self._worm, direction, retreat_time(self._worm, weapon))[0]
        return self._hideouts[direction]


def retreat_time(worm: Worm, weapon: Weapon) -> float:
    return worm.level.scheme.match.retreat_time if weapon.retreat is None else weapon.retreat


def stroll(worm: Worm, direction: int, seconds: float) -> tuple[Point, int]:
    """How far a worm can walk in this time, short of ledges, water and mines, and for how many ticks."""
    world, ghost, rules = worm.level, worm.ghost(), worm.level.scheme.worm
    speed, danger = velocity(rules.walk_speed) * rules.can_move, world.scheme.mine.trigger + 10
    mines = [mine for mine in world.all(Mine) if abs(mine.x - worm.x) < danger + rules.walk_speed * seconds]
    trail = [Point(ghost.x, ghost.y)]
    for _ in range(ticks(seconds - rules.turn_delay) if speed else 0):
        stride = movement.walk(ghost, worm.build, world.land, direction, speed)
        is_safe = ghost.y < world.water and not any(ghost.is_near(mine.x, mine.y, danger) for mine in mines)
        if stride is not movement.Stride.WALKED or not is_safe:
            # It may not need the ticks that are allowed for turning round, and would then walk on.
            del trail[max(len(trail) - ticks(rules.turn_delay) - 4, 1) :]
            break
        trail.append(Point(ghost.x, ghost.y))
    return trail[-1], len(trail) - 1
