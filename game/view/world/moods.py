"""How worms and Sivas that the rules leave at rest react to what is going on."""

import math
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from game.engine.fixed import TICK_RATE
from game.rules import Hud
from game.view.world.figures import FLYING, Figure

WEARY = 25  # health
_SIGHT = 800  # how far off a shell is still watched
_ALARM, _PANIC = 110, 55  # how near danger makes a worm flinch, and shut its eyes
_YAWN_EVERY, _YAWN = 29, 1.6  # seconds
_TAUNT = 1.4  # seconds of dancing


class Act(NamedTuple):
    pose: str
    facing: int
    seconds: float  # into its animation


class Moods:
    """Made anew for each frame, from that frame alone."""

    def __init__(
        self,
        figures: Collection[Figure],
        hud: Hud,
        sides: Sequence[int],
        talkers: Collection[int],
        now: float,
        taunts: Mapping[int, int] | None = None,
    ) -> None:
        """`taunts` has the tick at which each began, by worm."""
        self._hud, self._talkers, self._now, self._taunts = hud, talkers, now, taunts or {}
        self._shells: list[Figure] = []
        self._dangers: list[Figure] = []
        self._hunters: dict[int, Figure] = {}  # by the worm that each is after
        suffering = set[int]()
        for figure in figures:
            thing = figure.thing
            if thing.target:
                self._hunters[thing.target] = figure
            elif thing.fuse or thing.pose == "lit":
                self._dangers.append(figure)
            elif thing.pose in ("hurt", "dying") and thing.kind == "worm":
                suffering.add(thing.team)
            if thing.pose in FLYING:
                self._shells.append(figure)
        friends = {team for team, side in enumerate(sides) if side in sides[hud.team : hud.team + 1]}
        is_good_turn = hud.phase in ("count", "farewell") and suffering and not suffering & friends
        self._gloating = friends if is_good_turn else set()

    def of_worm(self, worm: Figure) -> Act:
        thing = worm.thing
        seconds = self._now / TICK_RATE + thing.id * 7.31  # so that a team does not blink as one
        if thing.pose != "idle":
            age = (self._now - thing.since) / TICK_RATE
            return Act(thing.pose, thing.facing, seconds if thing.pose == "cheer" else age)
        taunted = (self._now - self._taunts.get(thing.id, -math.inf)) / TICK_RATE
        if taunted < _TAUNT and not self._hud.power:
            return Act("cheer", thing.facing, taunted)
        # The worm in play must be seen to face the way that it will walk.
        is_steered = thing.id == self._hud.worm and self._hud.phase in ("play", "retreat")
        if reaction := self._reaction(worm, seconds):
            return reaction._replace(facing=thing.facing) if is_steered else reaction
        if thing.team in self._gloating:
            return Act("cheer", thing.facing, seconds)
        if thing.id in self._talkers:
            return Act("talk", thing.facing, seconds)
        if thing.health <= WEARY:
            return Act("weary", thing.facing, seconds)
        if seconds % _YAWN_EVERY < _YAWN and not is_steered:
            return Act("yawn", thing.facing, seconds % _YAWN_EVERY)
        return Act("idle", thing.facing, seconds)

    def _reaction(self, worm: Figure, seconds: float) -> Act | None:
        if hunter := self._hunters.get(worm.thing.id):
            return Act("flinch", _toward(worm, hunter), seconds)
        if self._dangers:
            danger, distance = _nearest(worm, self._dangers)
            is_own_throw = worm.thing.id == self._hud.worm and danger.thing.pose in FLYING
            if distance < _ALARM and not is_own_throw:
                is_due = danger.thing.fuse <= 1 or distance < _PANIC / 2
                return Act("brace" if is_due else "flinch", _toward(worm, danger), seconds)
        if self._shells:
            shell, distance = _nearest(worm, self._shells)
            is_coming = (worm.x - shell.x) * shell.dx + (worm.y - shell.y) * shell.dy > 0
            if distance < 3 * _PANIC and is_coming and worm.thing.id != self._hud.worm:
                return Act("flinch", _toward(worm, shell), seconds)
            if distance < _SIGHT:
                # One frame a second, and a frame for each 30 degrees from -60.
                return Act("watch", _toward(worm, shell), max(_elevation(worm, shell) + 75, 0) / 30)
        return None

    def of_siva(self, siva: Figure) -> Act:
        thing = siva.thing
        age = (self._now - thing.since) / TICK_RATE
        if thing.pose == "watch" and self._shells:
            shell, distance = _nearest(siva, self._shells)
            if distance < _SIGHT:
                return Act("look_up" if _elevation(siva, shell) > 25 else "watch", _toward(siva, shell), age)
        elif thing.pose == "idle" and age % 4 < 1.3:
            habit = ("sniff", "idle", "sniff", "scratch")[(thing.id + thing.since + int(age / 4)) % 4]
            return Act(habit, thing.facing, age)
        return Act(thing.pose, thing.facing, age)


def _nearest(to: Figure, figures: Sequence[Figure]) -> tuple[Figure, float]:
    distances = [math.hypot(figure.x - to.x, figure.y - to.y + 16) for figure in figures]
    least = min(distances)
    return figures[distances.index(least)], least


def _toward(watcher: Figure, other: Figure) -> int:
    return 1 if other.x >= watcher.x else -1


def _elevation(watcher: Figure, other: Figure) -> float:
    return math.degrees(math.atan2(watcher.y - 26 - other.y, abs(other.x - watcher.x)))
