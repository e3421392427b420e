"""Maps of things that somebody built."""

from game.terrain.generator.bricks import brick_light
from sources.maps.easel import Easel, crumbs, planks, stripes
from sources.maps.forms import blob, box, corners, oval, rod, slab, union, without

_OAK, _TAR, _GOLD, _IRON = "#a8703f", "#6b4330", "#f0c04a", "#565a70"


def bridge() -> Easel:
    """The only road between two cliffs is a plank deck that anyone can cut."""
    easel = Easel((2600, 1100), "meadow")
    easel.mirror(True)
    easel.soil(
        blob(
            -40, 1400, 60, 520, 170, 420, 360, 470, 480, 566, 780, 556, 850, 600, 720, 720, 700, 860,
            900, 900, 860, 1400,
        )
    )  # fmt: skip
    easel.air(rod(36, 760, 800, 560, 810, 420, 770), oval(380, 750, 120, 62))
    easel.paint(rod(9, 690, 700, 960, 582), _TAR)
    easel.paint(without(box(690, 250, 760, 572), box(680, 500, 770, 560)), "#c9564a", brick_light)
    easel.paint(slab(655, 228, 795, 256, 8), "#efe0c4")
    easel.paint(slab(1040, 520, 1084, 561, 4), "#d6a565", planks)
    easel.prop("oak", 190, 100)
    easel.prop("mushroom", 330, 760)
    cable = [(x, 500 - (1300 - x) ** 2 // 1190) for x in range(760, 1301, 45)]
    hangers = (rod(1.5, x, y, x, 560) for x, y in cable[1:])
    easel.backdrop(
        union(rod(4, 470, 550, 690, 256, *(n for spot in cable for n in spot)), *hangers),
        "#3a1f2b",
        sheer=True,
    )
    easel.backdrop(box(690, 500, 760, 560), "#7a3630", brick_light)
    easel.spawns(
        (280, 300), (420, 300), (600, 400), (725, 200), (430, 770), (590, 810), (900, 540), (1170, 540),
        sides=True,
    )  # fmt: skip
    easel.mirror(False)
    easel.paint(box(680, 558, 1920, 588), _OAK, planks)
    easel.soil(blob(1080, 1300, 1130, 930, 1300, 900, 1470, 930, 1520, 1300))
    easel.prop("kennel", 1300, 800)
    easel.place("shiba", (1220, 850), (1380, 850), (760, 830), (1839, 830))
    easel.place("kuro", (1300, 540))
    return easel


def galleon() -> Easel:
    """Decks below and yards aloft, over a thin hull. Whoever digs down finds the sea."""
    easel = Easel((2400, 1200), "meadow")
    for x, top in ((760, 330), (1220, 170), (1660, 330)):
        _mast(easel, x, top)
    easel.paint(rod(11, 1980, 770, 2280, 680), _TAR)
    hull = union(
        blob(
            250, 700, 250, 700, 330, 1100, 520, 1230, 1800, 1230, 1980, 1040, 2110, 760, 2110, 760,
            1800, 850, 600, 850,
        ),
        box(250, 680, 580, 860),
        box(560, 820, 1860, 900),
        corners(1820, 760, 2110, 760, 2040, 900, 1820, 900),
    )  # fmt: skip
    rooms = union(
        slab(300, 720, 620, 820, 10),
        slab(400, 858, 1900, 950, 14),
        slab(500, 984, 1130, 1080, 14),
        slab(1190, 984, 1800, 1080, 14),
        *(box(x, 815, x + 64, 870) for x in (930, 1440)),
        *(box(x, 940, x + 64, 1000) for x in (640, 1640)),
    )
    easel.paint(without(hull, rooms), _OAK, planks)
    for left, y, right in ((235, 668, 595), (1810, 750, 2120), (400, 1100, 1900)):
        easel.paint(slab(left, y, right, y + 18, 8), _GOLD)
    for x, floor in ((962, 950), (1472, 950), (672, 1080), (1672, 1080), (1790, 820), (1280, 1080)):
        easel.paint(slab(x - 22, floor - 50, x + 22, floor + 2, 12), "#cf9a58", stripes)
        easel.paint(union(*(box(x - 23, floor - up, x + 23, floor - up + 7) for up in (40, 16))), _IRON)
    easel.paint(slab(595, 746, 690, 762, 5), _TAR)
    for x in (1080, 1330):
        easel.paint(rod(13, x - 26, 796, x + 34, 782), _IRON)
        easel.paint(oval(x - 8, 806, 16), _TAR)
    easel.paint(blob(860, 1082, 860, 1082, 930, 1010, 1000, 1082, 1000, 1082), _GOLD, crumbs)
    easel.paint(
        blob(
            1228, 70, 1228, 70, 1310, 56, 1380, 84, 1380, 84, 1360, 116, 1380, 150, 1380, 150, 1300,
            128, 1228, 140, 1228, 140,
        ),
        "#3d3550",
    )  # fmt: skip
    easel.paint(
        union(rod(5, 1272, 102, 1322, 102), *(oval(x, y, 8) for x in (1270, 1324) for y in (96, 108))),
        "#fff3dc",
    )
    easel.backdrop(without(hull, box(580, 0, 1820, 820)), "#46302a", planks)
    easel.backdrop(rod(2, 260, 670, 760, 330, 1220, 170, 1660, 330, 2270, 680), "#3a1f2b", sheer=True)
    easel.place("kuro", (400, 800))
    easel.place("shiba", (1050, 1060), (880, 780), (1640, 780), (1380, 900))
    return easel


def _mast(easel: Easel, x: int, top: int) -> None:
    """Sails are scenery, so that shots and worms pass from yard to yard."""
    easel.paint(box(x - 12, top - 100 * (top < 200), x + 12, 764), _TAR)
    easel.paint(slab(x - 70, top, x + 70, top + 26, 8), _OAK, planks)
    for y in range(top + 110, 700, 160):
        half = 110 + (y - top) // 6
        easel.paint(rod(10, x - half, y, x + half, y), _OAK)
        left, right, foot = x - half + 10, x + half - 10, y + 125
        sail = blob(
            left, y, left, y, right, y, right, y, right + 24, y + 60, right, foot, right, foot, x,
            foot - 34, left, foot, left, foot, left + 20, y + 60,
        )  # fmt: skip
        easel.backdrop(sail, "#fffaf0", stripes, sheer=True)
    easel.backdrop(box(x - 12, 760, x + 12, 1080), _TAR)


def cake() -> Easel:
    """Three soft tiers with tunnels in each: all can be eaten away but the plate."""
    easel = Easel((2200, 1100), "candy")
    easel.rock(slab(90, 960, 2110, 1000, 18), corners(860, 1100, 960, 990, 1240, 990, 1340, 1100))
    for left, top, bottom, sponge in (
        (330, 760, 962, "#7d4a32"),
        (570, 570, 762, "#e8c878"),
        (810, 390, 572, "#a33f4a"),
    ):
        _tier(easel, left, top, bottom, sponge)
    easel.mirror(True)
    for x, floor in ((270, 960), (520, 760), (760, 570)):
        for step, (reach, colour) in enumerate(((0, "#8fd86a"), (28, "#b79af0"))):
            y = floor - 62 * step
            easel.paint(slab(x - 50 + reach, y - 64, x + 62, y + 2, 24), colour, crumbs)
    for x, colour in ((900, "#45b8f0"), (1020, "#8fd86a")):
        easel.paint(slab(x - 11, 290, x + 11, 392, 4), colour, planks)
        easel.paint(blob(x, 236, x, 236, x + 22, 284, x, 300, x - 22, 284), "#ffd84a")
    easel.prop("lollipop", 150, 800)
    easel.mirror(False)
    easel.paint(rod(4, 1100, 340, 1108, 300, 1126, 284), "#4f9c48")
    easel.paint(oval(1100, 360, 34), "#e03a48")
    return easel


def _tier(easel: Easel, left: int, top: int, bottom: int, sponge: str) -> None:
    right, middle = 2200 - left, top + 125
    hollows = [
        slab(left + 150, middle - 34, 1040, middle + 40, 30),
        slab(1160, middle - 34, right - 150, middle + 40, 30),
    ]
    shafts = [
        rod(26, edge + way * 100, top - 10, edge + way * 200, middle + 12)
        for edge, way in ((left, 1), (right, -1))
    ]
    whole = slab(left, top, right, bottom, 14)
    easel.paint(without(whole, *hollows, *shafts), sponge, crumbs)
    easel.paint(without(box(left, middle - 6, right, middle + 16), *hollows, *shafts), "#fff3dc")
    drips = (rod(15, x, top + 20, x, top + 32 + x * 7 % 31) for x in range(left + 12, right, 44))
    easel.paint(without(union(slab(left - 6, top - 2, right + 6, top + 36, 16), *drips), *shafts), "#d8fbea")
    easel.backdrop(whole, "#38202c", crumbs)


def spire() -> Easel:
    """A tower with a core of rock parts the teams. Shots go over it or through its three slots."""
    easel = Easel((2000, 1400), "snow")
    easel.mirror(True)
    easel.soil(blob(-40, 1600, 50, 1080, 230, 1020, 400, 1130, 560, 1200, 800, 1190, 1200, 1190, 1200, 1600))
    easel.soil(
        blob(150, 740, 470, 730, 460, 800, 320, 890, 170, 810),
        blob(330, 440, 590, 440, 570, 500, 460, 570, 340, 500),
    )
    slots = [box(800, y - 62, 1200, y) for y in (1050, 770, 490)]
    easel.paint(without(box(870, 320, 1000, 1210), *slots), "#c7806a", brick_light)
    for level, y in enumerate(range(1120, 340, -70)):
        # Near and far ledges by turns make a stair, each a backflip above the last.
        left, right = (790, 872) if level % 2 else (670, 760)
        easel.paint(slab(left, y, right, y + 18, 5), _OAK, planks)
        easel.backdrop(rod(4, left + 20, y + 12, 872, y + 66), _TAR)
    crown = union(box(820, 296, 1000, 336), box(820, 266, 852, 300), box(892, 272, 920, 300))
    easel.paint(crown, "#e3d3bd", brick_light)
    core = without(box(936, 280, 1064, 1400), *slots)
    easel.air(core)
    easel.rock(core)
    easel.prop("fir", 220, 920)
    easel.prop("snowman", 250, 600)
    easel.prop("crystal", 400, 300)
    easel.backdrop(box(870, 320, 1000, 1200), "#5c3a38", brick_light)
    easel.spawns(
        (140, 950), (560, 1100), (810, 1170), (380, 650), (500, 380), (715, 960), (715, 680),
        (830, 475), sides=True,
    )  # fmt: skip
    easel.place("shiba", (390, 1060))
    easel.mirror(False)
    easel.place("kuro", (1000, 750), (1000, 240))
    return easel
