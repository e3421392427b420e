"""Maps of machines."""

import math

import numpy as np

from game.terrain.editing.shapes import Shape
from game.terrain.generator.bricks import brick_light
from sources.maps.easel import Easel, Pixels, crumbs, planks, stripes
from sources.maps.forms import blob, box, corners, curve, hoop, oval, rod, slab, union, within, without

_RED, _BRASS, _IRON, _STEEL, _WHITE, _GLASS = "#dc4c4c", "#f0c04a", "#565a70", "#a8b4cc", "#f4f6ff", "#8ce4f4"


def _rivets(x: Pixels, y: Pixels) -> Pixels:
    is_rivet = (x % 110 - 14) ** 2 + (y % 24 - 12) ** 2 < 10
    return np.where((x % 110 < 2) | is_rivet, 76, 100)


def _lattice(left: int, right: int, top: int, bottom: int) -> Shape:
    step = right - left
    braces = (
        rod(3, a, y, b, y + step)
        for y in range(top, bottom - step // 2, step)
        for a, b in ((left, right), (right, left))
    )
    return union(rod(6, left, top, left, bottom), rod(6, right, top, right, bottom), *braces)


def locomotive() -> Easel:
    """A train on a viaduct. Its smoke is solid enough to stand on, and leads back over the carriages."""
    easel = Easel((2600, 1200), "desert")
    arches = (slab(x, 1020, x + 240, 1400, 110) for x in range(200, 2300, 330))
    easel.paint(without(box(60, 940, 2540, 1200), *arches), "#d09868", brick_light)
    easel.paint(slab(40, 918, 2560, 946, 6), _IRON, stripes)
    _carriage(easel, 200)
    _tender(easel, 900)
    _engine(easel, 1400)
    puffs = (
        (2110, 400, 56), (1950, 330, 74), (1740, 280, 90), (1490, 270, 104), (1220, 310, 96),
        (980, 380, 84), (780, 450, 66),
    )  # fmt: skip
    for x, y, size in puffs:
        heap = (
            oval(x + size * a // 10, y + size * b // 10, size * r // 10)
            for a, b, r in ((-7, 1, 4), (-2, -1, 5), (4, 0, 4), (8, 2, 3), (1, 2, 4))
        )
        easel.paint(union(*heap), _WHITE)
    for left, top, floor in ((850, 775, 838), (1326, 775, 838), (1250, 668, 734), (2350, 850, 920)):
        easel.paint(slab(left, top, left + 60, floor, 6), "#b8783f", planks)
    for left, top in ((834, 672), (1320, 604), (2276, 785)):
        easel.paint(slab(left, top, left + 62, top + 14, 5), _BRASS)
    easel.prop("cactus", 110, 800)
    easel.prop("skull", 2510, 800)
    easel.backdrop(box(220, 660, 800, 830), "#5c3038", planks)
    easel.backdrop(box(1420, 590, 1660, 820), "#24484c", _rivets)
    easel.place("shiba", (510, 780), (1100, 600), (2440, 880), (1490, 180))
    easel.place("kuro", (1540, 760))
    return easel


def _wheel(easel: Easel, x: int, radius: int) -> None:
    y = 920 - radius
    easel.paint(oval(x, y, radius), _IRON)
    easel.paint(face := oval(x, y, radius - 10), _RED)
    ends = [
        (round((radius - 20) * math.cos(n * math.pi / 5)), round((radius - 20) * math.sin(n * math.pi / 5)))
        for n in range(5)
    ]
    easel.mark(face, union(*(rod(radius / 24, x - a, y - b, x + a, y + b) for a, b in ends)), "#8c2c3c")
    easel.paint(oval(x, y, radius // 4), _BRASS)


def _carriage(easel: Easel, left: int) -> None:
    saloon = union(
        box(left, 724, left + 620, 800),
        *(slab(x, 680, x + 84, 760, 20) for x in range(left + 52, left + 520, 108)),
    )
    skylight = box(left + 276, 600, left + 344, 700)
    easel.paint(without(box(left + 20, 650, left + 600, 850), saloon, skylight), "#e8a83c", planks)
    easel.paint(without(slab(left - 10, 618, left + 630, 660, 20), skylight), _RED)
    easel.paint(slab(left - 30, 836, left + 730, 858, 8), _IRON)
    for x in (left + 130, left + 410):
        easel.paint(slab(x, 764, x + 70, 803, 12), "#38a098")
    for x in (80, 180, 440, 540):
        _wheel(easel, left + x, 42)
    easel.backdrop(
        union(*(slab(x, 692, x + 60, 750, 14) for x in range(left + 64, left + 520, 108))), "#c8a868"
    )


def _tender(easel: Easel, left: int) -> None:
    """It runs on bones."""
    easel.paint(oval(left + 210, 740, 180, 90), "#484058", crumbs)
    for x, y, lean in ((110, 690, -30), (300, 686, 26)):
        ends = (oval(left + x + way * 44, y + way * lean + side, 13) for way in (-1, 1) for side in (-9, 9))
        easel.paint(union(rod(10, left + x - 44, y - lean, left + x + 44, y + lean), *ends), "#fff3dc")
    easel.paint(
        tub := corners(left, 730, left + 420, 730, left + 400, 850, left + 20, 850), "#38a078", _rivets
    )
    easel.mark(tub, box(left, 748, left + 420, 758), _BRASS)
    easel.paint(slab(left + 10, 836, left + 520, 858, 8), _IRON)
    for x in (90, 210, 330):
        _wheel(easel, left + x, 42)


def _engine(easel: Easel, left: int) -> None:
    funnel = corners(2070, 640, 2060, 570, 2020, 510, 2180, 510, 2140, 570, 2130, 640)
    easel.paint(funnel, _IRON)
    easel.paint(slab(2010, 492, 2190, 518, 10), _BRASS)
    easel.paint(union(slab(1760, 570, 1850, 660, 40), slab(1910, 592, 1970, 660, 26)), _BRASS)
    easel.paint(slab(2180, 630, 2244, 684, 16), "#fff0a0")
    firebox = box(left, 704, 2240, 762)
    easel.paint(boiler := without(slab(1640, 630, 2220, 820, 60), firebox), "#38a078", _rivets)
    easel.mark(boiler, box(2070, 600, 2240, 840), _IRON)
    easel.mark(boiler, union(*(box(x, 600, x + 14, 840) for x in (1720, 1880, 2056))), _BRASS)
    easel.paint(
        without(box(left + 20, 580, 1670, 830), slab(left, 630, 1630, 780, 16), firebox), _RED, _rivets
    )
    easel.paint(slab(left - 20, 552, 1700, 590, 16), _IRON)
    easel.paint(corners(2170, 810, 2240, 810, 2350, 914, 2170, 914), _RED, stripes)
    easel.paint(slab(left, 800, 2250, 836, 10), _IRON)
    for x, radius in ((1550, 70), (1710, 70), (1870, 70), (2010, 42), (2110, 42)):
        _wheel(easel, x, radius)
    easel.paint(rod(8, 1550, 876, 1870, 876, 2000, 826), _STEEL)
    easel.backdrop(box(1640, 690, 2216, 770), "#8c3820", brick_light)


def robot() -> Easel:
    """Each team starts on one side of a giant robot, and a Siva is at its controls."""
    easel, paint = Easel((2400, 1300), "factory"), "#ec7c48"
    easel.mirror(True)
    easel.soil(slab(70, 1140, 1300, 1400, 20))
    easel.paint(box(1020, 900, 1120, 1030), _STEEL, planks)
    easel.paint(union(slab(930, 1070, 1150, 1144, 30), slab(1000, 1000, 1140, 1100, 16)), _RED)
    easel.paint(curve(30, 930, 590, 800, 720, 660, 730, 520, 640), _STEEL, stripes)
    easel.paint(oval(740, 712, 42), _BRASS)
    easel.paint(within(hoop(470, 540, 110, 110, 38), box(0, 545, 1200, 700)), _RED)
    easel.paint(slab(990, 310, 1030, 410, 14), _BRASS)
    easel.paint(slab(870, 520, 980, 620, 36), _RED)
    for x, y, colour in (
        (180, 1070, _RED),
        (320, 1070, "#38a098"),
        (250, 1000, _BRASS),
        (600, 1070, "#5c84d8"),
    ):
        easel.paint(slab(x, y, x + 140, y + 72, 4), colour, stripes)
    ledges = (
        (450, 935), (562, 870), (700, 880), (840, 865), (338, 869), (226, 803), (338, 737), (226, 671),
        (338, 605),
    )  # fmt: skip
    for x, y in ledges:
        easel.paint(slab(x - 52, y, x + 52, y + 20, 4), _BRASS, _rivets)
    easel.prop("cone", 830, 1100)
    easel.prop("valve", 125, 1100)
    easel.mirror(False)
    decks = union(slab(900, 770, 1500, 850, 16), slab(1010, 600, 1390, 710, 24), box(1120, 700, 1280, 780))
    easel.paint(box(1130, 470, 1270, 530), _STEEL, planks)
    easel.paint(chest := without(slab(950, 510, 1450, 920, 40), decks), paint, _rivets)
    easel.mark(chest, box(940, 872, 1460, 900), _IRON)
    for index, colour in enumerate((_GLASS, _BRASS, "#8fd86a", _BRASS, _GLASS)):
        easel.paint(oval(1080 + 60 * index, 556, 17), colour)
    easel.paint(union(slab(1156, 796, 1244, 852, 8), slab(1184, 740, 1216, 810, 8)), _IRON, stripes)
    easel.paint(rod(7, 1200, 170, 1200, 100), _STEEL)
    easel.paint(oval(1200, 90, 22), _RED)
    easel.paint(without(slab(1020, 170, 1380, 480, 50), slab(1000, 212, 1400, 280, 20)), paint, _rivets)
    easel.paint(slab(1100, 410, 1300, 454, 14), _WHITE, stripes)
    easel.mirror(True)
    easel.paint(oval(1115, 345, 46), _WHITE)
    easel.paint(oval(1123, 349, 22), "#2c7cbc")
    easel.paint(oval(1115, 341, 7), _WHITE, outlined=False)
    easel.backdrop(box(1030, 200, 1200, 290), _GLASS, sheer=True)
    easel.backdrop(union(*(rod(3, x, y + 10, x, 1140) for x, y in ledges)), "#54506c")
    easel.spawns(
        (320, 960), (530, 1100), (470, 580), (670, 1030), (562, 840), (920, 480), (1060, 820), (226, 770),
        sides=True,
    )  # fmt: skip
    easel.place("shiba", (900, 1100))
    easel.mirror(False)
    heart = union(oval(1178, 636, 24), oval(1222, 636, 24), corners(1157, 648, 1243, 648, 1200, 696))
    easel.backdrop(heart, "#d04860")
    easel.backdrop(without(slab(954, 514, 1446, 916, 40), heart), "#443040", _rivets)
    easel.place("kuro", (1200, 260))
    return easel


def launchpad() -> Easel:
    """Two gantries face each other through the decks of a rocket, whose windows are loopholes."""
    easel = Easel((2200, 1400), "space")
    easel.mirror(True)
    easel.soil(blob(-40, 1600, 40, 1130, 200, 1080, 380, 1230, 700, 1240, 1200, 1240, 1200, 1600))
    easel.rock(box(820, 1220, 1100, 1270))
    fin = blob(
        950, 962, 950, 962, 800, 1010, 790, 1224, 790, 1224, 850, 1224, 850, 1224, 880, 1110, 980, 1090,
        980, 1090,
    )  # fmt: skip
    easel.paint(fin, _RED)
    for level, y in enumerate(range(1160, 430, -72)):
        left = 578 if level % 2 else 480
        easel.paint(slab(left, y, left + 90, y + 18, 4), "#f09038", _rivets)
    for y in (944, 728, 512):
        easel.paint(slab(690, y, 950, y + 20, 4), _STEEL, stripes)
    easel.paint(slab(578, 368, 760, 388, 6), "#f09038", _rivets)
    easel.prop("dish", 720, 300)
    easel.prop("meteorite", 170, 1000)
    easel.mirror(False)
    hull = blob(
        1100, 90, 1100, 90, 1270, 300, 1320, 700, 1240, 1110, 1240, 1110, 960, 1110, 960, 1110, 880, 700,
        930, 300,
    )  # fmt: skip
    decks = union(
        *(union(box(860, y - 56, 1340, y), slab(980, y - 110, 1220, y, 24)) for y in (944, 728, 512))
    )
    easel.paint(corners(1020, 1100, 1180, 1100, 1220, 1170, 980, 1170), _IRON, stripes)
    easel.paint(body := without(hull, decks), _WHITE, _rivets)
    easel.mark(body, oval(1100, 100, 300, 170), _RED)
    checks = (box(x, y, x + 50, y + 44) for y in (990, 1034) for x in range(900 + 50 * (y > 1000), 1300, 100))
    easel.mark(body, union(*checks, box(860, 556, 1340, 584), box(860, 772, 1340, 800)), _RED)
    easel.paint(oval(1100, 332, 48), _STEEL)
    easel.paint(oval(1100, 332, 35), "#48b8e8")
    for y in (944, 512):
        easel.paint(slab(1076, y - 46, 1124, y + 2, 8), "#38a098", crumbs)
    for x, colour, belt in ((260, "#58b8a8", "#a8ecd0"), (1939, "#b07ce0", "#e4c0f8")):
        easel.paint(planet := oval(x, 720, 84), colour)
        easel.mark(planet, union(box(0, 670, 2200, 686), box(0, 756, 2200, 776)), belt)
        easel.paint(slab(x - 160, 712, x + 160, 734, 10), "#f0d0a0")
    easel.mirror(True)
    easel.backdrop(_lattice(496, 652, 388, 1260), "#94502c")
    easel.backdrop(panes := union(*(oval(1030, y - 64, 22) for y in (944, 728, 512))), "#4890b8")
    easel.backdrop(without(within(hull, box(0, 0, 1100, 1400)), panes), "#485478", _rivets)
    easel.spawns(
        (270, 1050), (720, 1180), (525, 990), (780, 920), (615, 780), (385, 690), (780, 490), (610, 330),
        sides=True,
    )  # fmt: skip
    easel.place("shiba", (930, 1190))
    easel.mirror(False)
    easel.place("kuro", (1100, 700))
    return easel
