"""Where on a map a worm can walk, judged by walking one."""

from typing import NamedTuple

import numpy as np

from game.rules.actors.body import Body
from game.rules.physics import movement
from game.rules.tables.units import Build
from game.terrain import Land


class Foothold(NamedTuple):
    x: int
    y: int
    ways: int  # 2 where it can walk both ways, 1 where only one, and 0 where it cannot stand


def footholds(land: Land, build: Build, water: int, columns: range) -> list[Foothold]:
    """One for each dry surface in these columns."""
    strip = land.solid[:water, columns.start : columns.stop : columns.step]
    rows, indices = np.nonzero(strip[1:] & ~strip[:-1])
    spots = zip((indices * columns.step + columns.start).tolist(), rows.tolist(), strict=True)
    return [Foothold(x, y, _ways(land, build, x, y)) for x, y in spots]


def _ways(land: Land, build: Build, x: int, y: int) -> int:
    # On a slope the body's box rests on its uphill corner.
    heights = range(y, y - build.half_width * build.grip, -1)
    feet = next((feet for feet in heights if not movement.is_supported(land, build, x, feet - 1)), None)
    if feet is None or not movement.fits(land, build, x, feet):
        return 0
    strides = (movement.step(Body(x=x, y=feet), build, land, way) for way in (-1, 1))
    return sum(stride is not movement.Stride.BLOCKED for stride in strides)
