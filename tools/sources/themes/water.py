"""Rows of waves."""

import math
from collections.abc import Iterator, Sequence
from random import Random

from game.terrain.painting.sheet import WATERLINE, WAVES
from sources.themes.freehand import Ground, rolling, spread, trace
from sources.themes.pen import box, inside, line, marked, mix, shape

SEA, _DEPTH = WAVES[0].width, WAVES[0].height


def swell(dice: Random, crests: int, height: float, *, pointed: bool = True) -> Ground:
    """The top of a row of waves."""
    sway, heave = rolling(dice, 0, {2: 14, 3: 9}, SEA), rolling(dice, WATERLINE, {3: 1.2, 5: 1}, SEA)

    def ground(x: float) -> float:
        turn = (x + sway(x)) * crests / SEA * math.pi
        trough = math.hypot(math.sin(turn), 0.16) - 0.62 if pointed else math.sin(turn) ** 2 - 0.5
        return heave(x) + height * trough

    return ground


def wave(ground: Ground, row: int, tones: Sequence[str], foam: str, clear: float = 0.82) -> str:
    """`tones` run from the back row's to the deep's. The first row before the land is see-through."""
    crest, colour = trace(ground, SEA, 2), tones[row]
    outline = [*crest, (SEA + 2, _DEPTH), (-2, _DEPTH)]
    body = shape(outline, [colour, tones[row + 1]], clear if row == 1 else 1)
    sheen = line([(x, y + 5) for x, y in crest], mix(colour, foam, 0.35), 8, 0.6)
    froth = line(crest, mix(colour, foam, (0.6, 1, 0.6, 0.32)[row]), 5 if row == 1 else 4)
    return inside(box(0, 0, SEA, _DEPTH, colour), marked(body, sheen + froth))


def glints(dice: Random, count: int, colour: str, opacity: float) -> Iterator[str]:
    for x in spread(dice, count, SEA):
        yield box(x, WATERLINE + dice.uniform(14, 29), dice.uniform(8, 34), 2.4, colour, opacity, 1.2)
