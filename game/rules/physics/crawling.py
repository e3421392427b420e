"""Following the land's outline, up walls and under roofs, as one does a maze's with a hand on the wall."""

from game.engine.fixed import Point, elevation_of
from game.rules.physics import movement
from game.rules.physics.ground import Ground
from game.rules.physics.movement import Positioned
from game.rules.tables.units import Build

_FEELERS = 7  # pixels within which it judges the lie of the land


def touches(body: Positioned, build: Build, land: Ground) -> bool:
    half = build.half_width + 1
    return not land.is_clear(body.x - half, body.y - build.height, body.x + half, body.y + 1)


def crawl(body: Positioned, build: Build, land: Ground, heading: Point, hand: int) -> Point:
    """One pixel on. Returns its new heading. With a `hand` of 1 it goes right on level ground."""
    dx, dy = heading
    for step in (Point(-dy * hand, dx * hand), heading, Point(dy * hand, -dx * hand), Point(-dx, -dy)):
        if movement.fits(land, build, body.x + step.x, body.y + step.y):
            body.x, body.y = body.x + step.x, body.y + step.y
            return step
    return heading


def first_heading(body: Positioned, build: Build, land: Ground, hand: int) -> Point:
    """The one that has the land that it has just met on its hand's side."""
    for wall in (Point(0, 1), Point(hand, 0), Point(0, -1), Point(-hand, 0)):
        if not movement.fits(land, build, body.x + wall.x, body.y + wall.y):
            return Point(wall.y * hand, -wall.x * hand)
    return Point(hand, 0)


def tilt(middle: Point, land: Ground, hand: int) -> int:
    """The whole degrees by which its nose is raised, from -180 to 180."""
    x, y, across, down = *middle, 0, 0
    for row in range(-_FEELERS, _FEELERS + 1, 2):
        left, right = (
            land.count_row(y + row, x - _FEELERS, x - 1),
            land.count_row(y + row, x + 1, x + _FEELERS),
        )
        across, down = across + (right - left) * _FEELERS // 2, down + row * (left + right)
    rise = elevation_of(down, -across * hand) // 10
    return rise if down >= 0 else (180 if rise >= 0 else -180) - rise
