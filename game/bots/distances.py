"""How far each place is from a goal, by air and round whatever is in the way."""

import numpy as np
from numpy.typing import NDArray

from game.bots.thinking import Thought
from game.engine.fixed import Point
from game.terrain import Land

FAR = 1 << 20
_CELL, _GLANCE = 24, 6  # pixels: a cell's side, and between those that it looks at
_AROUND = 1000  # the start and the goal, within which it looks
_THROUGH_LAND = 4  # cells of air, for each point of land. So a place at the land's edge has a distance too.
_WORK = 14  # for each row or column of a sweep


class Distances:
    def __init__(self, left: int, top: int, cells: list[list[int]], goal: Point) -> None:
        self._left, self._top, self._cells, self.goal = left, top, cells, goal

    @classmethod
    def to(cls, goal: Point, start: Point, land: Land) -> Thought["Distances"]:
        left, top = (max(min(a, b) - _AROUND, 0) for a, b in zip(start, goal, strict=True))
        right, bottom = (max(a, b) + _AROUND for a, b in zip(start, goal, strict=True))
        seen, side = land.solid[top:bottom:_GLANCE, left:right:_GLANCE], _CELL // _GLANCE
        seen = np.pad(seen, [(0, side - size % side) for size in seen.shape])
        solid = seen.reshape(len(seen) // side, side, -1, side).sum(axis=(1, 3))
        cost = np.where(solid, _CELL * (2 + _THROUGH_LAND * solid), _CELL).astype(np.int64)
        cells: NDArray[np.int64] = np.full_like(cost, FAR)
        row, column = (goal.y - top) // _CELL, (goal.x - left) // _CELL
        cells[min(max(row, 0), len(cells) - 1), min(max(column, 0), cells.shape[1] - 1)] = 0
        yield 600
        for _ in range(4):  # each round gets round one more bend
            before = cells.copy()
            for grid, costs in ((cells, cost), (cells.T, cost.T)):
                for way in (1, -1):
                    yield from _sweep(grid[::way], costs[::way])
            if (cells == before).all():
                break
        return cls(left, top, cells.tolist(), goal)

    def of(self, x: int, y: int) -> int:
        """It slopes within a cell, toward the best of its neighbours."""
        cells, x, y = self._cells, x - self._left, y - self._top
        row, column = (y - _CELL // 2) // _CELL, (x - _CELL // 2) // _CELL
        best = FAR
        for r in (row, row + 1):
            r = min(max(r, 0), len(cells) - 1)
            for c in (column, column + 1):
                c = min(max(c, 0), len(cells[0]) - 1)
                dx, dy = abs(x - c * _CELL - _CELL // 2), abs(y - r * _CELL - _CELL // 2)
                best = min(best, cells[r][c] + max(dx, dy) + min(dx, dy) // 2)
        return best


def _sweep(cells: NDArray[np.int64], cost: NDArray[np.int64]) -> Thought[None]:
    """Each row learns from the one before it."""
    for index in range(1, len(cells)):
        last, row, step = cells[index - 1], cells[index], cost[index]
        slant = step * 7 // 5
        np.minimum(row, last + step, out=row)
        np.minimum(row[1:], last[:-1] + slant[1:], out=row[1:])
        np.minimum(row[:-1], last[1:] + slant[:-1], out=row[:-1])
        yield _WORK
