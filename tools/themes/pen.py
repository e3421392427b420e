"""Shapes as pieces of SVG, which are joined by adding the strings."""

import math
import zlib
from collections.abc import Callable, Iterable, Sequence
from itertools import product
from random import Random

from scipy.spatial import Voronoi

Point = tuple[float, float]
Ground = Callable[[float], float]  # the height of a line at any x

WIDTH = 1600
FLOOR = 600  # lower than any strip reaches


def _id(text: str) -> str:
    return f"n{zlib.crc32(text.encode())}"


def _element(tag: str, geometry: str, fill: str | Sequence[str], opacity: float) -> str:
    """Several colours make a gradient from the top of the shape to its bottom."""
    if isinstance(fill, str):
        return f'<{tag} {geometry} fill="{fill}" opacity="{opacity:.3f}"/>'
    stops = _stops(fill)
    gradient = f'<linearGradient id="{_id(stops)}" x2="0" y2="1">{stops}</linearGradient>'
    return gradient + _element(tag, geometry, f"url(#{_id(stops)})", opacity)


def _stops(colours: Sequence[str]) -> str:
    return "".join(
        f'<stop offset="{i / (len(colours) - 1)}" stop-color="{c}"/>' for i, c in enumerate(colours)
    )


def through(points: Iterable[Point]) -> str:
    return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points)


def shape(outline: str | Iterable[Point], fill: str | Sequence[str], opacity: float = 1) -> str:
    path = outline if isinstance(outline, str) else through(outline)
    return _element("path", f'd="{path}Z"', fill, opacity)


def line(course: str | Iterable[Point], colour: str, width: float, opacity: float = 1) -> str:
    path = course if isinstance(course, str) else through(course)
    return _element("path", f'd="{path}" stroke="{colour}" stroke-width="{width:.1f}"', "none", opacity)


def oval(
    x: float, y: float, across: float, down: float, fill: str | Sequence[str], opacity: float = 1
) -> str:
    return _element("ellipse", f'cx="{x:.1f}" cy="{y:.1f}" rx="{across:.1f}" ry="{down:.1f}"', fill, opacity)


def disc(x: float, y: float, radius: float, fill: str | Sequence[str], opacity: float = 1) -> str:
    return oval(x, y, radius, radius, fill, opacity)


def ring(x: float, y: float, radius: float, colour: str, width: float, opacity: float = 1) -> str:
    return line(
        f"M{x - radius} {y}a1 1 0 0 1 {2 * radius} 0a1 1 0 0 1 {-2 * radius} 0", colour, width, opacity
    )


def box(
    x: float,
    y: float,
    width: float,
    height: float,
    fill: str | Sequence[str],
    opacity: float = 1,
    radius: float = 0,
) -> str:
    geometry = f'x="{x:.1f}" y="{y:.1f}" width="{width:.1f}" height="{height:.1f}" rx="{radius}"'
    return _element("rect", geometry, fill, opacity)


def glow(x: float, y: float, across: float, down: float, colour: str, opacity: float = 1) -> str:
    stops = _stops([colour + alpha for alpha in ("ff", "a0", "50", "1c", "00")])
    gradient = f'<radialGradient id="{_id(stops)}r">{stops}</radialGradient>'
    return gradient + oval(x, y, across, down, f"url(#{_id(stops)}r)", opacity)


def at(x: float, y: float, art: str, scale: float = 1, turn: float = 0, *, facing: int = 1) -> str:
    transform = f"translate({x:.1f} {y:.1f}) rotate({turn:.1f}) scale({scale * facing:.3f} {scale:.3f})"
    return f'<g transform="{transform}">{art}</g>'


def faint(art: str, opacity: float) -> str:
    return f'<g opacity="{opacity}">{art}</g>'


def inside(outline: str, art: str) -> str:
    """Only what falls within some shapes."""
    return (
        f'<clipPath id="{_id(outline)}c">{outline}</clipPath><g clip-path="url(#{_id(outline)}c)">{art}</g>'
    )


def marked(base: str, art: str) -> str:
    """Shapes, with markings that stay on them."""
    return base + inside(base, art)


def blurred(art: str, across: float, down: float) -> str:
    name = _id(f"{across} {down}")
    region = 'x="-50%" y="-50%" width="200%" height="200%" color-interpolation-filters="sRGB"'
    blur = f'<filter id="{name}" {region}><feGaussianBlur stdDeviation="{across} {down}"/></filter>'
    return f'{blur}<g filter="url(#{name})">{art}</g>'


def mix(one: str, other: str, share: float) -> str:
    pairs = zip(bytes.fromhex(one[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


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


def scatter(dice: Random, count: int, side: int = 512) -> list[Point]:
    """Places on a tile, each the farthest of a few tries from those before it."""

    def apart(one: Point, other: Point) -> float:
        return math.hypot(*(min(abs(a - b), side - abs(a - b)) for a, b in zip(one, other, strict=True)))

    places: list[Point] = []
    for _ in range(count):
        tries = [(dice.uniform(0, side), dice.uniform(0, side)) for _ in range(8)]
        places.append(max(tries, key=lambda spot: min((apart(spot, old) for old in places), default=0)))
    return places


def cells(centres: Sequence[Point], side: int = 512) -> list[tuple[Point, list[Point]]]:
    """Each centre, with the corners of the part of a repeating tile that is nearest to it."""
    shifts = list(product((0, -side, side), repeat=2))
    diagram = Voronoi([(x + across, y + down) for across, down in shifts for x, y in centres])
    regions = (diagram.regions[index] for index in diagram.point_region)
    return [
        (centre, [(x, y) for x, y in diagram.vertices[region]])
        for centre, region in zip(centres, regions, strict=False)
    ]
