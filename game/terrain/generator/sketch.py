"""The small, coarse drawing that the generator's stages work on, and their pencils.

Only + − × ÷ are used on floats, since only those give the same bits on every machine.
"""

import numpy as np
from numpy.typing import NDArray

from game.engine import Random
from game.terrain.land.layout import Spawn
from game.terrain.land.mask import Mask

CELL = 4  # map pixels across one cell of the sketch
Field = NDArray[np.float64]


class Sketch:
    """Every length that goes in or comes out is in the map's pixels."""

    def __init__(self, width: int, height: int, water: int, random: Random) -> None:
        self.width, self.height, self.water, self.random = width, height, water, random
        self.x: Field = (np.arange(-(-width // CELL)) + 0.5)[np.newaxis, :] * CELL
        self.y: Field = (np.arange(-(-height // CELL)) + 0.5)[:, np.newaxis] * CELL
        self.land: Mask = np.zeros((self.y.size, self.x.size), dtype=np.bool_)
        self.rock: Mask = np.zeros_like(self.land)  # where any land cannot be destroyed
        self.masonry: Mask = np.zeros_like(self.land)  # land that keeps its corners, and is painted as bricks
        self.indoors: Mask = np.zeros_like(self.land)  # where a building's far wall shows
        self.awnings: Mask = np.zeros_like(self.land)  # masonry that is painted as striped cloth
        self.clearance = 0  # the air that a prop must leave around it, besides the usual
        self.walled = False
        self.mirrored = False  # whether the right half is to be the left half's reflection
        self.spawns: list[Spawn] = []

    def pick(self, low: float, high: float) -> float:
        return low + (high - low) * self.random.between(0, 1000) / 1000

    def spread(self, spacing: float, margin: float = 0) -> list[float]:
        """Places across the map, roughly this far apart."""
        span = self.width - 2 * margin
        count = max(round(span / spacing), 1)
        return [margin + span * (index + self.pick(0.25, 0.75)) / count for index in range(count)]

    def noise(self, across: float, down: float | None = None) -> Field:
        """Smooth noise from -1 to 1, with bumps this far apart. With no `down` it is a single row."""
        columns, rows = int(self.width / across) + 3, int(self.height / down) + 3 if down else 1
        knots = np.array([[self.pick(-1, 1) for _ in range(columns)] for _ in range(rows)])
        row = _ease(knots.T, self.x.ravel() / across + self.pick(0, 0.9)).T
        return _ease(row, self.y.ravel() / down) if down else row

    def surface(self, x: float) -> float:
        """The height of the topmost land at x, or of the water."""
        return self.surface_under(x, 0)

    def surface_under(self, x: float, y: float) -> float:
        row = max(int(y / CELL), 0)
        column = self.land[row:, min(max(int(x / CELL), 0), self.x.size - 1)]
        return min(float((row + column.argmax()) * CELL), self.water) if column.any() else self.water

    def ellipse(self, x: float, y: float, half_width: float, half_height: float, *, solid: bool) -> None:
        rows, columns = self._around(x, y, half_width, half_height)
        dx, dy = (self.x[:, columns] - x) / half_width, (self.y[rows] - y) / half_height
        self.land[rows, columns][dx * dx + dy * dy <= 1] = solid

    def build(self, left: float, top: float, right: float, bottom: float, *, solid: bool) -> None:
        """Lay a rectangle of masonry, or knock one out and leave the far wall standing."""
        window = _cells(top, bottom), _cells(left, right)
        self.indoors[window] |= self.masonry[window]
        self.masonry[window] = solid

    def stroke(self, points: list[tuple[float, float]], radius: float, *, solid: bool) -> None:
        """A thick curve from the first of three points to the last, bent toward the middle one."""
        (x0, y0), (x1, y1), (x2, y2) = points
        steps = int((abs(x2 - x0) + abs(y1 - y0) + abs(y2 - y1)) * 3 / radius) + 2
        for step in range(steps + 1):
            t = step / steps
            a, b, c = (1 - t) * (1 - t), 2 * t * (1 - t), t * t
            self.ellipse(a * x0 + b * x1 + c * x2, a * y0 + b * y1 + c * y2, radius, radius, solid=solid)

    def _around(self, x: float, y: float, half_width: float, half_height: float) -> tuple[slice, slice]:
        return _cells(y - half_height, y + half_height + CELL), _cells(x - half_width, x + half_width + CELL)


def _cells(start: float, stop: float) -> slice:
    return slice(max(int(start / CELL), 0), max(int(stop / CELL), 0))


def _ease(knots: Field, places: Field) -> Field:
    """The rows of `knots`, blended smoothly at fractional places."""
    index = places.astype(np.int64)
    part = (places - index)[:, np.newaxis]
    eased: Field = knots[index] + (knots[index + 1] - knots[index]) * (part * part * (3 - 2 * part))
    return eased
