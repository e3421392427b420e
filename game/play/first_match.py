"""A new player's first match, which opens with a clear shot at an enemy."""

from itertools import count, islice, pairwise

from msgspec import structs

from game.engine.fixed import Point
from game.play.setup import Setup
from game.rules import Match
from game.rules.actors.worm import Worm
from game.rules.physics import movement
from game.rules.tables.units import Build

_RANGE = range(220, 560)  # out of its own blast, and on one screen
_STEEPEST = 150  # pixels up or down
_MOST_WIND = 40  # percent
_MOST_TRIES = 60
_ROOMY = Build(half_width=4, height=9)


def has_clear_shot(match: Match) -> bool:
    """Whether the first worm faces an enemy in easy range, with nothing in the way of a shell's arc."""
    worm = match.find(Worm, match.turns.worm)
    if not worm or abs(match.wind) > _MOST_WIND:
        return False
    for enemy in match.all(Worm):
        gap, (x, y), end = (enemy.x - worm.x) * worm.facing, worm.position, enemy.position
        if not match.turns.is_friend(enemy.team) and gap in _RANGE and abs(end.y - y) < _STEEPEST:
            # As the aim stands when the turn begins: about 30° up.
            arc = [
                Point(x + (end.x - x) * i // 8, y + (end.y - y) * i // 8 - gap * i * (8 - i) // 110)
                for i in range(9)
            ]
            if all(movement.trace(match.land, _ROOMY, start, stop) == stop for start, stop in pairwise(arc)):
                return True
    return False


def with_clear_shot(setup: Setup) -> Setup:
    """On the same land, with the first seed whose seats give one."""
    for seed in islice(count(setup.lineup.seed), _MOST_TRIES):
        lineup = structs.replace(setup.lineup, seed=seed)
        if has_clear_shot(Match.start(setup.map, setup.scheme, lineup)):
            return structs.replace(setup, lineup=lineup)
    return setup
