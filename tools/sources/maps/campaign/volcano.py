"""The Baron's spa: a terraced cone, with the hot tub in its crater."""

from game.terrain.generator.bricks import brick_light
from sources.maps.easel import Easel, crumbs, planks
from sources.maps.fittings import BRASS, CREAM, PLUM, RED, TIMBER, plates, striped, trademark, wall
from sources.maps.forms import blob, box, corners, oval, rod, slab, union, within
from sources.maps.mission_parts import on_ground, place, starts


def draw() -> Easel:
    easel = Easel((1700, 950), "volcano")
    easel.mirror(True)
    easel.soil(
        corners(
            20, 950, 70, 730, 230, 720, 300, 640, 420, 630, 490, 550, 580, 542, 670, 440, 720, 440, 760, 484,
            850, 484, 850, 950,
        )
    )  # fmt: skip
    easel.paint(slab(40, 716, 230, 736, 5), TIMBER, planks)
    easel.paint(slab(296, 626, 420, 646, 5), TIMBER, planks)
    striped(easel, within(oval(110, 650, 66, 44), box(0, 0, 400, 646)), (CREAM, RED), 22)
    easel.mirror(False)
    easel.paint(blob(540, 1000, 620, 830, 760, 790, 900, 810, 1060, 780, 1170, 1000), "#ff8a2a", crumbs)
    easel.paint(blob(660, 1000, 720, 860, 860, 870, 1000, 840, 1060, 1000), "#ffd84a", outlined=False)
    easel.paint(
        union(rod(9, 800, 520, 800, 600, 750, 600, 750, 830), rod(9, 900, 520, 900, 570, 960, 570, 960, 830)),
        "#c9793f",
    )
    easel.paint(slab(720, 650, 990, 730, 30), "#c9793f", plates)
    trademark(easel, 855, 690, 28)
    easel.paint(slab(756, 482, 944, 530, 14), "#7fd6e0", brick_light)
    _duck(easel, 850, 300)
    easel.mirror(True)
    wall(easel, rod(3, 110, 640, 110, 720), CREAM)
    wall(easel, slab(306, 548, 366, 630, 4), PLUM, planks)
    wall(easel, corners(296, 552, 336, 518, 376, 552), "#b98ad8")
    wall(easel, slab(322, 572, 350, 630, 12), "#40284a")
    wall(easel, rod(5, 700, 440, 700, 330, 780, 316), BRASS)
    easel.backdrop(
        union(oval(790, 440, 26, 20), oval(812, 404, 34, 24), oval(786, 372, 22, 16)), "#ffffff", sheer=True
    )
    easel.mirror(False)
    starts(
        easel,
        [(390, 600), (190, 700)],
        [(530, 500), (90, 700)],
        [(1310, 600), (1510, 700)],
        [(1170, 500), (1610, 700)],
    )
    place(easel, flag=[on_ground(easel, 850, 400)])
    return easel


def _duck(easel: Easel, x: int, y: int) -> None:
    """The spa's sign."""
    easel.paint(
        union(oval(x, y + 6, 70, 36), corners(x + 40, y - 10, x + 92, y - 36, x + 68, y + 16)), "#ffd84a"
    )
    easel.paint(oval(x - 76, y - 38, 24, 10), "#ff8a2a")
    easel.paint(oval(x - 36, y - 46, 33), "#ffd84a")
    easel.paint(oval(x - 48, y - 54, 5), "#3a1f2b", outlined=False)
    trademark(easel, x + 10, y + 8, 22)
