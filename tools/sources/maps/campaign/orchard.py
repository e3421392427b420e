"""Three old apple trees. Their leaves shelter the scrumpers, and leave gaps that only a flier can use."""

from sources.maps.easel import Easel, crumbs, planks
from sources.maps.forms import blob, box, corners, hoop, oval, rod, slab, union, without
from sources.maps.garden_parts import GOLD, RED, WOOD, around, boards, glaze, leaf, scales
from sources.maps.mission_parts import place, starts

_BARK, _GROUND = "#8a5a3a", 760


def draw() -> Easel:
    easel = Easel((1900, 940), "autumn")
    easel.soil(
        blob(-10, 1200, 20, 740, 300, 740, 600, 770, 1000, 750, 1400, 770, 1700, 750, 1880, 760, 1910, 1200)
    )
    _cart(easel)
    for x, top, colour in ((680, 400, "#6cb84e"), (1150, 270, "#9cc444"), (1610, 390, "#58a852")):
        _crown(easel, x, top, colour)
    easel.paint(rod(11, 1150, 560, 1060, 540, 990, 544), _BARK)
    easel.paint(rod(11, 1150, 600, 1240, 572, 1320, 574), _BARK)
    for x, rows in ((560, 2), (1480, 2), (1420, 1)):
        for row in range(rows):
            easel.paint(slab(x - 30, 716 - 48 * row, x + 30, 768 - 48 * row, 3), "#d6a565", planks)
        for dx in (-15, 15):
            _apple(easel, x + dx, 754 - 48 * rows, 15)
    for x, top in ((680, 480), (1150, 350), (1610, 470)):
        trunk = corners(x - 24, top, x + 24, top, x + 28, 700, x + 60, 780, x - 60, 780, x - 28, 700)
        easel.backdrop(union(trunk, rod(10, x - 90, top, x, top + 110, x + 90, top)), _BARK, boards)
    rungs = (rod(2.5, 926 + step * 9, 740 - step * 32, 960 + step * 9, 740 - step * 32) for step in range(7))
    easel.backdrop(union(rod(3, 918, 770, 990, 510), rod(3, 952, 770, 1024, 510), *rungs), "#a8703f")
    starts(easel, [(230, 560), (380, 700)], [(740, 720), (1280, 540), (1690, 720)])
    place(easel, barrel=[(800, 720), (1570, 720)])
    return easel


def _apple(easel: Easel, x: int, y: int, size: int) -> None:
    easel.paint(
        union(oval(x - size // 4, y, size * 5 // 6, size), oval(x + size // 4, y, size * 5 // 6, size)), RED
    )
    glaze(easel, leaf(x, y - size + 4, x + size, y - size - 8, 4), "#2f7a3a")


def _crown(easel: Easel, x: int, y: int, colour: str) -> None:
    tufts = [(x + (a - x) * 8 // 5, y + (b - y) * 3 // 4) for a, b in around(x, y, 100, 11)]
    easel.paint(union(oval(x, y, 170, 84), *(oval(a, b, 52, 46) for a, b in tufts)), colour, scales)
    for dx, dy in ((-150, 10), (-90, -56), (-70, 62), (-6, -8), (40, -76), (70, 66), (112, -16), (166, 34)):
        _apple(easel, x + dx, y + dy, 17)


def _cart(easel: Easel) -> None:
    easel.paint(rod(6, 300, 690, 350, 700), WOOD)
    easel.paint(without(slab(110, 596, 310, 700, 36), box(0, 670, 400, 720)), GOLD, crumbs)
    easel.paint(slab(96, 650, 324, 700, 5), "#c9564a", planks)
    spokes = (rod(4, 200, 706, *tip) for tip in around(200, 706, 36, 8))
    easel.paint(oval(200, 706, 42), "#6b4330")
    glaze(easel, union(hoop(200, 706, 40, 40, 9), *spokes), "#e0b878")
