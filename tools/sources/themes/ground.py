"""What soil is made of, and what lies buried in it."""

import math
from collections.abc import Iterator, Sequence
from itertools import product
from random import Random

from scipy.spatial import Voronoi

from game.terrain.painting.sheet import SOIL
from sources.themes.freehand import rolling, spread, trace
from sources.themes.pen import Point, at, box, faint, line, mix, oval, shape, through

TILE = SOIL.width


def scatter(dice: Random, count: int) -> list[Point]:
    """Places on a tile, each the farthest of a few tries from those before it."""

    def apart(one: Point, other: Point) -> float:
        return math.hypot(*(min(abs(a - b), TILE - abs(a - b)) for a, b in zip(one, other, strict=True)))

    places: list[Point] = []
    for _ in range(count):
        tries = [(dice.uniform(0, TILE), dice.uniform(0, TILE)) for _ in range(8)]
        places.append(max(tries, key=lambda spot: min((apart(spot, old) for old in places), default=0)))
    return places


def cells(centres: Sequence[Point]) -> list[tuple[Point, list[Point]]]:
    """Each centre, with the corners of the part of a repeating tile that is nearest to it."""
    shifts = list(product((0, -TILE, TILE), repeat=2))
    diagram = Voronoi([(x + across, y + down) for across, down in shifts for x, y in centres])
    regions = (diagram.regions[index] for index in diagram.point_region)
    return [
        (centre, [(x, y) for x, y in diagram.vertices[region]])
        for centre, region in zip(centres, regions, strict=False)
    ]


def strata(dice: Random, tones: Sequence[str], count: int, wobble: float, seam: str = "") -> Iterator[str]:
    """Wavy bands that fill a tile."""
    yield box(0, 0, TILE, TILE, tones[0])
    bend = rolling(dice, 0, {1: wobble, 2: wobble / 2}, TILE)
    levels = [trace(rolling(dice, y, {2: 3.5, 3: 2.5, 7: 1}, TILE), TILE) for y in spread(dice, count, TILE)]
    tops = [[(x, y + bend(x)) for x, y in level] for level in levels]
    for index, top in enumerate(tops):
        bottom = tops[index + 1] if index + 1 < count else [(x, y + TILE) for x, y in tops[0]]
        yield shape([*top, *reversed(bottom)], tones[index % len(tones)]) + (
            line(top, seam, 1.6) if seam else ""
        )


def stone(dice: Random, x: float, y: float, size: float, colour: str, shadow: str, corners: int = 7) -> str:
    turns = [(index + dice.uniform(-0.3, 0.3)) * math.tau / corners for index in range(corners)]
    rim = [(size * math.cos(turn), size * 0.72 * math.sin(turn)) for turn in turns]

    def lump(fill: str) -> str:
        return shape(rim, fill) + line(through(rim) + "Z", fill, size * 0.5)

    art = at(-0.5, 1.5, faint(lump(shadow), 0.6), 1.08) + lump(mix(colour, shadow, 0.3))
    art += at(size * 0.1, -size * 0.14, lump(colour), 0.8) + oval(
        size * 0.3, -size * 0.36, size * 0.34, size * 0.15, "#ffffff", 0.3
    )
    return at(x, y, art, turn=dice.uniform(-20, 20))


def grit(dice: Random, count: int, colours: Sequence[str], size: float = 1.8) -> Iterator[str]:
    for _ in range(count):
        radius = size * dice.uniform(0.6, 1.3)
        yield oval(
            dice.uniform(0, TILE), dice.uniform(0, TILE), radius * 1.3, radius, dice.choice(colours), 0.6
        )


def buried(x: float, y: float, art: str, colour: str, shadow: str, turn: float) -> str:
    """Something drawn in `currentColor`, with the shadow that beds it in."""
    return "".join(
        at(x, y + down, f'<g color="{tone}">{art}</g>', turn=turn)
        for down, tone in ((2, shadow), (0, colour))
    )
