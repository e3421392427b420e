"""A bot's hands. Each script watches its worm as it goes, and plays the real match or a what-if alike."""

import math
from collections.abc import Callable, Iterable, Sequence
from itertools import islice
from typing import NamedTuple

from game.bots.thinking import Script
from game.engine.fixed import SUBPIXELS, TICK_RATE, Point, scale, sign, ticks, velocity
from game.rules import IDLE, Command, Match
from game.rules.actors.shot import Shot
from game.rules.actors.worm import Worm
from game.rules.tables.weapons import Weapon

Leg = Callable[[Worm], Script]  # one stretch of a route

SWITCH_PAUSE = ticks(0.2)  # between two presses, so that a person can follow
_AIM_SPEED = 30  # tenths of a degree a tick
_PATIENCE = ticks(12)  # no leg takes longer, unless it is stuck
_LOOK_AHEAD, _POINT_BLANK = 60, 20  # of a shot that it steers
_REACHED, _LANDING = 36, 240  # of a jetpack: the distance to a point of its way, and its speed downward
_OVERHEAD = 20  # this near its goal, a flier comes down


class Attack(NamedTuple):
    """All that a player chooses in using a weapon."""

    weapon: str
    facing: int
    aim: int
    charge: int = 1  # ticks to hold the trigger
    fuse: int = 3
    target: Point | None = None
    delay: int = 0  # ticks until a second press sets it off
    high_bounce: bool = False
    way: tuple[Point, ...] = ()  # along which to steer it, to its mark
    swing: tuple[Command, ...] = ()  # the whole of one that is dropped from a rope

    def needs_an_escape(self, weapon: Weapon) -> bool:
        """Whether it is put down at the worm's own tail, and will not leave by itself."""
        return weapon.aim == "place" and not self.delay


def worm_in_play(match: Match) -> Worm | None:
    return match.find(Worm, match.turns.worm)


def follow(match: Match, route: Iterable[Leg]) -> Script:
    for leg in route:
        if worm := worm_in_play(match):
            yield from leg(worm)


def skip(match: Match) -> Script:
    for key, weapon in match.scheme.weapons.items():
        if weapon.is_pass and not match.hindrance(key):
            yield Command(weapon=key)
            yield Command(fire=True)
            return


def _land(worm: Worm, command: Command = IDLE) -> Script:
    for _ in range(_PATIENCE):
        if worm.is_still or not worm.active:
            return
        yield command


def stay(_: Worm) -> Script:
    yield from ()


def walk(way: int, x: int, worm: Worm) -> Script:
    stuck = 0
    while (x - worm.x) * way > 0 and worm.grounded and stuck < TICK_RATE // 2:
        before = worm.x
        yield Command(walk=way)
        stuck = stuck + 1 if worm.x == before else 0
    yield from _land(worm)


def leap(facing: int, is_backflip: bool, worm: Worm) -> Script:
    yield Command(walk=facing, jump=not is_backflip, backflip=is_backflip)
    yield from _land(worm)


def glide(key: str, way: int, worm: Worm) -> Script:
    """Walk off a cliff with a parachute in hand. It opens by itself."""
    yield Command(weapon=key)
    for _ in range(_PATIENCE):
        if not worm.grounded:
            break
        yield Command(walk=way)
    yield from _land(worm, Command(walk=way))


def fly(key: str, goal: Point, ceiling: int, worm: Worm) -> Script:
    """By jetpack: up to a ceiling, across, and gently down."""
    yield from (Command(weapon=key), Command(fire=True), IDLE)
    for _ in range(_PATIENCE):
        gap = goal.x - worm.x
        is_there = abs(gap) < _OVERHEAD
        if not worm.gear or not worm.active or (is_there and worm.grounded):
            break
        across = 0 if worm.y > ceiling + 50 and not is_there and worm.vy < 0 else velocity(gap * 3 // 2)
        down = velocity(220 if is_there else 2 * (ceiling - worm.y))
        steer = sign(across - worm.vx) if abs(across - worm.vx) > velocity(15) else 0
        yield Command(walk=steer, climb=int(worm.vy > down))
    if worm.gear:
        yield from (Command(fire=True), IDLE)
    yield from _land(worm)


def fly_along(key: str, way: Sequence[Point], pace: int, worm: Worm, *, lands: bool = True) -> Script:
    """By jetpack, at so many pixels a second. Unless it `lands`, it ends in the air, near the last point."""
    if not worm.gear:
        yield from (Command(weapon=key), Command(fire=True), IDLE)
    index, last, stuck = 0, len(way) - 1, 0
    while worm.gear and worm.active and stuck < ticks(1.5):
        here, stuck = worm.position, stuck + 1
        while index < last and (here.distance_to(way[index]) < _REACHED or _is_past(here, way, index)):
            index, stuck = index + 1, 0
        dx, dy = way[index].x - here.x, way[index].y - here.y
        is_there = index == last and abs(dx) < _OVERHEAD
        if is_there and (worm.grounded if lands else abs(dy) < _OVERHEAD):
            break
        # It slows for the end of the way, and looks ahead to slow for a bend.
        ahead = way[min(index + 4, last)]
        across = min(max(2 * (ahead.x - here.x) + dx, -pace), pace) * (abs(dx) * 3 > abs(dy) or abs(dx) > 8)
        down = (
            _LANDING
            if lands and is_there
            else min(max(scale(pace, dy, max(abs(dx), abs(dy), 20)), -pace), _LANDING)
        )
        steer = sign(velocity(across) - worm.vx) if abs(velocity(across) - worm.vx) > velocity(20) else 0
        stuck -= bool(lands and is_there and worm.vy)
        yield Command(walk=steer, climb=int(worm.vy > velocity(down) or (worm.grounded and not is_there)))
    if lands:
        yield from (Command(fire=True), IDLE) if worm.gear else ()
        yield from _land(worm)


def switch(key: str, presses: int, worm: Worm) -> Script:
    yield Command(weapon=key)
    for _ in range(presses):
        yield Command(fire=True)
        yield from [IDLE] * SWITCH_PAUSE


def aim_toward(worm: Worm, aim: int) -> Command:
    return Command(aim=min(max(aim, worm.aim - _AIM_SPEED), worm.aim + _AIM_SPEED))


def take_aim(attack: Attack, worm: Worm) -> Script:
    if attack.swing:
        return
    turn = attack.facing if worm.facing != attack.facing else 0
    bounce = attack.high_bounce if worm.level.scheme.weapons[attack.weapon].has_bounce else None
    yield Command(weapon=attack.weapon, fuse=attack.fuse, walk=turn, high_bounce=bounce)
    for _ in range(0, abs(attack.aim - worm.aim), _AIM_SPEED):
        yield aim_toward(worm, attack.aim)
    yield from [IDLE] * ticks(0.15)  # so that a person can see what is coming


def pull_trigger(attack: Attack, worm: Worm) -> Script:
    if attack.swing:
        yield from attack.swing
        return
    if attack.target:
        yield Command(target=attack.target)
    if worm.level.scheme.weapons[attack.weapon].aim != "target":
        yield from [Command(fire=True)] * attack.charge
    yield IDLE
    if attack.delay:
        yield from [IDLE] * attack.delay
        yield Command(fire=True)
    if attack.way:
        yield from _steer(attack.way, worm)


def _steer(way: tuple[Point, ...], worm: Worm) -> Script:
    """It holds the arrows toward a point some way ahead, and presses fire over the mark or on it."""
    index, mark = 0, way[-1]
    while shot := next((s for s in worm.level.all(Shot) if s.owner == worm.id and s.travel.steers), None):
        here, last = shot.position, len(way) - 1 - bool(shot.load)
        while index < last and (here.distance_to(way[index]) < _LOOK_AHEAD or _is_past(here, way, index)):
            index += 1
        dx, dy = way[index].x - here.x, way[index].y - here.y
        if shot.load and index == last and here.distance_to(way[index]) < 3 * _LOOK_AHEAD:
            dx, dy = sign(shot.vx) * 100 if abs(mark.x - here.x) < _LOOK_AHEAD else mark.x - here.x, 0
        is_due = _would_hit(shot, mark) if shot.load else here.distance_to(mark) < _POINT_BLANK
        across, up = sign(dx) * (5 * abs(dx) > 2 * abs(dy)), -sign(dy) * (5 * abs(dy) > 2 * abs(dx))
        yield Command(walk=across, climb=up, fire=is_due and not shot.age % 4)


def _is_past(here: Point, way: Sequence[Point], index: int) -> bool:
    return here.distance_to(way[index + 1]) < way[index].distance_to(way[index + 1])


def _would_hit(plane: Shot, mark: Point) -> bool:
    """A bomb keeps half of the plane's speed."""
    fall = math.isqrt(2 * max(mark.y - plane.y, 0) * SUBPIXELS // plane.level.gravity)
    return fall > 0 and abs(plane.x + plane.vx * fall // (2 * SUBPIXELS) - mark.x) < 26


def use_aid(aid: Attack, worm: Worm) -> Script:
    yield from take_aim(aid, worm)
    yield from pull_trigger(aid, worm)
    yield from [IDLE] * ticks(0.4)


def feint(key: str) -> Script:
    """Begin a charge and drop it. Sivas sit down to watch, and stay where they are."""
    yield from (Command(weapon=key), Command(fire=True), Command(cancel=True))
    yield from [IDLE] * ticks(0.1)


def retreat(match: Match, attack: Attack, route: Iterable[Leg]) -> Script:
    while match.turns.trigger.is_bursting:
        yield IDLE
    yield from islice(follow(match, route), ticks(match.scheme.retreat_time(attack.weapon)))
