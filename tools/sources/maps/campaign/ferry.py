"""A paddle steamer, boarded by pirates over a gangplank."""

from sources.maps.easel import Easel, planks, stripes
from sources.maps.forms import box, corners, hoop, oval, rod, slab, union, within, without
from sources.maps.garden_parts import CREAM, GOLD, INK, RED, WOOD, around, bone, glaze, hard, in_front
from sources.maps.mission_parts import place, starts

_DECK, _GLASS, _NAVY, _TAR = 640, "#8fd0ec", "#35558f", "#7a5648"


def draw() -> Easel:
    easel = Easel((1900, 860), "meadow")
    _steamer(easel)
    _raider(easel)
    hard(easel, slab(900, _DECK - 2, 1110, _DECK + 14, 5), WOOD, planks)
    puffs = ((400, 290, 22), (360, 250, 30), (300, 216, 38), (220, 196, 44))
    easel.backdrop(union(*(oval(*puff) for puff in puffs)), "#ffffff", sheer=True)
    rails = (rod(2, x, 612, x, _DECK) for x in (*range(110, 200, 28), *range(700, 930, 28)))
    easel.backdrop(union(*rails, rod(2, 110, 612, 200, 612), rod(2, 700, 612, 924, 612)), CREAM)
    easel.backdrop(rod(1.5, 440, 350, 930, 610), INK, sheer=True)
    for index, colour in enumerate((RED, GOLD, "#45b8f0")):
        spots = [(x, 350 + (x - 440) * 260 // 490) for x in range(480 + 36 * index, 890, 108)]
        easel.backdrop(union(*(corners(x, y, x + 24, y + 13, x + 6, y + 36) for x, y in spots)), colour)
    easel.backdrop(rod(8, 1400, _DECK, 1400, 190), "#6b4330")
    sail = without(slab(1280, 300, 1520, 540, 6), oval(1400, 570, 130, 64), oval(1250, 420, 50, 130))
    in_front(easel, sail, "#4a3f5c", stripes)
    in_front(
        easel,
        union(slab(1374, 340, 1434, 410, 4), slab(1354, 402, 1454, 416, 6), bone(1360, 1448, 450, 7)),
        CREAM,
    )
    easel.backdrop(corners(1400, 190, 1480, 208, 1400, 230), RED)
    starts(
        easel,
        [(300, 500), (860, 600)],
        [(560, 420), (770, 600)],
        [(1650, 500), (1170, 600), (1330, 600), (1500, 600)],
    )
    place(easel, barrel=[(1250, 600)])
    return easel


def _steamer(easel: Easel) -> None:
    funnel = corners(400, 330, 456, 330, 470, 540, 414, 540)
    easel.paint(funnel, RED)
    glaze(easel, within(box(380, 330, 480, 362), funnel), "#4c4660")
    glaze(easel, within(box(380, 384, 480, 402), funnel), CREAM)
    easel.paint(slab(500, 470, 630, 550, 6), CREAM)
    easel.paint(slab(488, 458, 642, 476, 6), _NAVY)
    glaze(easel, union(*(slab(x, 488, x + 28, 520, 4) for x in (514, 551, 588))), _GLASS)
    easel.paint(slab(200, 548, 700, _DECK + 4, 6), CREAM)
    easel.paint(slab(186, 536, 714, 556, 6), _NAVY)
    glaze(easel, union(*(slab(x, 574, x + 32, 610, 8) for x in range(222, 680, 53))), _GLASS)
    hull = corners(90, _DECK, 950, _DECK, 880, 860, 150, 860)
    easel.paint(hull, _NAVY, planks)
    glaze(easel, within(box(0, 770, 1000, 860), hull), RED)
    glaze(easel, within(box(0, _DECK, 1000, 662), hull), CREAM)
    for x in (190, 270, 640, 720, 800):
        easel.paint(oval(x, 712, 17), GOLD)
        glaze(easel, oval(x, 712, 10), _GLASS)
    easel.paint(oval(450, 730, 112), "#8a3a38")
    spokes = (rod(5, 450, 730, *tip) for tip in around(450, 730, 102, 12))
    glaze(easel, union(hoop(450, 730, 109, 109, 14), hoop(450, 730, 64, 64, 8), *spokes), "#f2685e")
    easel.paint(oval(450, 730, 20), GOLD)


def _raider(easel: Easel) -> None:
    hull = corners(1060, _DECK, 1600, _DECK, 1600, 560, 1820, 560, 1760, 860, 1160, 860)
    easel.paint(hull, _TAR, planks)
    glaze(easel, within(box(1000, 668, 1900, 680), hull), GOLD)
    easel.paint(slab(1588, 546, 1832, 566, 6), GOLD)
    glaze(easel, union(*(slab(x, 590, x + 34, 636, 12) for x in (1630, 1686, 1742))), "#ffb85a")
    for x in range(1220, 1700, 110):
        easel.paint(slab(x - 20, 706, x + 20, 746, 4), RED)
        glaze(easel, oval(x, 726, 11), INK)
