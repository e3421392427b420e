"""A picnic from a worm's height, with an empty stand where the Prize Apple was."""

from sources.maps.easel import Easel, crumbs
from sources.maps.forms import blob, box, corners, hoop, oval, rod, slab, union, within, without
from sources.maps.garden_parts import CREAM, GOLD, INK, LEAF, RED, flower, glaze, leaf, patterned, paw, wicker
from sources.maps.mission_parts import starts

_CHINA, _BLUE = "#f4f1fa", "#4a86d8"


def draw() -> Easel:
    easel = Easel((1600, 820), "meadow")
    easel.soil(blob(-10, 1100, 20, 630, 130, 616, 800, 622, 1470, 616, 1580, 630, 1610, 1100))
    rug = corners(150, 612, 1450, 612, 1500, 700, 100, 700)
    easel.paint(rug, CREAM)
    glaze(easel, patterned(rug, lambda x, y: (x - 800) * 1400 // (y + 760) // 36 % 2 == 0), RED, 0.55)
    glaze(easel, patterned(rug, lambda x, y: (y - 612) // 22 % 2 == 0), RED, 0.55)
    _basket(easel)
    _sandwich(easel)
    _stand(easel)
    _melon(easel)
    _tea(easel)
    for x, y in ((820, 650), (880, 674), (950, 652), (1020, 676), (1090, 654)):
        glaze(easel, paw(x, y), "#5b2a86")
    easel.backdrop(within(hoop(300, 490, 112, 150, 14), box(0, 0, 600, 490)), "#b9853f", wicker)
    missing = union(oval(770, 438, 44, 46), oval(800, 438, 44, 46), leaf(786, 396, 826, 368, 9))
    easel.backdrop(missing, "#ffffff", sheer=True)
    easel.backdrop(
        union(*(rod(3, x, 500, x + 8, 478, x - 4, 456, x + 5, 436) for x in (1300, 1372))), CREAM, sheer=True
    )
    flower(easel, 70, 430, 640, 44, "#ffffff")
    flower(easel, 1530, 380, 640, 52, "#ffffff")
    starts(easel, [(330, 440), (560, 480), (220, 440)], [(1010, 470), (1335, 480), (1480, 580)])
    return easel


def _basket(easel: Easel) -> None:
    easel.paint(corners(170, 496, 430, 496, 408, 616, 192, 616), "#dba859", wicker)
    easel.paint(slab(158, 480, 442, 504, 10), "#b9853f")
    easel.paint(corners(220, 500, 330, 500, 282, 566), _BLUE)
    glaze(easel, union(*(oval(x, y, 5) for x, y in ((252, 514), (296, 514), (278, 538)))), CREAM)


def _sandwich(easel: Easel) -> None:
    easel.paint(slab(474, 586, 676, 616, 12), "#ecc27c", crumbs)
    easel.paint(slab(468, 572, 682, 590, 8), "#f29aa0")
    easel.paint(union(slab(484, 558, 572, 576, 8), slab(580, 558, 668, 576, 8)), RED)
    easel.paint(union(box(476, 548, 674, 561), corners(530, 556, 610, 556, 574, 588)), GOLD)
    easel.paint(union(*(oval(x, 546 + x % 3 * 2, 17, 9) for x in range(478, 680, 22))), LEAF)
    easel.paint(slab(474, 514, 676, 544, 14), "#ecc27c", crumbs)


def _stand(easel: Easel) -> None:
    stem = corners(773, 496, 797, 496, 794, 580, 836, 616, 734, 616, 776, 580)
    easel.paint(union(stem, slab(720, 486, 850, 504, 8)), "#cfd6ea")
    easel.paint(union(corners(785, 540, 762, 590, 778, 586), corners(785, 540, 808, 590, 792, 586)), _BLUE)
    easel.paint(oval(785, 538, 22), _BLUE)
    glaze(easel, oval(785, 538, 13), GOLD)
    glaze(easel, rod(1.5, 781, 534, 786, 530, 786, 546), INK)


def _melon(easel: Easel) -> None:
    slice_ = without(
        within(oval(1030, 506, 135, 112), box(800, 506, 1300, 700)), oval(1112, 502, 22), oval(1084, 500, 18)
    )
    easel.paint(slice_, "#3f9a48")
    glaze(easel, within(oval(1030, 506, 121, 98), slice_), "#e4f5c0")
    glaze(easel, within(oval(1030, 506, 112, 89), slice_), "#f5596a")
    seeds = ((956, 530), (984, 556), (1010, 532), (1030, 570), (1056, 540), (1082, 558))
    glaze(easel, union(*(oval(x, y, 4, 7) for x, y in seeds)), INK)


def _tea(easel: Easel) -> None:
    easel.paint(hoop(1420, 552, 36, 32, 12), _CHINA)
    cup = within(oval(1335, 520, 84, 92), box(1200, 520, 1500, 700))
    easel.paint(cup, _CHINA)
    glaze(easel, within(box(1200, 534, 1500, 544), cup), _BLUE)
    glaze(easel, union(*(oval(x, 570, 8) for x in (1295, 1335, 1375))), _BLUE)
    easel.paint(slab(1240, 602, 1430, 618, 7), _CHINA)
    easel.paint(union(slab(1176, 510, 1224, 616, 12), slab(1190, 466, 1210, 530, 5)), "#d8342f")
    easel.paint(slab(1186, 450, 1214, 472, 4), LEAF)
    glaze(easel, box(1180, 544, 1220, 594), CREAM)
    glaze(easel, leaf(1208, 552, 1192, 588, 7), "#f07020")
