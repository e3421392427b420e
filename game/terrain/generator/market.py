"""A vaulted hall to rope about in, hung with shelves and booths, with stalls on its quays."""

from itertools import pairwise

import numpy as np

from game.terrain.generator.furnishing import GAP, Hall, slab, walls
from game.terrain.generator.sketch import CELL, Sketch

_BAY = 600  # the span of one vault
_REACH = 488  # from the floor up to where two vaults meet, which leaves a rope enough for the slant
_RISE = 342  # of a vault
_BEAM = 20
_AWNING = 28
_ROOM = GAP - 4  # inside a stall; masonry loses nothing to smoothing
_CANAL = 190


def market(sketch: Sketch) -> None:
    hall = Hall(sketch)
    floor = _snap(sketch.water - min(60, sketch.height * 0.06))
    springing = max(floor - _REACH, sketch.height * 0.16)
    crown = max(springing - _RISE, sketch.height * 0.05)
    bays = max(round(sketch.width / _BAY), 1)
    roof, sides = _vaults(hall, bays, crown, springing), walls(hall)
    for left, right, quay in _quays(hall, floor):
        for _ in range(int((right - left) / 130)):
            piece, width = hall.blank(), sketch.pick(150, 200)
            _stall(piece, sketch.pick(left + 50, right - 50 - width), floor + 4, width)
            hall.fit(piece, quay)
    for bay in range(bays):
        _booth(hall, sketch.width * (bay + sketch.pick(0.46, 0.54)) / bays, crown, roof)
    for bay in range(1, bays):
        _hanging_shelf(hall, sketch.width * bay / bays, springing, roof)
    for wall, edge in zip(sides, (0, sketch.width), strict=True):
        for _ in range(10):
            piece = hall.blank()
            slab(piece, edge, sketch.pick(springing + GAP, floor - GAP), sketch.pick(130, 180), 30)
            hall.fit(piece, wall)
    for _ in range(6):
        for x in sketch.spread(50):
            piece = hall.blank()
            slab(piece, x, sketch.pick(springing, floor - GAP), sketch.pick(50, 95), 20)
            hall.fit(piece)


def _snap(length: float) -> int:
    return int(length / CELL) * CELL


def _vaults(hall: Hall, bays: int, crown: float, springing: float) -> int:
    piece = hall.blank()
    across = 2 * (piece.x * bays / piece.width % 1) - 1
    curve = np.minimum(across * across * 1.1, 1)
    piece.land |= piece.y < crown + (springing - crown) * curve * (0.3 + 0.7 * curve * curve * curve)
    piece.rock |= piece.land
    return hall.add(piece)


def _quays(hall: Hall, floor: int) -> list[tuple[float, float, int]]:
    """The floor, with canals across it. Returns the ends of each part, and its id."""
    sketch, quays = hall.sketch, []
    canals = sketch.spread(800, margin=200) if sketch.width > 4 * _CANAL else []
    for before, after in pairwise([-_CANAL / 2, *canals, sketch.width + _CANAL / 2]):
        piece, left, right = hall.blank(), before + _CANAL / 2, after - _CANAL / 2
        piece.land |= (piece.y > floor) & (piece.x > left) & (piece.x < right)
        quays.append((left, right, hall.add(piece)))
    return quays


def _stall(piece: Sketch, left: float, floor: float, width: float) -> None:
    """A floor, one wall and an awning: a hiding place that opens to the left or to the right."""
    left, right, floor = _snap(left), _snap(left + width), _snap(floor)
    ceiling = floor - _ROOM - CELL
    piece.build(left, ceiling, right, floor + _BEAM, solid=True)
    if piece.random.between(0, 1):
        piece.build(left + _BEAM, ceiling, right, floor - CELL, solid=False)
    else:
        piece.build(left, ceiling, right - _BEAM, floor - CELL, solid=False)
    drop = piece.y - (ceiling - _AWNING)
    eaves = np.minimum(drop, 20) - 8
    piece.awnings |= (drop > 0) & (drop < _AWNING) & (piece.x > left - eaves) & (piece.x < right + eaves)
    piece.masonry |= piece.awnings


def _hanging_shelf(hall: Hall, x: float, springing: float, roof: int) -> None:
    """On a post from where two vaults meet."""
    for _ in range(8):
        piece = hall.blank()
        y = springing + piece.pick(_ROOM, _ROOM + 36)
        left, right = piece.random.choice(((100, 100), (110, 60), (60, 110), (80, 80)))
        piece.build(x - 8, springing - 24, x + 8, y, solid=True)
        piece.build(x - left, y, x + right, y + _BEAM, solid=True)
        if hall.fit(piece, roof) is not None:
            return


def _booth(hall: Hall, x: float, crown: float, roof: int) -> None:
    """A stall that hangs in a vault."""
    for _ in range(3):
        piece = hall.blank()
        awning, width = _snap(crown + piece.pick(GAP + 20, GAP + 70)), piece.pick(120, 160)
        _stall(piece, x - width / 2, awning + _AWNING + _ROOM + CELL, width)
        piece.build(x - 8, crown - 16, x + 8, awning, solid=True)
        if hall.fit(piece, roof) is not None:
            return
