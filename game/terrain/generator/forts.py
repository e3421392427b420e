"""A fort on a crag. Only the left one is drawn: the right one is its reflection."""

from game.terrain.generator.ground import raise_ground
from game.terrain.generator.sketch import CELL, Sketch
from game.terrain.land.layout import Spawn
from game.terrain.land.regions import without_specks

_GARRISON = 8
_STOREY = 96
_WALL = 24  # and the thickness of a floor
_DOOR = 48
_HATCH = 48
_STEP = 28  # brings the floor above within a backflip
_NARROWEST = 192  # a bay with a hatch on each side, and room to stand between them
_MOST_BAYS, _MOST_STOREYS = 7, 5
_BACK_YARD, _HEADROOM = 76, 100  # between the fort and the map's edges
_LEAST_WALL = 2000  # pixels; less than this, left hanging between doors and hatches, is knocked out


def fort(sketch: Sketch) -> None:
    """A row of bays, towers and halls by turns. A map too small for one gets bare crags."""
    sketch.mirrored = True
    shore = sketch.width / 2 - sketch.width * sketch.pick(0.035, 0.055)
    ground = _snap(sketch.water * sketch.pick(0.74, 0.8))
    front = _snap(shore - sketch.width * 0.05)
    _crag(sketch, ground, front, shore)
    count = min((front - _BACK_YARD) // _NARROWEST, _MOST_BAYS)
    tallest = min((ground - _HEADROOM) // _STOREY, _MOST_STOREYS)
    if count < 1 or tallest < 1:
        return
    width = _snap(min((front - _BACK_YARD) / count, _NARROWEST + 40))
    storeys = _skyline(sketch, count, tallest)
    lefts = [front - (count - index) * width for index in range(count)]
    for left, height in zip(lefts, storeys, strict=True):
        _bay(sketch, left, left + width, ground, height)
    for left, height, ahead in zip(lefts, storeys, [*storeys[1:], 0], strict=True):
        _openings(sketch, left + width, ground, height, ahead)
    sketch.indoors |= sketch.masonry
    sketch.masonry = without_specks(sketch.masonry, _LEAST_WALL // CELL**2)

    # Roofs are manned first, and then the floors under them.
    posts = sorted(
        (height - storey, left + width // 2, ground - storey * _STOREY - 6)
        for left, height in zip(lefts, storeys, strict=True)
        for storey in range(height + 1)
    )
    for _, x, y in posts[:_GARRISON]:
        sketch.spawns += [Spawn(x, y, 1), Spawn(sketch.width - 1 - x, y, 2)]


def _openings(sketch: Sketch, wall: int, ground: int, behind: int, ahead: int) -> None:
    """Doors at the foot of a wall and onto the lower roof, and windows that face the enemy."""
    for storey in range(max(behind, ahead)):
        floor = ground - storey * _STOREY
        if storey in (0, min(behind, ahead)):
            sketch.build(wall - _WALL, floor - _DOOR, wall + _WALL, floor, solid=False)
        elif ahead + 1 < storey and (behind - storey) % 2:
            sketch.build(wall - _WALL, floor - 60, wall, floor - 16, solid=False)


def _snap(length: float) -> int:
    return int(length / CELL) * CELL


def _crag(sketch: Sketch, ground: int, front: int, shore: float) -> None:
    """Level under the fort, with a cellar that opens on the sea."""
    apron = (sketch.x > front) * (sketch.x - front) * sketch.pick(0.05, 0.3)
    raise_ground(sketch, sketch.water - ground - 4 - apron, 0, shore, 70)
    if sketch.water - ground > 150:
        y = sketch.water - 68
        end = front * sketch.pick(0.6, 0.85)
        sketch.stroke([(shore, y), (front, y + 16), (end, y)], 30, solid=False)
        sketch.ellipse(end, y - 6, 90, 38, solid=False)


def _skyline(sketch: Sketch, count: int, tallest: int) -> list[int]:
    """Storeys from back to front, and enough of them that each worm has a floor of its own."""
    first = sketch.random.between(0, 1)
    storeys = [
        sketch.random.between(max(tallest - 2, 1), tallest)
        if (index + first) % 2
        else min(sketch.random.between(1, 2), tallest)
        for index in range(count)
    ]
    while sum(storeys) + count < _GARRISON and min(storeys) < tallest:
        storeys[storeys.index(min(storeys))] += 1
    return storeys


def _bay(sketch: Sketch, left: int, right: int, ground: int, storeys: int) -> None:
    roof = ground - storeys * _STOREY
    sketch.build(left, roof, right, ground + _WALL + 8, solid=True)
    if storeys > 2:  # a tower's parapet stands out on corbels
        for edge in (left - 16, right - _WALL):
            sketch.build(edge, roof - 36, edge + _WALL + 16, roof + 16, solid=True)
    for storey in range(storeys):
        floor = ground - storey * _STOREY
        sketch.build(left + _WALL, floor - _STOREY + _WALL, right - _WALL, floor, solid=False)
    # Hatches change sides at each storey, so that nobody falls far. The top one is at the back.
    for storey in range(storeys):
        floor = ground - storey * _STOREY
        hatch = left + _WALL if (storeys - storey) % 2 else right - _WALL - _HATCH
        sketch.build(hatch, floor - _STOREY, hatch + _HATCH, floor - _STOREY + _WALL, solid=False)
        sketch.build(hatch + 16, floor - _STEP, hatch + _HATCH - 16, floor, solid=True)
    for merlon in (left, right - 72, right - _WALL):
        sketch.build(merlon, roof - 24, merlon + _WALL, roof, solid=True)
