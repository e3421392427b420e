"""A bot's turn: think, turn round, aim, charge, fire, run."""

from collections.abc import Generator, Iterator
from typing import Annotated

from msgspec import Meta

from game.bots.search import Plan, Search, Trial, is_understood, retreat_time, stroll
from game.engine import Random
from game.engine.files import CONFIG, Table, read_toml
from game.engine.fixed import RIGHT_ANGLE, scale, ticks
from game.rules import IDLE, Command, Match, Phase
from game.rules.tables.units import Percent
from game.rules.worm import Worm

# Ticks of trial flight in each tick of the match. A count and not a time, so that a slow machine
# reaches the same shot as a fast one.
_THINKING_BUDGET = 260
_STAPLES, _SPECIALS = 5, 2
_AIM_SPEED = 15  # tenths of a degree a tick
_BEAT = ticks(0.3)  # between steps, so that a person can follow them
# A shot that would cost more than this is worse than none.
_LEAST_SCORE = -1000
_WORTHWHILE = 800
_STROLLS, _STROLL_TIME = 2, 3.0


class Skill(Table, frozen=True):
    aim: Annotated[float, Meta(ge=0, le=90)]
    power: Percent
    wind: Percent


class _BotsFile(Table, frozen=True):
    levels: Annotated[tuple[Skill, ...], Meta(min_length=1)]


def load_skills() -> tuple[Skill, ...]:
    return read_toml(CONFIG / "bots.toml", _BotsFile).levels


def _skip(match: Match) -> Iterator[Command]:
    for key, weapon in match.scheme.weapons.items():
        if weapon.is_pass and not match.mode.armoury.hindrance(key, match):
            yield Command(weapon=key)
            yield Command(fire=True)
            return


class Dummy:
    """A team to practise on. It only skips."""

    def play_turn(self, match: Match) -> Iterator[Command]:
        yield from [IDLE] * _BEAT
        yield from _skip(match)


class Bot:
    """It remembers nothing from turn to turn, so a resumed match plays on exactly as before."""

    def __init__(self, skill: Skill, seed: int) -> None:
        self._skill, self._seed = skill, seed

    def play_turn(self, match: Match) -> Iterator[Command]:
        """The turn's Commands, one a tick."""
        mode = match.mode
        random = Random.seeded(self._seed, mode.team, mode.turn)
        worm = match.find(Worm, mode.worm)
        strolls = _STROLLS
        while worm and worm.active and mode.phase in (Phase.READY, Phase.PLAY):
            if mode.armoury.burst or not all(other.is_still for other in match.all(Worm)):
                yield IDLE
                continue
            armoury = mode.armoury
            weapons = [armoury.weapon] if armoury.shots else _shortlist(match, random)
            search = Search(match, worm, _error(random, self._skill.wind))
            best = yield from _think(search.best(weapons))
            has_time = mode.phase is Phase.READY or mode.clock > ticks(_STROLL_TIME + 8)
            if strolls and has_time and not armoury.shots and (not best or best.score < _WORTHWHILE):
                # Nothing can be hit from here. Go nearer or, with that way barred, back out into the open.
                way = search.way_to_enemy or worm.facing
                steps = _walk(worm, way, _STROLL_TIME)
                if len(steps) < ticks(1) and strolls == _STROLLS:
                    steps, strolls = _walk(worm, -way, _STROLL_TIME), 1
                strolls = strolls - 1 if steps else 0
                if steps:
                    yield from steps
                    continue
            if armoury.shots and not best:
                # Nobody is left to shoot at, and a half-used weapon cannot be put away.
                best = Trial(0, Plan(armoury.weapon, worm.facing, RIGHT_ANGLE, 1, armoury.fuse))
            if not best or (best.score < _LEAST_SCORE and not armoury.shots):
                yield from _skip(match)
                return
            aim_error = _error(random, round(self._skill.aim * 10))
            charge_error = scale(best.plan.charge, _error(random, self._skill.power * 10), 1000)
            yield from _carry_out(search.nudge(best.plan, aim_error, charge_error), worm)


def _shortlist(match: Match, random: Random) -> list[str]:
    """The weapons that never run out, and a few of the rest, so that thinking stays short."""
    armoury, arsenal = match.mode.armoury, match.scheme.arsenal
    usable = [
        key for key, weapon in arsenal.items() if is_understood(weapon) and not armoury.hindrance(key, match)
    ]
    random.shuffle(usable)
    staples = [key for key in usable if key not in armoury.ammo][:_STAPLES]
    return staples + [key for key in usable if key in armoury.ammo][:_SPECIALS]


def _error(random: Random, most: int) -> int:
    """Small errors are commoner than large ones."""
    return scale(random.between(-most, most) + random.between(-most, most), 1, 2)


def _think(search: Generator[int, None, Trial | None]) -> Generator[Command, None, Trial | None]:
    spent = 0
    while True:
        try:
            spent += next(search)
        except StopIteration as finished:
            best: Trial | None = finished.value
            return best
        while spent >= _THINKING_BUDGET:
            spent -= _THINKING_BUDGET
            yield IDLE


def _walk(worm: Worm, direction: int, seconds: float) -> list[Command]:
    _, walking = stroll(worm, direction, seconds)
    return [Command(walk=direction)] * (walking + ticks(worm.level.scheme.worm.turn_delay)) if walking else []


def _carry_out(plan: Plan, worm: Worm) -> Iterator[Command]:
    weapon = worm.level.scheme.weapons[plan.weapon]
    yield Command(weapon=plan.weapon, fuse=plan.fuse, walk=plan.facing if worm.facing != plan.facing else 0)
    step = _AIM_SPEED if plan.aim > worm.aim else -_AIM_SPEED
    yield from (Command(aim=aim) for aim in range(worm.aim, plan.aim, step))
    yield from [Command(aim=plan.aim)] * _BEAT
    yield from [Command(fire=True)] * (plan.charge if weapon.aim == "charge" else 1)
    yield IDLE
    if weapon.aim == "place":
        yield from _walk(worm, -plan.facing, retreat_time(worm, weapon))
    yield from [IDLE] * _BEAT
