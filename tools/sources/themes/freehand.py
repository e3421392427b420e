"""Lines that wander and places that are not quite even, as points for the pen."""

import math
from collections.abc import Callable, Sequence
from random import Random

from game.terrain.painting.sheet import SKY
from sources.themes.pen import Point

Ground = Callable[[float], float]  # the height of a line at any x

WIDTH = SKY.width
FLOOR = 600  # lower than any strip reaches


def rolling(dice: Random, level: float, swells: dict[int, float], period: int = WIDTH) -> Ground:
    """A line that repeats: for each number of swells in a period, their height."""
    waves = [
        (count * math.tau / period, height, dice.uniform(0, math.tau)) for count, height in swells.items()
    ]
    return lambda x: level + sum(height * math.sin(rate * x + shift) for rate, height, shift in waves)


def trace(ground: Ground, period: int = WIDTH, step: int = 4) -> list[Point]:
    return [(x, ground(x)) for x in range(-step, period + 2 * step, step)]


def under(points: Sequence[Point]) -> list[Point]:
    return [*points, (points[-1][0], FLOOR), (points[0][0], FLOOR)]


def jagged(dice: Random, start: Point, end: Point, roughness: float, depth: int = 3) -> list[Point]:
    if not depth:
        return [start, end]
    reach = math.dist(start, end) * roughness
    x, y = ((a + b) / 2 + dice.uniform(-reach, reach) for a, b in zip(start, end, strict=True))
    return jagged(dice, start, (x, y), roughness, depth - 1)[:-1] + jagged(
        dice, (x, y), end, roughness, depth - 1
    )


def spread(dice: Random, count: int, period: int = WIDTH) -> list[float]:
    """Places across a strip, neither bunched nor in step."""
    return [(index + dice.uniform(0.1, 0.9)) * period / count for index in range(count)]
