"""Three ways up, one after another: a strait to freeze, a crag to peg, and a tower to bounce up."""

from game.terrain.generator.bricks import brick_light
from sources.maps.easel import Easel, planks
from sources.maps.fittings import BRASS, CREAM, IRON, RED, TIMBER, shingles, wall
from sources.maps.forms import blob, box, corners, oval, rod, slab, union, within
from sources.maps.garden_parts import boards
from sources.maps.mission_parts import on_ground, place, props, starts

_X = 1600  # of the tower


def draw() -> Easel:
    easel = Easel((1950, 1150), "snow")
    easel.soil(blob(-60, 1300, -20, 1020, 190, 1020, 230, 1300))
    easel.paint(box(150, 1040, 340, 1058), TIMBER, planks)
    easel.paint(box(40, 950, 140, 1036), "#4f86b0", boards)
    easel.paint(corners(22, 956, 90, 900, 158, 956), RED, shingles)
    easel.paint(oval(90, 984, 15), "#ffe27a")
    crag = corners(
        790, 1150, 800, 1078, 880, 1050, 1000, 1046, 1074, 850, 1180, 844, 1830, 850, 1880, 960, 1930, 1150
    )
    easel.soil(crag)
    easel.paint(box(1300, 666, 1560, 852), "#4f86b0", boards)
    easel.paint(slab(1290, 650, 1560, 676, 8), "#f2f8ff")
    easel.paint(
        union(
            *(
                slab(x, y, x + 36, y + 42, 5)
                for x, y in ((1330, 696), (1400, 696), (1470, 696), (1330, 776), (1460, 776))
            )
        ),
        "#ffe27a",
    )
    easel.paint(slab(1396, 780, 1438, 852, 10), RED, boards)
    _tower(easel)
    props(easel, fir=[(1790, 700)], snowman=[(1720, 700)])
    wall(easel, union(*(box(x, 1050, x + 12, 1150) for x in (250, 316))), "#5a3a30")
    wall(easel, box(_X - 44, 340, _X + 44, 450), "#fff0a0")
    wall(easel, union(*(rod(2, _X + dx, 340, _X + dx, 450) for dx in (-44, -15, 15, 44))), IRON)
    wall(easel, oval(_X, 392, 20, 26), "#ffffff")
    for way, length in ((-1, 900), (1, 290)):
        for slant in (-1, 0, 1):
            near, widest, far = (_X + way * (50 + part) for part in (0, length * 2 // 3, length))
            middle = 392 + slant * length // 12
            ray = corners(
                near,
                392 + 14 * slant,
                widest,
                middle - 14,
                far,
                392 + slant * length // 8,
                widest,
                middle + 14,
            )
            easel.backdrop(ray, "#ffeaa0", sheer=True)
    starts(easel, [(250, 1000)])
    place(easel, flag=[on_ground(easel, 920, 900), on_ground(easel, 1140, 700), on_ground(easel, _X, 400)])
    return easel


def _tower(easel: Easel) -> None:
    tower = corners(_X - 54, 460, _X + 54, 460, _X + 84, 852, _X - 84, 852)
    for band, top in enumerate(range(460, 846, 79)):
        easel.paint(
            within(box(_X - 90, top - 2, _X + 90, top + 81), tower), (RED, CREAM)[band % 2], brick_light
        )
    for y in (558, 716):
        easel.paint(slab(_X - 12, y, _X + 12, y + 40, 11), "#ffe27a")
    easel.paint(slab(_X - 96, 448, _X + 96, 466, 6), IRON)
    easel.paint(oval(_X, 276, 11), BRASS)
    easel.paint(within(oval(_X, 344, 60), box(0, 0, 1950, 344)), RED)
