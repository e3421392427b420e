"""A puzzle of boxes as squares, and the search for its fewest pushes."""

from collections import deque
from typing import NamedTuple


class Move(NamedTuple):
    kind: str  # "walk", "jump" or "push"
    way: int
    start: tuple[int, int]
    end: tuple[int, int]


class Puzzle(NamedTuple):
    """Squares are (column, row). Whatever falls to row `depth` has drowned."""

    land: frozenset
    pads: frozenset
    boxes: frozenset
    worm: tuple[int, int]
    depth: int

    def solve(self, *, daring=False):
        """The moves of a solution with the fewest pushes, or None.

        With `daring` the worm also makes every leap that a perfect player might, and some that nobody could.
        """
        queue, seen = deque([((self.worm, self.boxes), ())]), set()
        while queue:
            state, moves = queue.popleft()
            if state in seen:
                continue
            seen.add(state)
            if self.pads <= state[1]:
                return moves
            for kind, way, worm, boxes in self._moves(*state, daring):
                if worm[1] < self.depth and (after := (worm, self._settled(boxes, worm))) not in seen:
                    entry = after, (*moves, Move(kind, way, state[0], worm))
                    (queue.append if kind == "push" else queue.appendleft)(entry)
        return None

    def _moves(self, worm, boxes, daring):
        (x, y), solid = worm, self.land | boxes
        for way in (-1, 1):
            ahead, beyond = (x + way, y), (x + 2 * way, y)
            if ahead not in solid:
                yield "walk", way, self._fallen(ahead, solid), boxes
            elif ahead in boxes and beyond not in solid:
                pushed = boxes - {ahead} | {beyond}
                yield "push", way, worm, pushed
                if daring:  # it slips under a stack before that comes down
                    yield "push", way, ahead, pushed
            is_open = solid.isdisjoint({(x, y - 1), (x + way, y - 1)})
            is_gap = solid.isdisjoint({ahead, (x + way, y + 1)})
            if is_open and ahead in solid:
                yield "jump", way, (x + way, y - 1), boxes
            elif is_gap and beyond not in solid:
                landing = self._fallen(beyond, solid)
                if daring or (is_open and landing == beyond and (x + 2 * way, y - 1) not in solid):
                    yield "jump", way, landing, boxes
            if daring and is_open and beyond in solid and (x + 2 * way, y - 1) not in solid:
                yield "jump", way, (x + 2 * way, y - 1), boxes
            if daring and all((x + far * way, y + 2) not in solid for far in (1, 2, 3)) and is_gap:
                yield "jump", way, self._fallen((x + 3 * way, y + 2), solid), boxes

    def _fallen(self, square, solid):
        x, y = square
        while y < self.depth and (x, y + 1) not in solid:
            y += 1
        return x, y

    def _settled(self, boxes, worm):
        if all((x, y + 1) in self.land for x, y in boxes):
            return boxes
        rested = set()
        for box in sorted(boxes, key=lambda box: -box[1]):
            if (square := self._fallen(box, self.land | rested | {worm}))[1] < self.depth:
                rested.add(square)
        return frozenset(rested)


def pushes(moves):
    return sum(move.kind == "push" for move in moves)
