"""Shapes as pieces of SVG, which are joined by adding the strings."""

import zlib
from collections.abc import Iterable, Sequence

Point = tuple[float, float]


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
