"""A cave to race through: over a pillar, under a hanging wall, and over the next pillar."""

from typing import NamedTuple

import numpy as np

from game.terrain.generator.furnishing import Hall, slab, walls
from game.terrain.generator.sketch import Field, Sketch

_PITCH = 600  # from one bend to the next
_PASS = 215, 270  # the way round a bend's end


class _Upright(NamedTuple):
    """Something that ledges grow from."""

    piece: int
    middle: Field  # its x in each row
    top: float
    bottom: float
    sides: tuple[int, ...]


def course(sketch: Sketch) -> None:
    hall = Hall(sketch)
    top, bottom = min(100, sketch.height * 0.1), sketch.water - min(70, sketch.height * 0.07)
    roof, floor = _roof(hall, top), _floor(hall, bottom)
    uprights = [
        _Upright(wall, np.full_like(sketch.y, x), top, bottom, (side,))
        for wall, x, side in zip(walls(hall), (0, sketch.width), (1, -1), strict=True)
    ]
    bends, first = round(sketch.width / _PITCH) - 1, sketch.random.between(0, 1)
    for index in range(bends):
        x = sketch.width * (index + 1 + sketch.pick(-0.12, 0.12)) / (bends + 1)
        hangs = (index + first) % 2 == 1
        if bend := _bend(hall, x, top, bottom, roof if hangs else floor, hangs=hangs):
            uprights.append(bend)
    for chamber in range(bends + 1):
        _islet(hall, sketch.width * (chamber + sketch.pick(0.4, 0.6)) / (bends + 1), top + 230, bottom - 200)
    for upright in uprights:
        _ledges(hall, upright)
    for x in sketch.spread(70):
        _stalactite(hall, x, top, roof)
    for x in sketch.spread(60):
        _islet(hall, x, top + 170, bottom - 190)


def _roof(hall: Hall, top: float) -> int:
    piece = hall.blank()
    piece.rock |= piece.y < top * (0.4 + 0.12 * piece.noise(190))
    piece.land |= piece.y < top * (0.88 + 0.2 * piece.noise(150))
    return hall.add(piece)


def _floor(hall: Hall, bottom: float) -> int:
    """Low terraces, dry from wall to wall."""
    piece = hall.blank()
    whole, part = np.divmod(1.2 + 1.2 * piece.noise(300), 1)
    piece.land |= piece.y > bottom + 20 - 30 * (whole + np.clip(part * 4 - 3, 0, 1))
    return hall.add(piece)


def _bend(hall: Hall, x: float, top: float, bottom: float, root: int, *, hangs: bool) -> _Upright | None:
    """A wall from the roof or the floor, which ends in a knob or a table."""
    piece = hall.blank()
    way_round = piece.pick(*_PASS)
    start, end = (top, bottom - way_round - 30) if hangs else (bottom, top + way_round)
    if bottom - top < way_round + 90:
        return None
    along = (piece.y - start) / (end - start)
    middle = x + piece.pick(-70, 70) * (along - 0.5) + 22 * piece.noise(piece.width, 190)[:, :1]
    flare = np.clip(1 - along * 3, 0, 1.3)
    girth = 36 + 50 * flare * flare + 7 * piece.noise(70, 80)
    piece.land |= (np.abs(piece.x - middle) < girth) & (along < 1)
    tip = _at(middle, piece, end)
    if hangs:
        piece.ellipse(tip, end - 25, 58, 48, solid=True)
    else:
        slab(piece, tip, end, piece.pick(85, 115), 60)
    if (number := hall.fit(piece, root)) is None:
        return None
    # A ledge keeps a gap's width from a table above it.
    return _Upright(number, middle, *((start, end + 150) if hangs else (end + 60, start)), (-1, 1))


def _at(middle: Field, sketch: Sketch, y: float) -> float:
    return float(middle[np.abs(sketch.y - y).argmin(), 0])


def _ledges(hall: Hall, upright: _Upright) -> None:
    sketch = hall.sketch
    for side in upright.sides:
        y = upright.top + sketch.pick(170, 260)
        while y < upright.bottom - 200:
            piece, reach = hall.blank(), sketch.pick(125, 175)
            slab(piece, _at(upright.middle, sketch, y) + side * reach / 2, y, reach / 2 + 8, 34)
            y += 35 if hall.fit(piece, upright.piece) is None else sketch.pick(215, 270)


def _stalactite(hall: Hall, x: float, top: float, roof: int) -> None:
    piece = hall.blank()
    spike = 1 - np.abs(piece.x - x) / piece.pick(55, 80)
    length = top * piece.pick(1.1, 2.2)
    piece.land |= (spike > 0) & (piece.y < top * 0.7 + length * spike * (0.4 + 0.6 * spike))
    hall.fit(piece, roof)


def _islet(hall: Hall, x: float, top: float, bottom: float) -> None:
    """Somewhere in this column, if there is room."""
    sketch = hall.sketch
    for _ in range(3 if bottom > top else 0):
        piece = hall.blank()
        slab(piece, x, sketch.pick(top, bottom), sketch.pick(50, 85), sketch.pick(35, 65))
        if hall.fit(piece) is not None:
            return
