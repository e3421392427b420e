"""How bodies fly, bounce, skid and walk. Real bodies and a bot's trials run through this same code.

A body is a box that stands on (x, y): y is its lowest row, and the ground is the row below. It moves one
pixel at a time along one axis, so it can never enter land or cross a thin wall.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum
from functools import cache
from typing import NamedTuple, Protocol

import numpy as np

from game.engine.collider import Bounds, overlap
from game.engine.fixed import SUBPIXELS, Point, aimed, length, scale, sign, velocity
from game.rules.physics.ground import Ground
from game.rules.tables.units import Build
from game.rules.world import Target
from game.terrain import Land

# A bounce slower than this is not worth making; the body lands instead.
_LEAST_BOUNCE = velocity(42)
_NORMAL_RADIUS = 5
_SLIPS = 3  # at a time, down a slope that is only just too steep, where one would be a crawl
_SLOPE_RUN = 4  # pixels across which a slope's angle is judged


class Positioned(Protocol):
    x: int
    y: int


class Moving(Positioned, Protocol):
    vx: int
    vy: int
    rx: int  # the part of a pixel that is still to be moved
    ry: int
    grounded: bool


class Hit(NamedTuple):
    """What stopped a body, and the direction of the step that failed."""

    dx: int
    dy: int
    target: int = 0  # 0 for land


_THREAD, _LONG_LINE = Build(), 40


class Stride(Enum):
    WALKED = 1
    BLOCKED = 2
    FELL = 3


_WALKED, _BLOCKED, _FELL = Stride  # on Python 3.11 an enum's members are slow to look up


def fits(land: Ground, build: Build, x: int, y: int) -> bool:
    return land.is_clear(x - build.half_width, y - build.height + 1, x + build.half_width, y)


def is_supported(land: Ground, build: Build, x: int, y: int) -> bool:
    return land.count_row(y + 1, x - build.half_width, x + build.half_width) > 0


def fly(body: Moving, build: Build, land: Ground, targets: Sequence[Target] = ()) -> Hit | None:
    """Move by one tick of the body's velocity, and stop at the first thing in the way.

    Mostly nothing is near, and it moves at a stroke. This is the rules' busiest function, so it spells
    out what `scale`, `min` and `max` would do.
    """
    rx, ry = body.rx + body.vx, body.ry + body.vy
    dx = rx // SUBPIXELS if rx >= 0 else -(-rx // SUBPIXELS)
    dy = ry // SUBPIXELS if ry >= 0 else -(-ry // SUBPIXELS)
    body.rx, body.ry = rx - dx * SUBPIXELS, ry - dy * SUBPIXELS
    if not (dx or dy):
        return None
    left = right = body.x
    top = bottom = body.y
    if dx > 0:
        right += dx
    else:
        left += dx
    if dy > 0:
        bottom += dy
    else:
        top += dy
    if targets:
        targets = _within(targets, (left, top, right, bottom))
    half = build.half_width
    if targets or not land.is_clear(left - half, top - build.height + 1, right + half, bottom):
        return sweep(body, build, land, dx, dy, targets)
    body.x += dx
    body.y += dy
    return None


def sweep(
    body: Positioned, build: Build, land: Ground, dx: int, dy: int, targets: Sequence[Target] = ()
) -> Hit | None:
    """Move along a line, a pixel at a time."""
    x, y, half, height = body.x, body.y, build.half_width, build.height
    step_x, step_y, across, down = sign(dx), sign(dy), abs(dx), abs(dy)
    lean = across - down
    hit = None
    for _ in range(across + down):
        if lean > 0:
            if land.pixel_height(x + step_x * (half + 1), y - height + 1, height) is not None:
                hit = Hit(step_x, 0)
                break
            x += step_x
            lean -= 2 * down
        else:
            if land.count_row(y + 1 if dy > 0 else y - height, x - half, x + half):
                hit = Hit(0, step_y)
                break
            y += step_y
            lean += 2 * across
        if targets and (touched := _touched(targets, x, y)):
            hit = Hit(step_x, step_y, touched)
            break
    body.x, body.y = x, y
    return hit


@dataclass(slots=True)
class _Tracer:
    x: int
    y: int


def trace(land: Ground, build: Build, start: Point, end: Point) -> Point:
    """How far a box gets along a line before it meets land."""
    tracer = _Tracer(*start)
    sweep(tracer, build, land, end.x - start.x, end.y - start.y)
    return Point(tracer.x, tracer.y)


def trace_thread(land: Land, start: Point, end: Point) -> Point:
    """`trace` for a single pixel. It looks at a long line all at once, which is twenty times quicker."""
    (x, y), dx, dy = start, end.x - start.x, end.y - start.y
    steps = abs(dx) + abs(dy)
    if steps < _LONG_LINE or not land.contains(x, y):
        return trace(land, _THREAD, start, end)
    taken = np.arange(steps + 1)
    across = (2 * abs(dx) * taken + (steps - 1)) // (2 * steps)
    xs, ys = x + sign(dx) * across, y + sign(dy) * (taken - across)
    if land.contains(*end):
        is_solid = land.solid[ys, xs]
    else:
        is_beside, is_level = (xs < 0) | (xs >= land.width), (ys >= 0) & (ys < land.height)
        is_solid = (
            land.solid[ys % land.height, xs % land.width] & is_level & ~is_beside | is_beside & land.walled
        )
    first = int(is_solid[1:].argmax())
    return Point(int(xs[first]), int(ys[first])) if is_solid[first + 1] else end


def _within(targets: Sequence[Target], area: Bounds) -> list[Target]:
    return [target for target in targets if overlap(target.bounds, area)]


def _touched(targets: Sequence[Target], x: int, y: int) -> int:
    for target, (left, top, right, bottom) in targets:
        if left <= x <= right and top <= y <= bottom:
            return target
    return 0


def bounce(body: Moving, build: Build, land: Ground, hit: Hit) -> None:
    """Rebound from the land, always with less speed, or come down on it."""
    nx, ny = _normal(body, build, land, hit)
    squared = nx * nx + ny * ny
    into = body.vx * nx + body.vy * ny
    normal_x, normal_y = scale(nx, into, squared), scale(ny, into, squared)
    body.vx = scale(body.vx - normal_x, build.slide) - scale(normal_x, build.bounce)
    body.vy = scale(body.vy - normal_y, build.slide) - scale(normal_y, build.bounce)
    body.rx = body.ry = 0
    if hit.dy > 0 and scale(length(normal_x, normal_y), build.bounce) < _LEAST_BOUNCE:
        touch_down(body, build, land)


def _normal(body: Moving, build: Build, land: Ground, hit: Hit) -> tuple[int, int]:
    """Which way the surface faces, judged by where the land lies around the side that hit it."""
    reach = build.half_width + _NORMAL_RADIUS
    x = body.x + hit.dx * build.half_width
    y = body.y - build.height + 1 if hit.dy < 0 else body.y
    nx = ny = 0
    for offset in range(-reach, reach + 1, 2):
        left, right = (
            land.count_row(y + offset, x - reach, x - 1),
            land.count_row(y + offset, x + 1, x + reach),
        )
        nx += left - right
        ny -= sign(offset) * (left + right)
    # In a crack or on a speck the estimate can point anywhere. The failed step is never wrong.
    if nx * hit.dx + ny * hit.dy >= 0 or nx * body.vx + ny * body.vy >= 0:
        return -hit.dx, -hit.dy
    return nx, ny


def glance(body: Moving, build: Build, land: Ground, hit: Hit) -> None:
    """Meet the land as a jumper does: scrape along a wall, stop at a ceiling, land on a floor."""
    if hit.dx:
        body.rx = 0
        if body.vy > 0:
            body.vx = 0
        # The wall ended the tick's move early. Finish it upward or downward.
        hit = sweep(body, build, land, 0, scale(body.vy, 1, SUBPIXELS)) or hit
    if hit.dy:
        body.vy = body.ry = 0
    if hit.dy > 0:
        body.vx = 0
        touch_down(body, build, land)


def touch_down(body: Moving, build: Build, land: Ground) -> None:
    """Stand on the ground, or slip a step down it if it is too steep. Slipping only ever descends."""
    if slip := slip_of(body, build, land):
        for _ in range(_SLIPS if build.steepest < 90 else 1):
            body.x, body.y = body.x + slip.x, body.y + slip.y
            if not (is_supported(land, build, body.x, body.y) and (slip := slip_of(body, build, land))):
                break
        body.vy = max(body.vy, _LEAST_BOUNCE)
    else:
        body.grounded = True
        body.vy = body.rx = body.ry = 0


def slip_of(body: Positioned, build: Build, land: Ground) -> Point | None:
    """The step by which it slips from where it stands, if it cannot keep its footing."""
    x, y, half = body.x, body.y, build.half_width
    if way := _is_sheer(body, build, land, 1, build.grip) - _is_sheer(body, build, land, -1, build.grip):
        return Point(way, build.grip)
    # Pixel by pixel, a slope of 70° and one of 60° look much alike. A box rests on either by one corner.
    if build.steepest < 90 and land.count_row(y + 1, x - half, x + half) == 1:
        way, drop = 1 if land.count_row(y + 1, x - half, x - half) else -1, _drop_of(build.steepest)
        if _is_sheer(body, build, land, way * _SLOPE_RUN, drop) and fits(land, build, x + way, y):
            below = _Tracer(x + way, y)
            sweep(below, build, land, 0, build.grip)
            return Point(way, below.y - y)
    return None


@cache
def _drop_of(degrees: int) -> int:
    across, up = aimed(SUBPIXELS, degrees * 10, 1)
    return -(up * _SLOPE_RUN // across)


def _is_sheer(body: Positioned, build: Build, land: Ground, aside: int, drop: int) -> bool:
    """Whether, so far to one side, nothing would stop it dropping so far."""
    x, y, half = body.x + aside, body.y, build.half_width
    return land.is_clear(x - half, y + 1, x + half, y + drop) and (
        land.pixel_height(x + sign(aside) * half, y - build.height + 1, build.height) is None
    )


def skid(body: Moving, build: Build, land: Ground) -> None:
    """Slide along the ground for a tick, slowing down."""
    direction = sign(body.vx)
    speed = max(abs(body.vx) - build.friction, 0)
    stride = walk(body, build, land, direction, speed)
    body.vx = 0 if stride is _BLOCKED else direction * speed


def walk(body: Moving, build: Build, land: Ground, direction: int, speed: int) -> Stride:
    """Follow the ground for a tick."""
    distance = abs(body.rx) + speed
    body.rx = distance % SUBPIXELS * direction
    while distance >= SUBPIXELS:
        distance -= SUBPIXELS
        if (stride := step(body, build, land, direction)) is not _WALKED:
            body.rx = 0
            return stride
    return _WALKED


def probe_column(build: Build, x: int, direction: int) -> int:
    return x + direction * (build.half_width + build.probe)


def step(body: Moving, build: Build, land: Ground, direction: int) -> Stride:
    """Walk one pixel."""
    x, y, half, height = body.x + direction, body.y, build.half_width, build.height
    head = y - height + 1
    # Both probes start at the head, so a low roof reads as a wall and a high one is not seen.
    ahead = land.pixel_height(probe_column(build, body.x, direction), head, height)
    if ahead is not None and y + 1 - ahead > build.climb:
        return _BLOCKED
    underfoot = land.pixel_height(x + direction * half, head, height)
    if underfoot is not None:
        rise = y + 1 - underfoot
        if rise > build.climb or not land.is_clear(x - half, head - rise, x + half, head - 1):
            return _BLOCKED
        body.x, body.y = x, y - rise
        return _WALKED
    body.x = x
    for ground in range(y + 1, y + build.climb + 2):
        if land.count_row(ground, x - half, x + half):
            body.y = ground - 1
            # A step down, or the top of a cliff?
            if body.y - y >= build.grip or (body.y - y > 1 and build.steepest < 90):
                body.grounded = False
                touch_down(body, build, land)
                return _WALKED if body.grounded else _FELL
            return _WALKED
    body.grounded = False
    return _FELL
