"""The unsteady hunter, who has a few goes at each ten seconds and keeps the best."""

from copy import copy
from itertools import chain, islice, repeat

from play.missions.hunter import hunting

from game.engine.fixed import ticks
from game.rules import IDLE, Match
from game.rules.actors.worm import Worm

_GOES = 7
_POINTS_FOR_HEALTH = 60
_POINTS_FOR_HEIGHT = 6  # a pixel, since its own bombs dig it down to the sea


def _go(original, seed):
    match, commands = Match.restore(copy(original.land), original.scheme, original.snapshot()), []
    for command in islice(chain(hunting(match, seed, shakiness=2, dawdling=12), repeat(IDLE)), ticks(10)):
        match.step(command)
        commands.append(command)
    for _ in range(ticks(1.5)):  # a bomb or a fall may be on its way
        match.step(IDLE)
    safety = sum(
        _POINTS_FOR_HEALTH * worm.health_left + _POINTS_FOR_HEIGHT * (match.water - worm.y)
        for worm in match.all(Worm)
    )
    return (bool(match.all(Worm)), match.victory.score + safety), commands


def solve(hands, bot):
    match = hands.match
    while not match.is_over:
        goes = (_go(match, match.tick_count + go) for go in range(_GOES))
        for command in max(goes, key=lambda go: go[0])[1]:
            if not match.is_over:
                hands.session.step(command)
