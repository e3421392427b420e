"""A scrapyard, with Biscuit on top of the heap and the catchers' van at the gate."""

from sources.maps.easel import Easel, crumbs, stripes
from sources.maps.forms import blob, box, corners, hoop, oval, rod, slab, union, without
from sources.maps.garden_parts import CREAM, GOLD, INK, IRON, RED, glaze, patterned, paw
from sources.maps.mission_parts import starts

_GLASS, _RUBBER, _RUST = "#bfe6f0", "#55506a", "#9a5230"


def draw() -> Easel:
    easel = Easel((1700, 860), "factory")
    easel.soil(blob(-10, 1100, 20, 670, 200, 660, 1500, 660, 1680, 670, 1710, 1100))
    heap = blob(490, 690, 490, 690, 610, 630, 720, 560, 830, 540, 960, 570, 1070, 630, 1200, 690, 1200, 690)
    easel.paint(heap, "#7a6a78", crumbs)
    scraps = ((570, 670, 40, _RUST), (690, 610, -30, "#58b0a8"), (720, 650, 24, GOLD), (960, 650, -26, RED))
    for x, y, lean, colour in (*scraps, (1110, 676, -12, "#58b0a8"), (950, 600, 20, "#cfd6ea")):
        easel.paint(rod(8, x, y, x + 46, y - lean // 2), colour)
    _car(easel, 100, 664, "#58b0a8")
    _car(easel, 130, 590, "#e8a33c")
    _car(easel, 730, 600, RED)
    _washer(easel, 400, 668)
    _washer(easel, 850, 696)
    for x, y in ((620, 640), (672, 668), (1020, 634), (1066, 666), (806, 660)):
        _wheel(easel, x, y, 28)
    _van(easel)
    _crane(easel)
    starts(easel, [(445, 540), (240, 480)], [(1000, 540), (1110, 600), (680, 540), (1230, 620)])
    return easel


def _wheel(easel: Easel, x: int, y: int, radius: int) -> None:
    easel.paint(oval(x, y, radius), _RUBBER)
    glaze(easel, oval(x, y, radius // 2), "#cfd6ea")
    glaze(easel, oval(x, y, radius // 6), INK)


def _car(easel: Easel, x: int, foot: int, colour: str) -> None:
    cabin = corners(x + 44, foot - 44, x + 70, foot - 80, x + 156, foot - 80, x + 186, foot - 44)
    easel.paint(union(slab(x, foot - 50, x + 230, foot - 6, 16), cabin), colour)
    panes = corners(x + 58, foot - 48, x + 76, foot - 72, x + 151, foot - 72, x + 171, foot - 48)
    glaze(easel, without(panes, box(x + 110, 0, x + 117, foot)), _GLASS)
    glaze(easel, union(oval(x + 104, foot - 22, 18, 9), oval(x + 120, foot - 28, 9)), _RUST, 0.8)
    glaze(easel, oval(x + 219, foot - 34, 6), CREAM)
    _wheel(easel, x + 48, foot - 12, 20)
    _wheel(easel, x + 182, foot - 12, 20)


def _washer(easel: Easel, x: int, foot: int) -> None:
    easel.paint(slab(x, foot - 84, x + 84, foot, 6), "#e9ecf4")
    easel.paint(oval(x + 42, foot - 36, 25), IRON)
    glaze(easel, oval(x + 42, foot - 36, 16), _GLASS)
    glaze(easel, union(oval(x + 16, foot - 71, 4), oval(x + 30, foot - 71, 4)), RED)


def _van(easel: Easel) -> None:
    easel.paint(union(slab(1350, 520, 1600, 648, 12), slab(1270, 560, 1400, 648, 22)), "#6f7fc4")
    glaze(easel, corners(1286, 600, 1298, 570, 1342, 570, 1342, 600), _GLASS)
    cage = box(1470, 540, 1584, 610)
    glaze(easel, patterned(cage, lambda x, y: x % 16 > 4), "#2c2848")
    glaze(easel, oval(1410, 578, 34), CREAM)
    glaze(easel, paw(1410, 586, 17), INK)
    glaze(easel, union(hoop(1410, 578, 36, 36, 6), rod(3, 1388, 556, 1432, 600)), RED)
    _wheel(easel, 1330, 644, 24)
    _wheel(easel, 1540, 644, 24)


def _crane(easel: Easel) -> None:
    mast = (n for step in range(11) for n in (1190 + step % 2 * 40, 670 - step * 46))
    jib = (n for step in range(14) for n in (1290 - step * 40, 180 + step % 2 * 30))
    frame = (
        rod(4, 1190, 670, 1190, 210),
        rod(4, 1230, 670, 1230, 210),
        rod(4, 1290, 180, 760, 180, 760, 210, 1290, 210),
    )
    easel.backdrop(union(*frame, rod(2, *mast), rod(2, *jib)), "#d9a63c")
    easel.backdrop(slab(1250, 190, 1320, 260, 6), GOLD, stripes)
    easel.backdrop(rod(2, 840, 210, 840, 310), IRON)
    easel.backdrop(without(hoop(840, 350, 44, 44, 22), box(780, 362, 900, 400)), RED)
    easel.backdrop(union(box(797, 360, 820, 380), box(861, 360, 884, 380)), "#cfd6ea")
