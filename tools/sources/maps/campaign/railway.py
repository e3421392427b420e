"""The Baron's train, halted on a viaduct. Its roofs are the road, and its cars are cover."""

from game.terrain.generator.bricks import brick_light
from sources.maps.easel import Easel, crumbs, planks
from sources.maps.fittings import (
    BRASS,
    IRON,
    PLUM,
    RED,
    packing_case,
    plates,
    top_hat,
    trademark,
    wall,
    wheel,
)
from sources.maps.forms import blob, box, corners, oval, rod, slab, union, without
from sources.maps.garden_parts import boards
from sources.maps.mission_parts import starts

_RAIL = 620
_BED = _RAIL - 52  # the top of a wagon's floor
_ROOF = _BED - 96


def draw() -> Easel:
    easel = Easel((2100, 900), "autumn")
    arches = (slab(x, _RAIL + 70, x + 190, 1100, 94) for x in range(90, 2000, 247))
    easel.paint(without(box(20, _RAIL + 10, 2080, 900), *arches), "#b9705a", brick_light)
    easel.rock(box(0, _RAIL, 2100, _RAIL + 30))
    rooms = [_car(easel, 90, 330, "#b5483f"), _car(easel, 690, 1020, PLUM)]
    _flat(easel, 360, 660)
    for left, foot in ((360, _BED), (612, _BED), (564, _BED)):
        packing_case(easel, left, foot, 48)
    _flat(easel, 1050, 1330)
    easel.paint(top_hat(1130, _BED + 2, 84), "#4c4a66")
    easel.paint(box(1099, _BED - 34, 1161, _BED - 12), RED)
    packing_case(easel, 1282, _BED, 48)
    _flat(easel, 1360, 1540)
    easel.paint(blob(1366, _BED - 50, 1400, _BED - 96, 1500, _BED - 96, 1534, _BED - 50), "#45404f", crumbs)
    easel.paint(box(1360, _BED - 64, 1540, _BED + 2), "#2f7d5c", plates)
    trademark(easel, 1450, _BED - 30, 24)
    rooms.append(_engine(easel, 1570))
    for left, right in rooms:
        wall(easel, box(left, _ROOF + 10, right, _BED), "#54383c", boards)
        wall(
            easel,
            union(*(slab(x, _ROOF + 30, x + 34, _ROOF + 62, 6) for x in range(left + 24, right - 44, 52))),
            "#f5d878",
        )
    wall(easel, rod(4, 320, _BED + 10, 1580, _BED + 10), IRON)
    for x, y, radius in ((1900, 372, 24), (1856, 330, 36), (1780, 292, 48), (1680, 276, 40)):
        easel.backdrop(oval(x, y, radius * 5 // 4, radius), "#ffffff", sheer=True)
    starts(easel, [(270, 400), (150, 400)], [(760, 400), (900, 550), (1240, 540), (1450, 400), (1620, 400)])
    return easel


def _flat(easel: Easel, left: int, right: int) -> None:
    for x in (left + 34, left + 80, right - 80, right - 34):
        wheel(easel, x, _RAIL - 19, 20)
    easel.paint(slab(left - 8, _BED, right + 8, _BED + 22, 4), "#8a6238", planks)


def _car(easel: Easel, left: int, right: int, colour: str) -> tuple[int, int]:
    """Open at both ends. Returns where its room begins and ends."""
    _flat(easel, left, right)
    easel.paint(slab(left - 6, _ROOF - 8, right + 6, _ROOF + 22, 12), colour, planks)
    easel.paint(box(left + 10, _ROOF + 16, right - 10, _ROOF + 26), BRASS)
    return left + 6, right - 6


def _engine(easel: Easel, left: int) -> tuple[int, int]:
    green = "#2f7d5c"
    easel.paint(corners(left + 312, 470, left + 298, 400, left + 362, 400, left + 348, 470), "#45404f")
    easel.paint(slab(left + 292, 392, left + 368, 408, 5), BRASS)
    easel.paint(oval(left + 210, 462, 26, 34), BRASS)
    easel.paint(slab(left + 100, 462, left + 400, _BED + 2, 26), green, plates)
    easel.paint(union(*(box(x, 461, x + 12, _BED) for x in (left + 160, left + 256, left + 350))), BRASS)
    easel.paint(oval(left + 402, 492, 13), "#fff0a0")
    easel.paint(slab(left - 10, _ROOF - 14, left + 122, _ROOF + 12, 10), RED)
    easel.paint(slab(left - 8, _BED, left + 410, _BED + 18, 4), RED)
    easel.paint(corners(left + 396, _BED + 8, left + 462, _RAIL - 2, left + 380, _RAIL - 2), RED, boards)
    for x, radius in ((70, 26), (160, 42), (254, 42), (340, 22)):
        wheel(easel, left + x, _RAIL - radius + 1, radius)
    easel.paint(rod(5, left + 160, _RAIL - 24, left + 254, _RAIL - 24), "#cfd4e0")
    return left, left + 104
