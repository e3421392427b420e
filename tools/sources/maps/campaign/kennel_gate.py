"""The way to the Great Kennel: hedges to leap, a gate crowned with a bone, and lanterns."""

from game.terrain.generator.bricks import brick_light
from sources.maps.easel import Easel
from sources.maps.forms import blob, box, corners, oval, rod, slab, union, without
from sources.maps.garden_parts import CREAM, GOLD, INK, RED, boards, bone, glaze, hard, in_front, paw, scales
from sources.maps.mission_parts import place, starts

_ROAD, _TILE = 700, "#4f7fa8"


def draw() -> Easel:
    easel = Easel((1800, 880), "night")
    easel.soil(slab(30, _ROAD, 1770, 1100, 40))
    hard(easel, slab(110, _ROAD - 2, 1700, _ROAD + 38, 8), "#b8b0c8", brick_light)
    for x in (560, 1120):  # too high for a worm, and not for a Siva
        hard(easel, union(slab(x - 26, 604, x + 26, 704, 8), oval(x, 626, 36, 32)), "#4f9c58", scales)
    _gate(easel, 840)
    _kennel(easel, 1500)
    for x in (740, 940):
        easel.backdrop(box(x - 16, 420, x + 16, _ROAD), "#d6483e")
        in_front(easel, box(x - 21, 664, x + 21, _ROAD), "#4c4660")
    easel.backdrop(corners(1300, _ROAD, 1300, 420, 1500, 270, 1700, 420, 1700, _ROAD), "#c98a54", boards)
    in_front(easel, union(oval(1500, 560, 100), box(1400, 560, 1601, _ROAD)), "#38202c")
    in_front(easel, union(*(without(oval(x, 560, 17, 9), oval(x, 554, 19, 10)) for x in (1466, 1534))), GOLD)
    easel.backdrop(union(rod(4, 120, _ROAD, 120, 470), corners(120, 470, 60, 490, 120, 510)), CREAM)
    _lanterns(easel, 120, 690, 476)
    _lanterns(easel, 990, 1290, 450)
    starts(easel, [(370, 660)], [(140, 660), (480, 660)], [(1330, 660), (1600, 660), (1230, 660)])
    place(easel, kennel=[(250, 660), (1500, 660)], shiba=[(x, 660) for x in (760, 920, 1030, 1420)])
    return easel


def _gate(easel: Easel, x: int) -> None:
    easel.paint(slab(x - 150, 452, x + 150, 474, 4), RED)
    easel.paint(box(x - 28, 410, x + 28, 456), GOLD)
    glaze(easel, paw(x, 440, 14), INK)
    eaves = blob(
        x - 210, 356, x - 210, 356, x, 396, x + 210, 356, x + 210, 356, x + 170, 420, x, 424, x - 170, 420
    )
    easel.paint(eaves, _TILE, scales)
    easel.paint(bone(x - 56, x + 56, 366, 14), CREAM)


def _kennel(easel: Easel, x: int) -> None:
    easel.paint(rod(24, x - 236, 444, x, 262, x + 236, 444), RED, scales)
    easel.paint(slab(x - 70, 364, x + 70, 420, 12), CREAM)
    glaze(easel, bone(x - 34, x + 34, 392, 8), "#d9a63c")


def _lanterns(easel: Easel, left: int, right: int, top: int) -> None:
    middle, half = (left + right) // 2, (right - left) // 2
    line = [(x, top + 50 - 50 * (x - middle) ** 2 // half**2) for x in range(left, right + 1, 30)]
    easel.backdrop(rod(1.5, *(n for spot in line for n in spot)), "#cfc8e0")
    easel.backdrop(union(*(oval(x, y + 20, 28) for x, y in line[2:-1:3])), "#ffb85a", sheer=True)
    easel.backdrop(union(*(oval(x, y + 20, 14, 18) for x, y in line[2:-1:3])), "#ffe9a0")
