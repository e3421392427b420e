"""Filling a hall with pieces of land, none so near another that a worm on a rope would jam between them."""

import numpy as np

from game.terrain.generator.sketch import CELL, Sketch
from game.terrain.land.mask import Mask

GAP = 140  # 130, and a little that smoothing may take


class Hall:
    """A sketch, and the pieces that its land is made of. A piece may touch only those that it is fixed to."""

    def __init__(self, sketch: Sketch) -> None:
        self.sketch = sketch
        self._pieces: dict[int, Mask] = {}  # by id, the room that each must have to itself
        sketch.walled, sketch.clearance = True, GAP

    def blank(self) -> Sketch:
        """To draw the next piece on."""
        sketch = self.sketch
        return Sketch(sketch.width, sketch.height, sketch.water, sketch.random)

    def add(self, piece: Sketch) -> int:
        """Returns its id."""
        sketch = self.sketch
        for layer in ("land", "rock", "masonry", "indoors", "awnings"):
            getattr(sketch, layer)[...] |= getattr(piece, layer)
        self._pieces[len(self._pieces)] = _surroundings(piece.land | piece.masonry)
        return len(self._pieces) - 1

    def fit(self, piece: Sketch, *fixed_to: int) -> int | None:
        """Add it if there is room."""
        cells = np.flatnonzero(piece.land | piece.masonry)
        others = (room for number, room in self._pieces.items() if number not in fixed_to)
        if not cells.size or any(room.ravel()[cells].any() for room in others):
            return None
        return self.add(piece)


def _surroundings(mask: Mask) -> Mask:
    """All within GAP of it, as an octagon: a square would keep pieces needlessly far apart on the slant."""
    grown = mask.copy()
    for step in range(GAP // CELL):
        before = grown.copy()
        grown[1:] |= before[:-1]
        grown[:-1] |= before[1:]
        if step % 7 in (1, 3, 5):
            before = grown.copy()
        grown[:, 1:] |= before[:, :-1]
        grown[:, :-1] |= before[:, 1:]
    return grown


def slab(piece: Sketch, x: float, y: float, half_width: float, depth: float) -> None:
    """Level on top, and ragged underneath."""
    across = (piece.x - x) / half_width
    belly = 26 + depth * (1 - across * across) * (0.8 + 0.3 * piece.noise(60))
    piece.land |= (np.abs(across) < 1) & (piece.y > y) & (piece.y < y + belly)


def walls(hall: Hall) -> list[int]:
    """Rock on the left and on the right."""
    sides = []
    for edge in (0, hall.sketch.width):
        piece = hall.blank()
        piece.land |= np.abs(piece.x - edge) < 28
        piece.rock |= piece.land
        sides.append(hall.add(piece))
    return sides
