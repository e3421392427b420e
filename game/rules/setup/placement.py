"""Where worms and Sivas start: on firm ground, clear of the water, and apart from each other."""

from collections.abc import Iterator
from itertools import islice

import numpy as np

from game.engine import Random
from game.engine.fixed import Point
from game.rules.actors.body import Body
from game.rules.physics import movement
from game.rules.reasons import Reason
from game.rules.setup.open_air import sealed
from game.rules.tables.units import Build
from game.terrain import Land, Mask

_DRY_MARGIN = 24
_SPACINGS = (260, 170, 120, 80, 50, 32)
NEAREST = _SPACINGS[-1]
LEAST_GAP = 16  # the nearest that a map may put two starts
_ROOMY = 120  # headroom that makes a seat a first choice
_SUNK_IN = 8
_STROLL = 100
_MOST_COLUMNS = 700
_MOST_CANDIDATES = 4000
_SAMPLES = 40  # rows, and columns


def has_lid(land: Land, water: int) -> bool:
    """Whether the map is a hollow box: most of the air within its outline has land on all four sides."""
    solid = land.solid[:water]
    down, across = (max(side // _SAMPLES, 1) for side in solid.shape)
    columns, rows = solid[:, ::across], solid[::down]

    def between_land(lines: Mask, step: int) -> Mask:
        """At every `step` along each line."""
        at = np.arange(0, lines.shape[1], step)
        first, from_the_end = lines.argmax(1, keepdims=True), lines[:, ::-1].argmax(1, keepdims=True)
        return np.asarray(lines.any(1, keepdims=True) & (first <= at) & (at < lines.shape[1] - from_the_end))

    roofed = between_land(columns.T.copy(), down).T
    walled = np.ones_like(roofed) if land.walled else between_land(rows, across)
    outline = roofed.any(axis=1, keepdims=True) & roofed.any(axis=0)
    air = outline & ~columns[::down]
    inside = np.count_nonzero(air & roofed & walled)
    return bool(inside * 10 > max(np.count_nonzero(air) * 7, np.count_nonzero(outline) * 4))


def _is_dry(land: Land, water: int, y: int) -> bool:
    """A box with no water of its own is dry right down to its floor."""
    return y < water - _DRY_MARGIN or (y < land.height <= water and has_lid(land, water))


def is_outside(land: Land, build: Build, seat: Point, *, lidded: bool) -> bool:
    """Whether a body there would stick out of the picture, or stand on the lid of a box."""
    return seat.y < build.height - 1 or (lidded and land.pixel_height(seat.x, 0, seat.y) is None)


def seat_at(land: Land, build: Build, water: int, x: int, y: int) -> Point | None:
    """Where a body would stand on the ground at (x, y + 1), if that is a safe place to start."""
    edge = build.half_width + max(build.probe, 3)
    if not edge <= x < land.width - edge or y < 0 or not _is_dry(land, water, y):
        return None
    # On a slope the body's box rests on its uphill corner.
    for feet in range(y, y - build.half_width - 2, -1):
        if not movement.is_supported(land, build, x, feet - 1):
            break
    else:
        return None
    never_slips = build.grip >= build.height  # so it may stand at the very edge
    firm = never_slips or all(
        land.pixel_height(x + side * edge, feet, 2 * edge + 2) is not None for side in (-1, 1)
    )
    if not (firm and movement.is_supported(land, build, x, feet) and movement.fits(land, build, x, feet)):
        return None
    return Point(x, feet)


def seat_under(land: Land, build: Build, water: int, x: int, y: int) -> Point | Reason:
    """Where a body that a map places at (x, y) would stand, or why it cannot start there."""
    # A point that is a little way into the ground means the ground.
    ground = land.pixel_height(x, y - _SUNK_IN) if 0 <= x < land.width else None
    if ground == y - _SUNK_IN:
        return Reason.INSIDE_THE_LAND
    if ground is None or not _is_dry(land, water, ground - 1):
        return Reason.OVER_THE_WATER
    return seat_at(land, build, water, x, ground - 1) or Reason.NO_FOOTING


def capacity(land: Land, build: Build, water: int, most: int) -> int:
    """How many worms the land can seat, up to `most`."""
    return len(list(islice(seats(land, build, water, Random(0), []), most)))


def can_stroll(land: Land, build: Build, seat: Point, distance: int) -> bool:
    """Whether there is this much ground to walk on, left and right together."""
    for way in (-1, 1):
        body = Body(x=seat.x, y=seat.y)
        while distance and movement.step(body, build, land, way) is movement.Stride.WALKED:
            distance -= 1
    return not distance


def _surfaces(land: Land, build: Build, random: Random) -> list[tuple[int, int]]:
    """Spots just above the ground in a random order, those with open air above them first."""
    stride = max(4, land.width // _MOST_COLUMNS)
    columns = np.pad(land.solid[:, stride // 2 :: stride].T, ((0, 0), (_ROOMY + 1, 0)))
    columns[:, 0] = True  # ends the run of air from the column before
    changes = np.flatnonzero(np.diff(columns.ravel()))
    roofs, floors = changes[0:-1:2], changes[1::2]
    headroom = floors - roofs
    column, row = np.divmod(floors, columns.shape[1])
    is_ground = row < columns.shape[1] - 1
    surfaces: list[tuple[int, int]] = []
    for wanted in (headroom >= _ROOMY, (headroom >= build.height) & (headroom < _ROOMY)):
        chosen = np.flatnonzero(wanted & is_ground)
        chosen = chosen[:: 1 + len(chosen) // _MOST_CANDIDATES]
        xs, ys = column[chosen] * stride + stride // 2, row[chosen] - _ROOMY - 1
        tier = list(zip(xs.tolist(), ys.tolist(), strict=True))
        random.shuffle(tier)
        surfaces += tier
    return surfaces


def seats(
    land: Land, build: Build, water: int, random: Random, taken: list[Point], *, open_only: bool = False
) -> Iterator[Point]:
    """Safe places, as far apart as the land allows, until there are no more. Each is added to `taken`.

    Those that are sealed in come last of all, or not at all.
    """
    surfaces, lidded = _surfaces(land, build, random), has_lid(land, water)
    inside = [spot for spot in surfaces if not is_outside(land, build, Point(*spot), lidded=lidded)]
    spots = inside if any(seat_at(land, build, water, *spot) for spot in inside) else surfaces
    is_sealed = dict(zip(spots, sealed(land, build, water, spots, lidded=lidded), strict=True))
    for wanted in (False,) if open_only else (False, True):
        yield from _spaced(land, build, water, [spot for spot in spots if is_sealed[spot] == wanted], taken)


def _spaced(
    land: Land, build: Build, water: int, waiting: list[tuple[int, int]], taken: list[Point]
) -> Iterator[Point]:
    for spacing in _SPACINGS:
        passed_over = []
        for x, y in waiting:
            if any(abs(x - seat.x) < spacing and abs(y - seat.y) < spacing for seat in reversed(taken)):
                passed_over.append((x, y))
            elif seat := seat_at(land, build, water, x, y):
                # While there is a choice, nobody is stranded on a tree stump.
                if can_stroll(land, build, seat, min(spacing - NEAREST + 1, _STROLL)):
                    taken.append(seat)
                    yield seat
                else:
                    passed_over.append((x, y))
        waiting = passed_over
