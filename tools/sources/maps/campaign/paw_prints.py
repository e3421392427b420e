"""The vegetable patch: a run, a climb and a leap, along a trail of prints."""

from sources.maps.easel import Easel
from sources.maps.forms import blob, box, corners, hoop, oval, rod, slab, union, within
from sources.maps.garden_parts import CREAM, GOLD, INK, IRON, LEAF, RED, glaze, leaf, patterned, paw
from sources.maps.mission_parts import on_ground, place, starts

_GROUND, _CLAY, _TIN, _PRINT = 660, "#d9764a", "#8fb4c4", "#5b2a86"
_CARROTS = range(200, 640, 90)


def draw() -> Easel:
    easel = Easel((2400, 860), "meadow", "walled")
    easel.soil(box(0, _GROUND, 2400, 860))
    for x in _CARROTS:
        carrot = blob(x - 26, 668, x + 26, 668, x + 16, 730, x, 790, x, 790, x - 16, 730)
        easel.paint(carrot, "#f58a2e")
        glaze(easel, patterned(carrot, lambda x, y: (y % 22 < 2) & ((x + y) % 40 < 22)), "#b9531a")
    for x in (1700, 2090):
        easel.paint(union(oval(x, 716, 30), leaf(x, 720, x + 6, 790, 8)), "#c2407a")
    _pot(easel, 760, 890, 580)
    _pot(easel, 880, 1050, 500)
    _can(easel)
    _marrow(easel)
    _barrow(easel)
    _boot(easel)
    trail = (
        (825, 625),
        (945, 560),
        (990, 620),
        (1150, 480),
        (1220, 560),
        (1800, 575),
        (1900, 580),
        (2265, 540),
    )
    for x, y in trail:
        glaze(easel, paw(x, y, 15), _PRINT)
    for x in (*range(155, 740, 90), 1360, 1440, 1530, 1620, 2030, 2140):
        easel.paint(paw(x, 700, 14), _PRINT, outlined=False)
    for x in _CARROTS:
        easel.backdrop(union(*(leaf(x, 668, x + dx, 570 + abs(dx), 10) for dx in (-32, 0, 32))), "#5cb04a")
    _beans(easel, 90, 1420, 2080)
    starts(easel, [(110, 600)])
    flags = (660, 0), (1190, 0), (1560, 500), (1860, 0), (2270, 0)
    place(easel, flag=[on_ground(easel, x, y) for x, y in flags])
    return easel


def _pot(easel: Easel, left: int, right: int, top: int) -> None:
    """Upside down."""
    easel.paint(corners(left + 12, top, right - 12, top, right - 4, 664, left + 4, 664), _CLAY)
    easel.paint(slab(left, 640, right, 666, 5), "#e88a58")


def _can(easel: Easel) -> None:
    easel.paint(rod(13, 1270, 620, 1390, 480), _TIN)
    easel.paint(corners(1368, 478, 1398, 436, 1432, 470, 1396, 500), GOLD)
    easel.paint(within(hoop(1100, 540, 56, 84, 14), box(0, 0, 1110, 700)), _TIN)
    body = slab(1096, 424, 1290, 664, 14)
    easel.paint(body, _TIN)
    glaze(easel, union(box(1096, 446, 1290, 454), box(1096, 626, 1290, 634)), "#5d8296")


def _marrow(easel: Easel) -> None:
    easel.paint(rod(7, 1640, 626, 1670, 612), "#8a6a3a")
    marrow = slab(1460, 590, 1650, 668, 38)
    easel.paint(marrow, "#3f8a4c")
    glaze(easel, union(*(leaf(1470, y, 1640, y, 4) for y in (610, 629, 648))), "#c8e68a")


def _barrow(easel: Easel) -> None:
    easel.paint(union(rod(7, 1770, 630, 1960, 610, 2040, 580), rod(7, 1940, 612, 1950, 660)), IRON)
    for x, size in ((1800, 44), (1870, 52), (1930, 38)):
        easel.paint(oval(x, 556, size, 34), "#8fd07a")
        glaze(easel, within(hoop(x + 12, 566, size, 34, 3), oval(x, 556, size - 4, 30)), "#4f9c48")
    easel.paint(corners(1730, 550, 1990, 550, 1950, 616, 1780, 616), RED)
    easel.paint(oval(1770, 630, 34), "#4c4660")
    glaze(easel, oval(1770, 630, 14), CREAM)
    glaze(easel, oval(1770, 630, 4), INK)


def _boot(easel: Easel) -> None:
    easel.paint(union(slab(2210, 496, 2330, 660, 8), slab(2130, 584, 2300, 660, 34)), GOLD)
    easel.paint(slab(2126, 646, 2334, 666, 6), "#4c4660")
    easel.paint(slab(2204, 492, 2336, 512, 6), LEAF)


def _beans(easel: Easel, *places: int) -> None:
    for x in places:
        easel.backdrop(union(rod(3, x - 60, 670, x + 14, 300), rod(3, x + 60, 670, x - 14, 300)), "#9a7448")
        spots = [(x + way * (y - 370) // 5, y + 9 * way, way) for y in range(400, 640, 46) for way in (-1, 1)]
        easel.backdrop(union(*(leaf(a, b, a + 36 * way, b - 20, 11) for a, b, way in spots)), "#3f8a4c")
        easel.backdrop(union(*(oval(a - 8 * way, b + 16, 4) for a, b, way in spots)), RED)
