"""Maps of things from about the house, as large as a worm finds them."""

import numpy as np

from game.terrain.generator.bricks import brick_light
from sources.maps.easel import Easel, Pixels, crumbs, planks, stripes
from sources.maps.forms import blob, box, corners, curve, hoop, oval, rod, slab, union, within, without

_CHINA, _GLAZE, _GOLD, _TEA, _IVORY = "#f4f6ff", "#4f7fd0", "#f0c04a", "#b8702c", "#fff8e8"
_SPOUT = (900, 700, 770, 690, 770, 500, 670, 430)


def _gingham(x: Pixels, y: Pixels) -> Pixels:
    return np.asarray(84 + x // 24 % 2 * 22 + y // 24 % 2 * 22)


def teapot() -> Easel:
    """Cups are bunkers, sugar lumps are stairs, and a grenade down the spout ends in the pot."""
    easel = Easel((2400, 1150), "meadow")
    easel.mirror(True)
    easel.paint(slab(300, 1000, 420, 1200, 8), "#8d5a34")
    easel.mirror(False)
    easel.paint(slab(110, 950, 2290, 1080, 12), "#a8703f", planks)
    hem = (oval(x, 972, 36, 28) for x in range(112, 2300, 68))
    easel.paint(union(slab(72, 928, 2328, 975, 14), *hem), "#e0606a", _gingham)
    easel.mirror(True)
    _cup(easel, 350)
    for x, y in ((575, 870), (637, 870), (699, 870), (615, 810), (677, 810)):
        easel.paint(slab(x, y, x + 62, y + 62, 8), _IVORY, crumbs)
    easel.mirror(False)
    _pot(easel)
    lumps = (
        (572, 740), (644, 670), (572, 600), (500, 530), (572, 460),
        (1828, 740), (1900, 670), (1828, 600), (1900, 530), (1828, 460), (1756, 420),
    )  # fmt: skip
    for x, y in lumps:
        easel.paint(slab(x - 32, y, x + 32, y + 38, 8), _IVORY, crumbs)
    spoon = union(rod(9, 110, 650, 310, 780), oval(100, 644, 26, 22))
    easel.paint(spoon, "#c4ccdc")
    lemon = oval(2170, 716, 62)
    easel.paint(lemon, "#ffd23c")
    pith = union(
        hoop(2170, 716, 52, 52, 6),
        *(rod(2.5, 2170 - a, 716 - b, 2170 + a, 716 + b) for a, b in ((48, 0), (24, 42), (-24, 42))),
    )
    easel.mark(lemon, pith, _IVORY)
    easel.backdrop(union(oval(1200, 660, 335, 270), curve(50, *_SPOUT)), "#8090c0", stripes)
    easel.backdrop(curve(14, 640, 370, 590, 310, 670, 250, 600, 170), "#ffffff", sheer=True)
    easel.backdrop(curve(9, 690, 340, 740, 280, 690, 210), "#ffffff", sheer=True)
    easel.place("shiba", (360, 740), (2030, 740), (850, 900), (1580, 900))
    easel.place("kuro", (1200, 660))
    return easel


def _cup(easel: Easel, x: int) -> None:
    bowl = within(oval(x, 730, 160, 190), box(0, 730, 1200, 912))
    easel.paint(hoop(x - 160, 800, 62, 56, 22), _GOLD)
    easel.paint(cup := without(bowl, slab(x - 132, 690, x + 132, 792, 30)), _CHINA)
    easel.mark(cup, union(*(oval(x + step, 850, 16) for step in range(-90, 91, 45))), _GLAZE)
    easel.paint(slab(x - 134, 776, x + 134, 812, 16), _TEA)
    easel.paint(
        blob(x - 240, 890, x - 240, 890, x + 220, 890, x + 220, 890, x + 160, 934, x - 180, 934), _GLAZE
    )
    easel.backdrop(bowl, "#8c9cc8")


def _pot(easel: Easel) -> None:
    hollows = union(
        curve(28, 1000, 670, *_SPOUT, 620, 400),
        slab(960, 570, 1600, 700, 36),
    )
    easel.paint(
        without(hoop(1590, 590, 170, 160, 48), box(1400, 570, 1560, 700), oval(1750, 590, 70, 46)), _GLAZE
    )
    easel.paint(oval(1200, 310, 36, 34), _GOLD)
    easel.paint(oval(1200, 410, 175, 80), _GLAZE)
    whole = union(within(oval(1200, 660, 345, 280), box(0, 410, 2400, 915)), curve(56, *_SPOUT))
    easel.paint(body := without(whole, hollows), _CHINA)
    easel.mark(body, union(*(oval(x, 440, 34, 52) for x in range(996, 1440, 68))), _GLAZE)
    for x, y in ((1030, 780), (1200, 810), (1370, 780)):
        petals = (oval(x + a, y + b, 19) for a, b in ((0, -29), (28, -9), (17, 24), (-17, 24), (-28, -9)))
        easel.mark(body, union(*petals), _GLAZE)
        easel.mark(body, oval(x, y, 13), _GOLD)
    easel.paint(slab(1000, 396, 1400, 420, 10), _GOLD)
    easel.paint(slab(1020, 896, 1380, 932, 14), _GOLD)
    easel.paint(corners(1270, 702, 1270, 650, 1285, 632, 1325, 632, 1340, 650, 1340, 702), "#d8b484", crumbs)


def piano() -> Easel:
    """The lid is a long slope and a roof, and the tune that floats off it is a stair of perches."""
    easel, lacquer = Easel((2400, 1200), "night"), "#c23848"
    easel.soil(slab(70, 1070, 2330, 1300, 30))
    easel.paint(slab(50, 1040, 2350, 1082, 12), "#c8905c", planks)
    for x in (760, 1720):
        easel.paint(
            union(corners(x - 50, 820, x + 50, 820, x + 22, 975, x - 22, 975), oval(x, 870, 54, 24)), lacquer
        )
        easel.paint(oval(x, 984, 24, 16), _GOLD)
    easel.paint(union(hoop(1200, 880, 52, 76, 16), slab(1140, 945, 1260, 968, 9)), _GOLD)
    easel.paint(rod(9, 1620, 690, 1560, 400), _GOLD)
    easel.paint(curve(19, 1000, 622, 1500, 420, 1720, 320, 1840, 340), lacquer)
    case = union(slab(900, 680, 1900, 830, 46), slab(480, 780, 1000, 836, 14))
    easel.paint(case := without(case, slab(1040, 650, 1560, 752, 26)), lacquer)
    easel.mark(case, box(500, 800, 1880, 808), _GOLD)
    for x in range(1110, 1520, 120):
        easel.paint(union(box(x - 5, 716, x + 5, 754), slab(x - 20, 696, x + 20, 722, 12)), "#f0dcb8")
    for x in range(490, 900, 52):
        easel.paint(slab(x, 716, x + 54, 784, 5), _IVORY)
    for key in (1, 2, 4, 5, 6):
        easel.paint(slab(475 + 52 * key, 684, 507 + 52 * key, 750, 5), "#403850")
    easel.paint(union(rod(11, 200, 920, 180, 1040), rod(11, 360, 920, 380, 1040)), "#8d5a34")
    easel.paint(slab(150, 860, 410, 924, 26), "#38a098", crumbs)
    books = ((400, 975, 640), (415, 910, 535), (1960, 975, 2200), (2030, 910, 2150))
    for index, (left, y, right) in enumerate(books):
        easel.paint(book := slab(left, y, right, y + 68, 8), ("#5c84d8", "#e0b048")[index % 2])
        easel.mark(book, box(left + 16, y + 14, right, y + 54), _IVORY, planks)
    tune = (
        (330, 790), (426, 722), (330, 654), (426, 586), (522, 525), (650, 490), (780, 452), (910, 415),
        (1040, 380), (1170, 345), (2200, 842), (2104, 774), (2008, 706), (2104, 638), (2200, 570),
        (2104, 502), (2008, 434), (1912, 372),
    )  # fmt: skip
    for index, (x, y) in enumerate(tune):
        easel.paint(oval(x, y + 20, 46, 21), ("#ffd860", "#5cdcf0", "#ff8cc8")[index % 3])
    for index, (x, y) in enumerate(tune):
        stem = union(
            rod(5, x + 40, y + 16, x + 40, y - 90),
            curve(7, x + 42, y - 88, x + 56, y - 62, x + 82, y - 52, x + 70, y - 24),
        )
        easel.backdrop(stem, ("#ffd860", "#5cdcf0", "#ff8cc8")[index % 3])
    easel.backdrop(
        corners(1000, 620, 1720, 340, 1830, 350, 1860, 690, 1560, 760, 1040, 760, 960, 690), "#502038"
    )
    easel.backdrop(
        union(*(rod(1.5, x, 750, x, 1010 - x * 39 // 100) for x in range(1060, 1800, 30))), "#b08850"
    )
    easel.backdrop(union(*(box(x - 12, 984, x + 12, 1042) for x in (760, 1720))), "#a08038")
    staves = (
        curve(1.5, 200, 720 + down, 500, 470 + down, 900, 360 + down, 1300, 260 + down)
        for down in range(0, 130, 26)
    )
    easel.backdrop(union(*staves), "#e8e0ff", sheer=True)
    easel.place("shiba", (200, 820), (1000, 1000), (1480, 1000), (2260, 1000))
    easel.place("kuro", (1760, 640))
    return easel


def boot() -> Easel:
    """Somebody lives in a lost boot. Its laces are a ladder, and its toe has come open."""
    easel, leather, dark = Easel((2400, 1300), "marsh"), "#c0763c", "#7c4630"
    banks = blob(
        -40, 1500, 40, 1060, 250, 990, 480, 1130, 1700, 1170, 1980, 1120, 2160, 980, 2360, 1060, 2440, 1500
    )  # fmt: skip
    easel.soil(banks)
    whole = blob(
        700, 380, 700, 380, 1200, 380, 1200, 380, 1180, 700, 1440, 830, 1780, 800, 1860, 1070, 1860, 1070,
        680, 1070, 680, 1070, 640, 900, 730, 700,
    )  # fmt: skip
    stairs = ((1045, 710, -1), (875, 870, 1), (1095, 1020, -1))  # and which way each one rises
    rooms = union(
        slab(660, 450, 1130, 550, 24), slab(780, 610, 1260, 710, 24), slab(620, 770, 1200, 870, 24),
        slab(770, 930, 1420, 1020, 24), slab(1400, 966, 1900, 1020, 20),
        *(box(x - 55, floor - 170, x + 55, floor - 80) for x, floor, _ in stairs),
    )  # fmt: skip
    easel.paint(upper := without(whole, rooms), leather, crumbs)
    easel.mark(upper, union(oval(1800, 1000, 230, 260), oval(640, 1060, 170, 190)), dark, crumbs)
    easel.paint(slab(1400, 850, 1500, 912, 8), "#68a8b8", _gingham)
    for x, floor, way in stairs:
        crate, shelf = x - 28 * way, x + 33 * way
        easel.paint(slab(crate - 23, floor - 48, crate + 23, floor + 2, 5), "#e0bc78", planks)
        easel.paint(slab(shelf - 26, floor - 104, shelf + 26, floor - 90, 5), "#e0bc78")
    easel.paint(slab(636, 548, 720, 564, 5), "#e0bc78")
    treads = (box(x, 1080, x + 60, 1135) for x in range(1100, 1820, 96))
    easel.paint(union(slab(650, 1040, 1890, 1104, 22), slab(660, 1080, 960, 1170, 12), *treads), "#544858")
    easel.paint(slab(1050, 190, 1110, 330, 4), "#b86c5c", brick_light)
    easel.paint(
        blob(600, 400, 600, 400, 830, 310, 950, 170, 950, 170, 1070, 310, 1300, 400, 1300, 400),
        "#d04c58",
        brick_light,
    )
    easel.paint(oval(950, 320, 34), "#ffe890")
    easel.paint(union(rod(3, 920, 320, 980, 320), rod(3, 950, 290, 950, 350)), dark)
    for x, y in ((1185, 450), (1180, 570), (1250, 735), (1370, 800)):
        easel.paint(curve(10, x, y, x + 70, y + 16, x + 130, y), "#f4e8c4")
        easel.paint(oval(x, y, 19), _GOLD)
        easel.paint(oval(x, y, 9), dark)
    bow = union(hoop(1400, 672, 74, 34, 16), hoop(1540, 650, 78, 38, 16), oval(1470, 664, 18))
    easel.paint(bow, "#f4e8c4")
    easel.paint(curve(10, 1350, 510, 1400, 526, 1450, 500), "#f4e8c4")
    caps = (
        (540, 1040), (430, 960), (550, 890), (430, 810), (560, 740), (440, 665), (570, 590), (1990, 1010),
        (1930, 860), (2050, 930),
    )  # fmt: skip
    for index, (x, y) in enumerate(caps):
        cap = within(oval(x, y + 34, 62, 36), box(0, 0, 2400, y + 36))
        easel.paint(cap, ("#a86ce4", "#48c8c0")[index % 2])
        easel.mark(
            cap,
            union(oval(x - 28, y + 20, 8, 6), oval(x + 2, y + 11, 9, 6), oval(x + 30, y + 22, 7, 5)),
            _IVORY,
        )
    for name, x in (("willow", 200), ("frog", 2180), ("reeds", 2290)):
        easel.prop(name, x, 800)
    easel.backdrop(union(*(curve(8, x, y + 30, x + 14, y + 120, x - 6, 1150) for x, y in caps)), "#a8b890")
    ends = curve(6, 1310, 450, 1400, 460, 1350, 510), curve(6, 1470, 664, 1500, 730, 1470, 770, 1490, 820)
    easel.backdrop(union(*ends), "#c8c0a0")
    panes = union(
        *(
            slab(x, y, x + 44, y + 52, 18)
            for x, y in ((860, 470), (900, 630), (1130, 630), (980, 790), (880, 946), (1280, 946))
        )
    )
    easel.backdrop(panes, "#c8b060")
    easel.backdrop(without(whole, panes), "#48302c", planks)
    easel.place("shiba", (1330, 1000), (1660, 760), (330, 1000), (780, 520))
    easel.place("kuro", (1000, 840))
    return easel
