"""Integer maths, so that a match comes out the same on every machine.

Positions are whole pixels, with a remainder in subpixels. Velocities are subpixels a tick. Angles are
tenths of a degree. Everything rounds toward zero, which keeps a shot the exact mirror of its twin.
"""

import math
from bisect import bisect_left
from typing import NamedTuple

TICK_RATE = 60
# With this many subpixels, an acceleration in px/s² is the same number in subpixels a tick².
SUBPIXELS = TICK_RATE**2
RIGHT_ANGLE = 900

_UNIT = 1 << 16
_SINE = [round(math.sin(math.radians(tenths / 10)) * _UNIT) for tenths in range(RIGHT_ANGLE + 1)]


class Point(NamedTuple):
    x: int
    y: int

    def distance_to(self, other: "Point") -> int:
        return length(other.x - self.x, other.y - self.y)


def ticks(seconds: float) -> int:
    return round(seconds * TICK_RATE)


def velocity(pixels_a_second: int) -> int:
    return pixels_a_second * TICK_RATE


def sign(value: int) -> int:
    return (value > 0) - (value < 0)


def scale(value: int, numerator: int, denominator: int = 100) -> int:
    """A fraction of a value, by default a percentage, rounded toward zero.

    >>> scale(7, 50), scale(-7, 50)
    (3, -3)
    """
    product = value * numerator
    return product // denominator if product >= 0 else -(-product // denominator)


def length(x: int, y: int) -> int:
    return math.isqrt(x * x + y * y)


def aimed(size: int, elevation: int, facing: int) -> tuple[int, int]:
    """A vector that points left or right, and from straight down (-900) to straight up (900).

    >>> aimed(1000, 300, -1)
    (-866, -500)
    """
    across = scale(size, _SINE[RIGHT_ANGLE - abs(elevation)], _UNIT)
    up = scale(size, _SINE[abs(elevation)], _UNIT)
    return across * facing, -up * sign(elevation)


def elevation_of(x: int, y: int) -> int:
    """The angle of a vector above the horizon.

    >>> elevation_of(-5, -5), elevation_of(0, 3)
    (450, -900)
    """
    if not y:
        return 0
    sine = abs(y) * _UNIT * _UNIT // length(x * _UNIT, y * _UNIT)
    return -sign(y) * (RIGHT_ANGLE if not x else bisect_left(_SINE, sine))
