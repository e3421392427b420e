"""A roller coaster runs over the whole fair, so there is always something to hook a rope on."""

import math

from sources.maps.easel import Easel, planks
from sources.maps.fittings import BRASS, CREAM, PLUM, RED, lattice, striped, trademark, wall
from sources.maps.forms import blob, box, corners, hoop, oval, rod, slab, union, without
from sources.maps.garden_parts import around
from sources.maps.mission_parts import props, starts

_GROUND, _HUB = 740, (950, 490)
_PAINTS = ("#45b8f0", RED, "#8fd86a", BRASS)


def _track(x: int) -> int:
    return 230 + round(60 * math.cos((x - 950) / 118 + math.pi))


def draw() -> Easel:
    easel = Easel((1900, 900), "candy")
    easel.soil(slab(30, _GROUND, 1870, 1000, 30))
    easel.rock(rod(11, *(n for x in range(40, 1861, 20) for n in (x, _track(x)))))
    for x, colour in zip((540, 584, 628), _PAINTS, strict=False):
        easel.paint(rod(14, x - 8, _track(x - 8) - 22, x + 8, _track(x + 8) - 22), colour)
    cabins = around(*_HUB, 180, 6)
    for number, (x, y) in enumerate(cabins):
        easel.paint(
            blob(
                x - 44, y + 30, x - 44, y + 30, x + 44, y + 30, x + 44, y + 30, x + 36, y + 62, x - 36, y + 62
            ),
            _PAINTS[number % 4],
        )
    trademark(easel, *_HUB, 32)
    big_top = blob(1390, 620, 1390, 620, 1520, 570, 1590, 480, 1590, 480, 1660, 570, 1790, 620, 1790, 620)
    striped(
        easel,
        without(union(big_top, *(oval(x, 620, 20, 14) for x in range(1410, 1780, 40)))),
        (CREAM, RED),
        40,
    )
    striped(
        easel,
        union(corners(130, 590, 290, 510, 450, 590), slab(130, 584, 450, 610, 8)),
        (CREAM, "#45b8f0"),
        32,
    )
    easel.paint(oval(290, 506, 13), BRASS)
    easel.paint(slab(130, 722, 450, _GROUND + 4, 6), PLUM, planks)
    for left in (560, 1220):
        striped(easel, slab(left, 630, left + 120, 654, 9), (BRASS, PLUM), 20)
    props(easel, lollipop=[(70, 600)], cupcake=[(1835, 600)])
    _scenery(easel, cabins)
    starts(easel, [(220, 700), (620, 600), (380, 700)], [(1106, 380), (1280, 600), (1500, 700)])
    return easel


def _scenery(easel: Easel, cabins: list[tuple[int, int]]) -> None:
    for x in (80, 490, 720, 1180, 1360, 1820):
        wall(easel, lattice(x - 13, _track(x), x + 13, _GROUND), "#e6d8f5")
    wall(easel, rod(7, 850, _GROUND, *_HUB, 1050, _GROUND), PLUM)
    spokes = (rod(2, *_HUB, *spot) for spot in around(*_HUB, 180, 12))
    wall(easel, union(hoop(*_HUB, 184, 184, 8), hoop(*_HUB, 110, 110, 5), *spokes), "#fff8f0")
    wall(easel, union(*(oval(*spot, 6) for spot in around(*_HUB, 180, 24))), "#ffd84a")
    wall(easel, union(*(rod(2, x - 36, y + 32, x, y, x + 36, y + 32) for x, y in cabins)), PLUM)
    wall(easel, box(1410, 620, 1770, _GROUND), "#8a3548", lambda x, y: 100 - x // 20 % 2 * 14)
    wall(easel, union(rod(2, 1590, 480, 1590, 430), corners(1590, 430, 1636, 444, 1590, 458)), "#ffd84a")
    wall(easel, box(266, 606, 314, 724), "#7a5aa0")
    for x, y in ((165, 668), (228, 650), (352, 668), (415, 650)):  # the roundabout's Sivas
        wall(easel, rod(2, x, 606, x, 724), "#c9a04e")
        ears = corners(x + 9, y - 18, x + 12, y - 31, x + 18, y - 22, x + 24, y - 31, x + 26, y - 16)
        legs = rod(3, x - 22, y + 18, x - 12, y, x + 12, y, x + 22, y + 16)
        wall(
            easel,
            union(oval(x, y, 20, 10), oval(x + 18, y - 13, 11), ears, legs, hoop(x - 20, y - 12, 9, 9, 5)),
            "#fff3dc",
        )
    for left in (560, 1220):
        wall(easel, box(left + 8, 650, left + 112, _GROUND), "#7a5aa0", planks)
        wall(easel, box(left + 18, 660, left + 102, 700), "#40284a")
        wall(easel, union(*(oval(left + dx, 690, 8) for dx in (36, 60, 84))), "#c9905a")
