"""Maps about Sivas."""

from scipy import ndimage

from game.terrain.editing.shapes import Shape
from game.terrain.generator.bricks import brick_light
from sources.maps.easel import Easel, fur, planks
from sources.maps.forms import blob, box, corners, oval, rod, slab, union, within, without

_COAT, _CREAM, _DARK = "#c9a04e", "#f4e6bd", "#4a3038"


def statue() -> Easel:
    """A giant Siva of gilded stone. Its head, back and tail are the high ground, and its belly a roof."""
    easel = Easel((2400, 1200), "desert")
    easel.soil(blob(-60, 1400, 90, 930, 330, 880, 560, 1040, 1800, 1040, 2050, 860, 2320, 930, 2460, 1400))
    easel.rock(box(660, 1000, 1740, 1200), box(600, 1036, 1800, 1200))
    easel.soil(
        blob(200, 680, 500, 660, 520, 720, 360, 810, 220, 740),
        blob(1900, 640, 2220, 650, 2190, 720, 2050, 790, 1900, 700),
    )
    easel.paint(without(oval(1570, 480, 135, 120), oval(1555, 485, 52, 44)), _CREAM, fur)
    easel.paint(without(oval(1562, 484, 105, 92), oval(1555, 485, 52, 44)), _COAT, fur)
    body = union(
        blob(790, 480, 1000, 540, 1150, 590, 1400, 570, 1640, 560, 1660, 840, 1400, 830, 1150, 850, 800, 860),
        *(slab(x, 720, x + 110, 1004, 34) for x in (850, 1500)),
    )
    easel.paint(body, _COAT, fur)
    bib = union(oval(860, 690, 100, 150), oval(1220, 880, 230, 85))
    easel.paint(without(within(bib, body), _rim(body)), _CREAM, fur, outlined=False)
    for x in (825, 1475):
        easel.paint(slab(x, 950, x + 140, 1003, 24), _CREAM)
        easel.paint(union(rod(2, x + 34, 978, x + 34, 998), rod(2, x + 66, 978, x + 66, 998)), _DARK)
    easel.paint(rod(24, 790, 560, 900, 585, 1020, 540), "#2b9aa8")
    easel.paint(oval(870, 630, 30), "#ffd84a")
    _head(easel, 860, 400)
    for x, y in (
        (740, 880),
        (620, 810),
        (720, 740),
        (590, 670),
        (1720, 880),
        (1830, 810),
        (1720, 740),
        (1830, 670),
        (1725, 600),
    ):
        easel.paint(slab(x - 55, y + 50, x + 55, y + 76, 8), "#b98452", planks)
    for name, x, y in (("cactus", 270, 820), ("obelisk", 2130, 810), ("urn", 1180, 900), ("skull", 420, 600)):
        easel.prop(name, x, y)
    for x in (975, 1385):
        easel.backdrop(
            union(slab(x, 760, x + 90, 1004, 30), slab(x - 22, 956, x + 90, 1004, 22)), "#b08850", fur
        )
    easel.place("shiba", (1300, 960), (380, 900), (2020, 900), (2060, 620))
    easel.place("kuro", (1280, 520))
    return easel


def _rim(form: Shape) -> Shape:
    """The pixels that a shape's outline covers."""
    return form._replace(mask=form.mask & ~ndimage.binary_erosion(form.mask, iterations=3))


def _head(easel: Easel, x: int, y: int) -> None:
    for way in (-1, 1):
        ear = (x + way * 50, y - 110, x + way * 140, y - 250, x + way * 150, y - 250, x + way * 185, y - 40)
        easel.paint(blob(*ear, x + way * 90, y - 20), _COAT)
        easel.paint(blob(x + way * 90, y - 120, x + way * 140, y - 225, x + way * 160, y - 90), _CREAM)
    head = oval(x, y, 205, 160)
    easel.paint(head, _COAT, fur)
    cheeks = union(oval(x - 115, y + 85, 105, 75), oval(x + 115, y + 85, 105, 75), oval(x, y + 70, 70, 95))
    easel.paint(without(within(cheeks, head), _rim(head)), _CREAM, outlined=False)
    for way in (-1, 1):
        easel.paint(oval(x + way * 80, y - 15, 19, 23), _DARK)
        easel.paint(oval(x + way * 80 - 6, y - 24, 6), "#ffffff", outlined=False)
        easel.paint(oval(x + way * 72, y - 68, 22, 13), _CREAM, outlined=False)
    easel.paint(slab(x - 22, y + 80, x + 22, y + 135, 20), "#d9605c")
    for way in (-1, 1):
        easel.paint(
            rod(3.5, x, y + 50, x, y + 74, x + way * 26, y + 90, x + way * 52, y + 84, x + way * 68, y + 66),
            _DARK,
        )
    easel.paint(blob(x - 42, y + 15, x + 42, y + 15, x + 14, y + 62, x - 14, y + 62), _DARK)


def pound() -> Easel:
    """Sivas are penned between the teams. Whoever breaks the far wall lets them out at the enemy."""
    easel = Easel((2400, 1000), "night")
    easel.mirror(True)
    easel.soil(slab(50, 800, 1300, 1100, 40))
    easel.air(rod(30, 30, 880, 620, 880))
    easel.rock(box(880, 800, 1200, 832))
    _tenement(easel, 130, 4, "#a8554e")
    _tenement(easel, 490, 2, "#4f8590")
    pen = union(box(900, 560, 928, 802), box(900, 670, 1110, 692))
    easel.paint(pen, "#b9b1a4", brick_light)
    easel.mirror(False)
    easel.paint(corners(860, 572, 1060, 470, 1340, 470, 1540, 572), "#c2474d", planks)
    bone = union(slab(1120, 505, 1280, 535, 6), *(oval(x, y, 19) for x in (1120, 1280) for y in (506, 534)))
    easel.paint(bone, "#fff3dc")
    easel.prop("kennel", 1200, 720)
    easel.mirror(True)
    easel.prop("lamp", 845, 600)
    easel.prop("dustbin", 85, 700)
    easel.backdrop(union(*(box(x, 572, x + 5, 800) for x in range(940, 1200, 22))), "#aab4d0", sheer=True)
    easel.place("shiba", (980, 780), (1090, 780))
    easel.place("kuro", (1010, 650))
    easel.spawns(
        *((250, 790 - 100 * floor) for floor in range(5)), (610, 790), (610, 690), (610, 590), sides=True
    )
    return easel


def _tenement(easel: Easel, left: int, floors: int, colour: str) -> None:
    """Rooms that open on a fire escape, which faces the enemy."""
    right, roof = left + 240, 800 - 100 * floors
    levels = range(800, roof, -100)
    rooms = (union(box(left + 26, y - 76, right - 26, y), box(right - 26, y - 50, right, y)) for y in levels)
    shell = union(box(left, roof, right, 812), box(left - 8, roof - 22, left + 26, roof + 12))
    easel.paint(without(shell, *rooms), colour, brick_light)
    for y in levels:
        easel.paint(slab(right + 28, y - 50, right + 76, y - 38, 4), "#8f9bb8")
    panes = union(
        *(
            box(x, y - 62, x + 15, y - 26)
            for x in (left + 50, left + 68, left + 156, left + 174)
            for y in levels
        )
    )
    easel.backdrop(without(box(left, roof, right, 800), panes), "#3c3050", brick_light)
    easel.backdrop(panes, "#a8905c")
    easel.backdrop(box(right + 50, roof + 56, right + 55, 800), "#8f9bb8")
