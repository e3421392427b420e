"""Whole moves, made of the parts that the game's own bots use. They are data, so a bot can send them."""

from collections import Counter
from contextlib import closing
from dataclasses import dataclass
from itertools import chain, repeat
from typing import Any, NamedTuple, TypeVar

from game.api import checks
from game.bots import controls
from game.bots.controls import Attack
from game.bots.knowledge import Knowledge
from game.bots.routes import RouteMap, Waypoint
from game.bots.thinking import Script, Thinking, Thought
from game.bots.trials import Trial
from game.engine import Random
from game.engine.fixed import Point, ticks
from game.play.players import bot_skills
from game.rules import IDLE, Command, Match, Phase
from game.rules.actors.body import Body
from game.rules.actors.worm import Worm
from game.rules.command import FUSES
from game.rules.modes.victory import Destination
from game.rules.weapons.refusals import refusal

T = TypeVar("T")
_PLACES = 120  # that a walk's search looks at
_RETREAT_PLACES = 20
_CALM = ticks(10)  # that a move waits for, at most


class Walk(NamedTuple):
    x: int
    y: int | None = None

    def gap(self, x: int, y: int) -> int:
        return abs(x - self.x) + (0 if self.y is None else abs(y - self.y))


class Fire(NamedTuple):
    attack: Attack
    retreat: Walk | None = None


class Skip(NamedTuple):
    pass


Move = Command | Walk | Fire | Skip


@dataclass(frozen=True, slots=True)
class Outcome:
    """What a shot would do, with the falls, the drownings and the Sivas' bites that follow."""

    enemy_damage: int
    own_damage: int
    kills: int  # of enemies
    losses: int
    damage: dict[int, int]  # by a worm's id
    craters: tuple[tuple[int, int], ...]


def attack_of(match: Match, weapon: object, angle: Any, power: Any, fuse: Any, target: Any) -> Attack:
    """Raises ValueError or TypeError for one that cannot be made now."""
    scheme, turns = match.scheme, match.turns
    key = checks.one_of("weapon", weapon, scheme.arsenal)
    spec = scheme.weapons[key]
    if turns.trigger.shots and key != turns.inventory.weapon:
        raise ValueError(f"{key!r} cannot be used until {turns.inventory.weapon!r} has fired all its shots")
    if reason := match.hindrance(key):
        raise ValueError(f"{key!r} cannot be used: {reason.words(round=spec.delay + 1)}")
    if spec.needs_target and target is None and turns.task != "draft":
        raise ValueError(f"{key!r} needs a target=(x, y)")
    mark, fuse = None, checks.whole("fuse", fuse, FUSES[0], FUSES[-1])
    if target is not None and spec.needs_target:
        if not hasattr(target, "__len__") or len(target) != 2:
            raise TypeError(f"target must be (x, y), not {target!r}")
        mark = Point(*(round(checks.number("target", part, -(1 << 20), 1 << 20)) for part in target))

    turned = (checks.number("angle", angle) + 90) % 360  # from straight down, by way of the right
    facing, aim = (1, turned - 90) if turned <= 180 else (-1, 270 - turned)
    charge = round(checks.number("power", power, 0, 1) * ticks(scheme.worm.charge_time))
    return Attack(key, facing, round(aim * 10), max(charge * (spec.aim == "charge"), 1), fuse, mark)


def check_use(match: Match, attack: Attack) -> None:
    """Raises ValueError for one that the rules would refuse, since it could do nothing."""
    if not match.turns.is_opening and (worm := controls.worm_in_play(match)):
        ghost = worm.ghost()
        ghost.aim, ghost.facing = attack.aim, attack.facing
        if reason := refusal(ghost, attack.weapon, attack.target, attack.fuse):
            raise ValueError(f"{attack.weapon!r} cannot be used so: {reason.words()}")


def knowledge_of(match: Match) -> Knowledge:
    return Knowledge(match, list(bot_skills().values())[-1], Random.seeded(match.tick_count), 0)


def _at_once(thought: Thought[T]) -> T:
    try:
        while True:
            next(thought)
    except StopIteration as finished:
        conclusion: T = finished.value
        return conclusion


def outcome_of(knowledge: Knowledge, attack: Attack) -> Outcome:
    trial = _at_once(Trial.at(knowledge, Waypoint(knowledge.worm)))
    craters = _at_once(trial.attack(attack)).craters
    damage, harm, fallen = {}, Counter[bool](), Counter[bool]()
    for before in knowledge.worms:
        after, is_friend = trial.match.find(Worm, before.id), knowledge.is_friend(before)
        if lost := before.health_left - (after.health_left if after else 0):
            damage[before.id] = lost
            harm[is_friend] += lost
            fallen[is_friend] += lost >= before.health_left
    return Outcome(harm[False], harm[True], fallen[False], fallen[True], damage, craters)


def script_of(move: Move, match: Match) -> Script:
    """It ends when the worm is ready for another move, or is no longer under control."""
    if isinstance(move, Command):
        yield move
        return
    turn = match.turns.turn
    for command in chain(_commands(move, match), _calm(match)):
        yield command
        if not (match.takes_commands and match.turns.turn == turn and controls.worm_in_play(match)):
            return


def _commands(move: Walk | Fire | Skip, match: Match) -> Script:
    yield from (Command(ready=True), IDLE)
    if isinstance(move, Walk):
        yield from _walk(move, match, _PLACES)
    elif match.turns.task == "draft":
        yield Command(weapon=move.attack.weapon if isinstance(move, Fire) else None)
        yield from repeat(Command(fire=True))
    elif isinstance(move, Skip):
        yield from _pass(match)
    elif worm := controls.worm_in_play(match):
        yield from controls.take_aim(move.attack, worm)
        yield from controls.pull_trigger(move.attack, worm)
        while match.turns.trigger.is_bursting:
            yield IDLE
        if move.retreat:
            yield from _walk(move.retreat, match, _RETREAT_PLACES)


def _pass(match: Match) -> Script:
    """A weapon that is half used cannot be put away, and then the clock has to run out."""
    if (worm := controls.worm_in_play(match)) and worm.gear and worm.gear.look != "hook":
        yield from (Command(fire=True), IDLE)
    while worm and (worm.gear or not worm.is_still):
        yield IDLE
    if not match.turns.trigger.shots:
        yield from controls.skip(match)
    yield from repeat(IDLE)


def _calm(match: Match) -> Script:
    for _ in range(_CALM):
        worm = controls.worm_in_play(match)
        if match.turns.phase is not Phase.RETREAT and (
            not worm.gear.is_attacking
            if worm and worm.gear
            else not any(body.holds_up_turn for body in match.all(Body))
        ):
            return
        yield IDLE


def _walk(walk: Walk, match: Match, places: int) -> Script:
    """The second search starts at about the right height, and so can stop on the very pixel."""
    for most in (places, _RETREAT_PLACES):
        worm = controls.worm_in_play(match)
        if not worm or not walk.gap(worm.x, worm.y):
            return
        with closing(knowledge_of(match)) as knowledge:
            best = yield from Thinking(_way_to(walk, knowledge, match.turns.clock, most)).finish()
        yield from controls.follow(match, best.route if best else ())


def _way_to(walk: Walk, knowledge: Knowledge, time: int, places: int) -> Thought[Waypoint]:
    goal = Point(walk.x, knowledge.worm.y if walk.y is None else walk.y)
    knowledge.destination = Destination(goal, 0)
    survey, best = RouteMap(knowledge, start := Waypoint(knowledge.worm), time, goal), start
    for most in range(2, places):
        best = min((yield from survey.explore(most)), key=lambda place: walk.gap(place.worm.x, place.worm.y))
        if not walk.gap(best.worm.x, best.worm.y):
            break
    return best
