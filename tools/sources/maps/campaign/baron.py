"""The garden where it all began: a shed, an old apple tree and a greenhouse."""

from sources.maps.easel import Easel, planks
from sources.maps.forms import blob, box, corners, oval, rod, slab, union
from sources.maps.mission_parts import place, props, starts


def draw() -> Easel:
    easel = Easel((1700, 860), "meadow")
    easel.soil(blob(10, 1100, 30, 640, 160, 620, 420, 630, 520, 690, 640, 700, 720, 650, 980, 650, 1060, 700,
                    1180, 690, 1280, 630, 1540, 620, 1670, 640, 1690, 1100))  # fmt: skip
    easel.paint(union(rod(11, 150, 540, 270, 490, 390, 540), box(160, 536, 176, 632)), "#c2474d", planks)
    easel.paint(
        union(rod(13, 850, 660, 850, 560), rod(7, 850, 580, 790, 540), rod(7, 850, 575, 915, 535)), "#8a5a3c"
    )
    easel.paint(union(oval(850, 500, 80, 42), oval(775, 528, 56, 28), oval(925, 526, 56, 28)), "#4fae62")
    for x, y in ((790, 524), (850, 490), (912, 520)):
        easel.paint(oval(x, y, 9), "#e5484d")
    easel.paint(rod(8, 1310, 540, 1430, 494, 1550, 540), "#bfeaff")
    easel.paint(slab(1528, 540, 1542, 632, 4), "#e8e6f0")
    props(easel, mushroom=[(80, 0)], fence=[(1610, 0)])
    easel.backdrop(corners(170, 640, 170, 536, 270, 496, 370, 536, 370, 640), "#a87a54", planks)
    easel.backdrop(slab(290, 556, 340, 650, 6), "#4a3038")
    panes = (rod(2, x, 530 - (x == 1430) * 30, x, 640) for x in (1330, 1380, 1430, 1480))
    easel.backdrop(corners(1330, 640, 1330, 536, 1430, 498, 1530, 536, 1530, 640), "#5f93a8")
    easel.backdrop(union(*panes, rod(2, 1330, 580, 1530, 580)), "#c9d2e6", sheer=True)
    starts(easel, [(440, 560), (730, 600), (240, 590), (1010, 600)], [(1430, 440)], [(1420, 590)])
    place(easel, health_crate=[(590, 640)])
    return easel
