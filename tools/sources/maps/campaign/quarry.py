"""Five hiding places: down a chute, under a conveyor, on a hook, in a shallow gallery and a deep one."""

from sources.maps.easel import Easel, crumbs
from sources.maps.fittings import BRASS, CREAM, IRON, lattice, plates, strata, trademark, wall, wheel
from sources.maps.forms import blob, box, corners, hoop, oval, rod, slab, union, without
from sources.maps.mission_parts import starts

_STONE, _YELLOW = "#d8c3a0", "#f5b82e"


def draw() -> Easel:
    easel = Easel((2000, 1000), "meadow")
    near = corners(
        10, 1000, 30, 400, 470, 400, 480, 490, 610, 490, 620, 570, 760, 570, 770, 650, 900, 650, 930, 1000
    )
    far = corners(1240, 1000, 1270, 600, 1400, 600, 1410, 520, 1640, 520, 1650, 400, 1970, 400, 1990, 1000)
    chute = union(rod(27, 372, 390, 350, 470, 230, 680), slab(90, 660, 270, 740, 20))
    galleries = union(slab(1480, 632, 1630, 680, 18), slab(1740, 720, 1900, 786, 18))
    easel.paint(without(union(near, far), chute, galleries), _STONE, strata)
    easel.rock(
        without(
            union(rod(42, 368, 420, 350, 470, 230, 680), slab(74, 644, 286, 756, 26)),
            chute,
            box(0, 0, 500, 400),
        )
    )
    easel.rock(rod(13, 640, 420, 930, 500))
    for x, y in ((700, 424), (770, 443), (850, 465)):
        easel.paint(blob(x - 30, y, x - 16, y - 34, x + 22, y - 28, x + 34, y + 14), "#a99c8c", crumbs)
    _finds(easel)
    _lorry(easel, 50, 402)
    _crane(easel)
    for left, top, right, bottom in ((1850, 350, 1930, 402), (1866, 306, 1920, 352), (1410, 484, 1456, 522)):
        easel.paint(slab(left, top, right, bottom, 4), "#efe6d6", crumbs)
    wall(easel, union(without(chute, box(0, 0, 500, 400)), galleries), "#54423c", strata)
    beams = (
        rod(4, a, foot, a, foot - 50, b, foot - 50, b, foot)
        for a, b, foot in ((1506, 1604, 688), (1770, 1870, 786), (120, 200, 740))
    )
    wall(easel, union(*beams), "#8a6238")
    wall(easel, union(lattice(664, 430, 690, 570), lattice(866, 490, 892, 650)), "#7d8296")
    wall(easel, lattice(1310, 240, 1356, 600), "#d99a22")
    wall(
        easel,
        union(
            rod(2, 1090, 240, 1090, 520),
            rod(2, 1010, 220, 1333, 130, 1450, 220),
            rod(5, 1333, 130, 1333, 220),
        ),
        IRON,
    )
    starts(easel, [(300, 380)], [(150, 720), (700, 550), (738, 550), (1090, 520), (1555, 660), (1820, 770)])
    return easel


def _finds(easel: Easel) -> None:
    """Cut blocks, seams of powder, and the bones of something that was once a very big Siva."""
    for left, top in ((484, 492), (624, 572), (774, 652), (1274, 602), (1414, 522), (1654, 402), (1780, 402)):
        for dx, dy in ((0, 0), (58, 0), (14, 36)):
            easel.paint(slab(left + dx, top + dy, left + dx + 60, top + dy + 38, 4), "#e6d6b8", crumbs)
    for x, y in ((120, 500), (150, 860), (800, 800), (1350, 780), (1560, 870), (1900, 580), (1720, 600)):
        easel.paint(union(oval(x, y, 24, 13), oval(x + 24, y + 12, 15, 9)), "#6a6278", crumbs)
    ribs = (rod(5, x, 770, x - 10, 806, x, 840) for x in range(490, 600, 26))
    legs = (rod(6, x, 772, x - 16, 826, x + 6, 872, x + 26, 872) for x in (450, 626))
    skull = union(oval(680, 736, 36, 30), slab(680, 734, 744, 766, 12), corners(650, 724, 656, 678, 684, 710))
    easel.paint(
        union(
            rod(7, 430, 748, 450, 772, 630, 768, 664, 744), hoop(420, 724, 30, 30, 11), skull, *ribs, *legs
        ),
        CREAM,
    )
    easel.paint(oval(690, 732, 9), "#54423c")


def _lorry(easel: Easel, left: int, foot: int) -> None:
    easel.paint(oval(left + 56, foot - 86, 46, 26), "#a99c8c", crumbs)
    easel.paint(
        corners(left - 6, foot - 88, left + 118, foot - 88, left + 112, foot - 34, left + 12, foot - 34),
        _YELLOW,
        plates,
    )
    easel.paint(
        union(
            slab(left + 120, foot - 84, left + 170, foot - 26, 8),
            box(left + 10, foot - 40, left + 186, foot - 22),
        ),
        "#e0702e",
    )
    easel.paint(slab(left + 134, foot - 76, left + 162, foot - 52, 4), "#bfe6f5")
    for x in (44, 146):
        wheel(easel, left + x, foot - 20, 22, BRASS)


def _crane(easel: Easel) -> None:
    holes = (corners(x, 234, x + 18, 218, x + 36, 234) for x in range(1020, 1280, 46))
    easel.paint(box(1000, 210, 1460, 242), _YELLOW)
    easel.paint(union(*holes), "#8a5a14", outlined=False)
    easel.paint(slab(1394, 236, 1460, 300, 5), IRON, plates)
    trademark(easel, 1427, 268, 22)
    easel.paint(slab(1290, 240, 1376, 304, 10), "#e0702e")
    easel.paint(slab(1298, 252, 1334, 284, 5), "#bfe6f5")
    easel.rock(slab(1030, 420, 1150, 446, 6))  # the load, which is a roof for whoever rides the hook
    easel.paint(
        union(
            slab(1078, 540, 1102, 556, 5),
            rod(5, 1090, 552, 1090, 566, 1078, 578, 1082, 594, 1098, 596, 1106, 582),
        ),
        IRON,
    )
