"""A covered bazaar of two floors. Its walls are rock, so only a puffin can reach the stalls."""

from game.terrain.generator.bricks import brick_light
from sources.maps.easel import Easel, planks
from sources.maps.forms import blob, box, corners, oval, rod, slab, union
from sources.maps.garden_parts import CREAM, GOLD, INK, LEAF, RED, glaze, hard, in_front, patterned, scales
from sources.maps.mission_parts import place, starts

_STONE, _TEAL, _UPPER, _LOWER = "#e6b877", "#3fb0a8", 540, 740
_STALLS = (
    (560, _UPPER, RED), (930, _UPPER, _TEAL), (1330, _UPPER, "#9a6ad0"),
    (600, _LOWER, "#4a86d8"), (950, _LOWER, "#f58a2e"), (1300, _LOWER, LEAF),
)  # fmt: skip


def draw() -> Easel:
    easel = Easel((1600, 880), "desert")
    easel.soil(slab(30, _LOWER, 1570, 1100, 40))
    roof = box(380, 330, 1520, 362)
    floors = (
        box(400, _UPPER, 1080, _UPPER + 26),
        box(1190, _UPPER, 1500, _UPPER + 26),
        box(400, _LOWER, 1500, 770),
    )
    walls = box(400, 350, 430, 640), box(1474, 350, 1504, 770)
    hard(easel, union(roof, *floors, *walls), _STONE, brick_light)
    for x, size in ((540, 70), (950, 120), (1360, 70)):
        _dome(easel, x, size)
    easel.paint(slab(96, 630, 156, 744, 22), RED)
    glaze(easel, box(108, 660, 144, 668), INK)
    glaze(easel, box(112, 684, 140, 704), CREAM)
    easel.backdrop(box(420, 350, 1490, _LOWER), "#7d5240")
    arches = (
        union(oval(x, floor - 110, 36), box(x - 36, floor - 110, x + 37, floor))
        for x, floor in ((750, _UPPER), (775, _LOWER), (1130, _LOWER))
    )
    in_front(easel, union(*arches), "#4a3038")
    for x, floor, colour in _STALLS:
        _stall(easel, x, floor, colour)
    upper, lower = _UPPER - 30, _LOWER - 30
    crooks = [(590, lower), (910, lower), (990, lower), (1400, upper), (560, upper), (670, upper)]
    shoppers = [(638, lower), (1352, upper), (790, upper), (1040, lower)]
    starts(easel, [(230, 700)], shoppers, crooks)
    place(easel, barrel=[(615, upper)])
    return easel


def _dome(easel: Easel, x: int, size: int) -> None:
    tip, bulge = 334 - size * 7 // 4, 334 - size * 3 // 4
    left, right = x - size * 3 // 4, x + size * 3 // 4
    dome = blob(
        left, 334, left, 334, x - size * 5 // 4, bulge, x - size // 4, tip + size // 3, x, tip, x, tip,
        x + size // 4, tip + size // 3, x + size * 5 // 4, bulge, right, 334, right, 334,
    )  # fmt: skip
    easel.paint(dome, _TEAL, scales)
    easel.paint(oval(x, tip, 10), GOLD)


def _stall(easel: Easel, x: int, floor: int, colour: str) -> None:
    top = floor - 150
    easel.backdrop(union(*(rod(3, x + dx, top, x + dx, floor) for dx in (-90, 90))), "#5c3a38")
    fringe = (oval(x + dx, top + 36, 13) for dx in range(-91, 92, 26))
    awning = union(corners(x - 84, top, x + 84, top, x + 104, top + 36, x - 104, top + 36), *fringe)
    in_front(easel, awning, CREAM)
    in_front(easel, patterned(awning, lambda along, y: (along - x) // 26 % 2 == 0), colour)
    heaps = (
        oval(x + dx + step, floor - 42 - up, 8)
        for dx in (-56, 0, 56)
        for step, up in ((-15, 0), (0, 0), (15, 0), (-7, 13), (8, 13))
    )
    in_front(easel, union(*heaps), colour)
    in_front(easel, box(x - 90, floor - 38, x + 90, floor), "#c99560", planks)
