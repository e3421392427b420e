"""A way through the air, for a bird and for a bot that flies."""

import heapq
from collections.abc import Generator

from game.engine.fixed import Point, length
from game.terrain import Land

STEP = 22  # pixels between the points that it tries
_STEPS = [
    (dx * STEP, dy * STEP, length(dx * STEP, dy * STEP)) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy
]
_WORK = 30  # for each point
_MARGIN = 200  # that it may go beyond the map


def find_way(
    land: Land, water: int, start: Point, goal: Point, room: Point, most: int
) -> Generator[int, None, list[Point]]:
    """Points from the start to as near the goal as it gets in `most` tries. It yields work as it goes.

    Each has `room` to either side and above and below, which is best at least half a STEP.
    """
    came_from: dict[tuple[int, int], tuple[int, int] | None] = {start: None}
    frontier, nearest = [(0, 0, start.x, start.y)], (start.distance_to(goal), start.x, start.y)
    for _ in range(most):
        if not frontier or nearest[0] <= STEP + max(room):
            break
        _, gone, x, y = heapq.heappop(frontier)
        for dx, dy, step in _STEPS:
            if (place := (x + dx, y + dy)) in came_from:
                continue
            came_from[place], (to_x, to_y) = (x, y), place
            is_open = to_y + room.y < water and land.contains(to_x, to_y, _MARGIN)
            if is_open and land.is_clear(to_x - room.x, to_y - room.y, to_x + room.x, to_y + room.y):
                left = length(goal.x - to_x, goal.y - to_y)
                nearest = min(nearest, (left, to_x, to_y))
                heapq.heappush(frontier, (gone + step + 2 * left, gone + step, to_x, to_y))
        yield _WORK
    way = [Point(*nearest[1:])]
    while earlier := came_from[way[-1]]:
        way.append(Point(*earlier))
    return way[::-1]
