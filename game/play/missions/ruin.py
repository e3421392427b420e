"""Whether a puzzle of boxes can no longer be solved. In doubt, it can.

The search is over squares, each a bit of an integer. Its worm can do more than any real one: it steers in
mid-air, and once it touches land that is off the grid it can be anywhere. So a puzzle that the search cannot
solve is ruined for certain.
"""

from collections.abc import Generator, Iterator
from itertools import zip_longest
from math import sqrt

import numpy as np
from numpy.typing import ArrayLike

from game.engine.fixed import Point
from game.play.setup import Setup
from game.rules import Match, Scheme
from game.rules.actors.body import Body
from game.rules.actors.box import CELL, Box
from game.rules.actors.goal_markers import GoalMarker
from game.rules.actors.worm import Worm
from game.rules.missions.progress import MissionProgress
from game.rules.tables.missions import Push
from game.rules.tables.triggers import Lost, Say, Wait, Won

_MOST_POSITIONS = 30_000
_SLACK = 4  # pixels by which a jump may beat its formula

Search = Generator[None, None, bool]  # it yields after each position, and returns whether all is lost


def _squares_of(bits: int) -> Iterator[int]:
    while bits:
        yield (lowest := bits & -bits)
        bits ^= lowest


def _rise(scheme: Scheme) -> int:
    """The squares that a worm's feet can get above its foothold."""
    worm = scheme.worm
    leap = max(worm.jump[1], worm.backflip[1]) ** 2 // (2 * scheme.physics.gravity)
    return (leap + worm.build.climb + _SLACK) // CELL


def _span(scheme: Scheme, drop: int) -> int:
    """The squares that it can get to one side, by the time that it is so many below."""
    worm, gravity = scheme.worm, scheme.physics.gravity
    launches = worm.jump, worm.backflip, (worm.walk_speed, 0)
    far = max(abs(on) * (up + sqrt(up**2 + 2 * gravity * drop * CELL)) / gravity for on, up in launches)
    return int(far + 2 * worm.build.half_width + worm.build.probe + _SLACK) // CELL + 1


class Board:
    """The land of a puzzle. Row follows row, with a margin of one square above and to each side."""

    def __init__(self, setup: Setup) -> None:
        solid = setup.map.solid()
        rows, columns = setup.map.water // CELL + 2, -(-solid.shape[1] // CELL) + 2
        pixels = np.zeros((rows * CELL, columns * CELL), dtype=np.bool_)
        above_water = solid[: (rows - 1) * CELL]
        pixels[CELL : CELL + len(above_water), CELL : CELL + solid.shape[1]] = above_water
        squares = pixels.reshape(rows, CELL, columns, CELL)
        self._row: int = columns + 1  # a spare bit keeps each row from running into the next
        self._land = self._bits(squares.all(axis=(1, 3)))
        self._rough = self._bits(squares.any(axis=(1, 3))) & ~self._land  # which cannot be judged
        is_level = (squares == squares[..., :1]).all(axis=(1, 3))
        is_hanging = (squares[:, :-1] >= squares[:, 1:]).all(axis=(1, 3))
        self._ceilings = self._bits(is_level & is_hanging)  # which give a worm nothing
        self._open = self._bits(np.ones((rows, columns), dtype=np.bool_)) & ~self._land
        self._rise = min(_rise(setup.scheme), rows)
        self._spans = [min(_span(setup.scheme, drop), columns) for drop in range(rows)]

    @staticmethod
    def _bits(squares: ArrayLike) -> int:
        return int.from_bytes(np.packbits(np.pad(squares, ((0, 0), (0, 1))), bitorder="little"), "little")

    def _square(self, place: Point) -> int:
        column = min(max(place.x // CELL + 1, 0), self._row - 2)
        return 1 << max(place.y // CELL + 1, 0) * self._row + column

    def search(self, match: Match) -> Search | None:
        """None while anything moves, and where more than walking and pushing could change the puzzle."""
        boxes, worms = match.all(Box), match.all(Worm)
        pads = [mark for mark in match.all(GoalMarker) if mark.look == "pad"]
        is_on_grid = all(b.x % CELL == CELL // 2 and b.y % CELL == CELL - 1 for b in (*boxes, *pads))
        if not (_is_plain(match) and is_on_grid and all(body.is_still for body in (*boxes, *worms))):
            return None
        squares = (sum({self._square(Point(body.x, body.y)) for body in bodies}) for bodies in (boxes, pads))
        return self._search(self._square(Point(worms[0].x, worms[0].y)), *squares)

    def _search(self, worm: int, boxes: int, pads: int) -> Search:
        waiting, seen = [(self._footholds(worm, boxes), boxes)], set()
        while waiting:
            if (position := waiting.pop()) in seen:
                continue
            seen.add(position)
            footholds, boxes = position
            is_in_doubt = (boxes | boxes << self._row) & self._rough or len(seen) > _MOST_POSITIONS
            if not pads & ~boxes or is_in_doubt:
                return False
            if self._are_high_enough(boxes, pads):
                waiting += self._pushes(footholds, boxes)
            yield
        return True

    def _are_high_enough(self, boxes: int, pads: int) -> bool:
        """No box ever rises, so down to each pad there must be as many boxes as pads."""
        rows = ((pad.bit_length() - 1) // self._row + 1 for pad in _squares_of(pads))
        tops = ((1 << row * self._row) - 1 for row in rows)
        return all((boxes & top).bit_count() >= (pads & top).bit_count() for top in tops)

    def _pushes(self, footholds: int, boxes: int) -> Iterator[tuple[int, int]]:
        free = self._open & ~boxes
        moves = [(box, box >> 1, box << 1) for box in _squares_of(boxes & footholds << 1 & free >> 1)]
        moves += [(box, box << 1, box >> 1) for box in _squares_of(boxes & footholds >> 1 & free << 1)]
        for box, worm, goal in moves:
            pushed = boxes ^ box | goal
            if (fallen := self._fallen(pushed)) != pushed:  # the worm may slip under what is coming down
                worm |= box
            yield self._footholds(worm, fallen), fallen

    def _fallen(self, boxes: int) -> int:
        while loose := boxes & ~((self._land | self._rough | boxes) >> self._row):
            boxes = (boxes ^ loose | loose << self._row) & self._open
        return boxes

    def _footholds(self, start: int, boxes: int) -> int:
        """Every square in which a worm that is in one of `start` could come to stand."""
        row, free = self._row, self._open & ~boxes
        lips = boxes & self._land >> row  # a box leaves a pixel of its land bare, on the left
        ground = free & ((self._land | boxes) >> row | lips >> 1)
        footholds, fresh = 0, start
        while fresh:
            footholds |= fresh
            if not (reached := (fresh << 1 | fresh >> 1) & ground & ~footholds):  # walking is cheaper to try
                reached = self._in_flight(footholds, free)
                if (reached | reached << row) & self._rough & ~self._ceilings:
                    return free
            fresh = reached & ground & ~footholds
        return footholds

    def _in_flight(self, start: int, free: int) -> int:
        """Every square that a jump or a fall passes. A level lists those within 0, 1, 2… steps aside."""
        row, rising = self._row, [_spread([start], self._spans[0], free)]
        for _ in range(self._rise):
            rising.append(_spread([squares >> row & free for squares in rising[-1]], self._spans[0], free))
        passed, level = 0, [0]
        for span in [self._spans[0]] * self._rise + self._spans:
            both = zip_longest(level, rising.pop() if rising else (), fillvalue=0)
            level = _spread([falling << row & free | climbing for falling, climbing in both], span, free)
            if not (level[-1] or rising):
                break
            passed |= level[-1]
        return passed


def _spread(level: list[int], span: int, free: int) -> list[int]:
    level += [0] * (span + 1 - len(level))
    for step in range(span):
        level[step + 1] |= level[step] | (level[step] << 1 | level[step] >> 1) & free
    return level


def is_puzzle(match: Match) -> bool:
    """Whether the goal just now is to push boxes, with no turns."""
    mission, progress = match.scheme.mission, match.victory
    if not (mission and mission.is_timed and isinstance(progress, MissionProgress)):
        return False
    return isinstance(mission.goals[progress.goals.index], Push)


def _is_plain(match: Match) -> bool:
    """One worm with empty hands, among boxes that nothing else will ever move."""
    scheme, inventory = match.scheme, match.turns.inventory
    is_armed = inventory.fired or any(inventory.has(k) and not w.is_pass for k, w in scheme.arsenal.items())
    others = [body for body in match.all(Body) if not isinstance(body, Box | GoalMarker)]
    if not (scheme.mission and is_puzzle(match)) or scheme.mission.waves or scheme.crate.chance:
        return False
    meddling = (t for t in scheme.mission.triggers if not isinstance(t.when, Won | Lost))
    is_scripted = any(not isinstance(step, Say | Wait) for trigger in meddling for step in trigger.do)
    return len(others) == len(match.all(Worm)) == 1 and not (is_armed or is_scripted)
