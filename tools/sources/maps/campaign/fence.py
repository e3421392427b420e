"""Two gardens, and a fence that nothing can break. The ways past it are over and under."""

from game.terrain.editing.shapes import Shape
from sources.maps.easel import Easel, planks
from sources.maps.forms import blob, box, corners, hoop, oval, rod, slab, union
from sources.maps.garden_parts import CREAM, GOLD, INK, RED, boards, bone, flower, glaze, hard, paw, scales
from sources.maps.mission_parts import starts

_LAWN = 600


def draw() -> Easel:
    easel = Easel((1600, 940), "meadow")
    easel.soil(slab(30, _LAWN, 1570, 1100, 40))
    for x, y, size in ((470, 800, 56), (820, 820, 84), (1150, 790, 48)):
        hard(easel, union(oval(x, y, size, size // 2), oval(x - size // 4, y - 14, size // 2)), "#9a98b0")
    easel.paint(bone(250, 330, 760, 10), CREAM)
    easel.paint(slab(1330, 750, 1410, 806, 8), "#b9853f", planks)
    glaze(easel, union(box(1330, 768, 1410, 773), oval(1370, 776, 7)), GOLD)
    hard(easel, union(*(_picket(x, 290, 25) for x in (750, 800, 850))), "#f4f1fa")
    glaze(easel, union(box(774, 316, 777, 614), box(824, 316, 827, 614)), "#8d86a4")
    glaze(easel, union(box(726, 350, 874, 370), box(726, 540, 874, 560)), "#cfc8e0")
    glaze(easel, union(*(oval(x, y, 3) for x in (750, 800, 850) for y in (360, 550))), INK)
    easel.paint(slab(748, 410, 852, 500, 8), GOLD)
    glaze(easel, paw(800, 464, 27), INK)
    _gnome(easel, 140)
    _shed(easel)
    pickets = (_picket(x, 470, 15) for x in range(70, 1560, 44))
    easel.backdrop(union(*pickets, box(60, 510, 1540, 522), box(60, 566, 1540, 578)), "#ffffff", sheer=True)
    flower(easel, 300, 330, _LAWN, 64, GOLD, "#7d4a32")
    flower(easel, 560, 420, _LAWN, 40, "#ff8fb8")
    flower(easel, 1040, 400, _LAWN, 44, "#b79af0")
    starts(easel, [(620, 560), (430, 560)], [(530, 560), (330, 560)], [(980, 560), (1120, 560), (1250, 560)])
    return easel


def _picket(x: int, top: int, half: int) -> Shape:
    foot = _LAWN + 14
    return corners(x, top, x + half, top + half, x + half, foot, x - half, foot, x - half, top + half)


def _gnome(easel: Easel, x: int) -> None:
    easel.paint(union(oval(x - 18, 596, 22, 10), oval(x + 22, 596, 22, 10)), "#6b4330")
    easel.paint(slab(x - 40, 490, x + 40, 592, 28), "#4a86d8")
    glaze(easel, box(x - 40, 556, x + 40, 568), "#6b4330")
    easel.paint(oval(x, 470, 32), "#f7c8a0")
    easel.paint(blob(x - 40, 470, x, 490, x + 40, 470, x + 24, 530, x, 552, x, 552, x - 24, 530), "#ffffff")
    easel.paint(oval(x + 2, 480, 9), "#f29aa0")
    glaze(easel, union(oval(x - 11, 468, 3), oval(x + 15, 468, 3)), INK)
    easel.paint(corners(x - 38, 460, x + 38, 460, x + 8, 392, x - 14, 366), RED)


def _shed(easel: Easel) -> None:
    easel.paint(corners(1330, 604, 1330, 440, 1430, 380, 1530, 440, 1530, 604), "#6fae9c", boards)
    easel.paint(rod(12, 1312, 448, 1430, 374, 1548, 448), "#c9564a", scales)
    easel.paint(slab(1440, 480, 1504, 604, 5), "#b57a45", boards)
    easel.paint(oval(1384, 500, 28), "#bfe6f0")
    glaze(
        easel,
        union(hoop(1384, 500, 27, 27, 6), rod(2, 1384, 476, 1384, 524), rod(2, 1360, 500, 1408, 500)),
        CREAM,
    )
    glaze(easel, oval(1452, 546, 4), GOLD)
