"""The salesmen camp upwind, farther off than a shell can fly into the gale."""

from sources.maps.easel import Easel, fur
from sources.maps.fittings import BRASS, CREAM, PLUM, RED, packing_case, strata, striped, trademark, wall
from sources.maps.forms import blob, box, corners, oval, rod, slab, union, without
from sources.maps.mission_parts import place, props, starts

_HIDE, _LEAF = "#d9a05b", "#4fa354"


def draw() -> Easel:
    easel = Easel((2000, 860), "desert")
    easel.soil(
        blob(-20, 1100, 30, 640, 200, 540, 360, 560, 470, 650, 560, 690, 600, 1100),
        blob(
            660, 1100, 700, 720, 800, 660, 1020, 650, 1130, 730, 1230, 690, 1950, 690, 1950, 690, 2010, 1100
        ),
    )
    _palm(easel, 110, 610, 250)
    _buried_siva(easel, 880, 690)
    _camel(easel, 1500, 694)
    tent = corners(1730, 694, 1750, 610, 1840, 540, 1930, 610, 1950, 694)
    door = blob(1796, 720, 1800, 620, 1840, 600, 1880, 620, 1884, 720)
    striped(easel, without(tent, door), (CREAM, PLUM), 22)
    trademark(easel, 1840, 580, 19)
    packing_case(easel, 1684, 692, 44)
    props(easel, cactus=[(745, 0)], urn=[(1120, 0)])
    wall(easel, door, "#40284a")
    for x, foot in ((1840, 545), (1230, 700), (520, 680)):
        wall(easel, rod(2, x, foot, x, foot - 110), "#6b4330")
        wall(easel, corners(x, foot - 110, x - 84, foot - 96, x, foot - 82), RED)
    starts(easel, [(330, 400), (230, 450), (430, 500)], [(1470, 400), (1280, 660), (880, 400), (1706, 600)])
    place(easel, barrel=[(1330, 660), (1650, 670), (1180, 660), (1770, 500)])
    return easel


def _palm(easel: Easel, x: int, foot: int, height: int) -> None:
    """It has given up arguing with the wind."""
    top = foot - height
    easel.paint(rod(11, x + 30, foot, x + 34, foot - 90, x + 26, top + 70, x, top), "#9a6a42", strata)
    for dx, dy in ((-100, 50), (-106, -6), (-76, -62), (-10, -78), (56, -44)):
        middle = x + dx // 2 + dy // 4, top + dy // 2 - 26
        easel.paint(
            blob(
                x + 8, top + 8, *middle, x + dx, top + dy, x + dx, top + dy, x + dx // 2, top + dy // 2 + 14
            ),
            _LEAF,
        )
    easel.paint(union(oval(x + 2, top + 14, 11), oval(x + 18, top + 8, 10)), "#6b4330")


def _buried_siva(easel: Easel, x: int, foot: int) -> None:
    """All that the sand has left of a monument."""
    stone, top = "#e0b070", foot - 150
    for way in (-1, 1):
        easel.paint(
            corners(x + way * 22, top + 20, x + way * 66, top - 48, x + way * 84, top + 50), stone, strata
        )
    easel.paint(oval(x, foot - 70, 92, 80), stone, strata)
    easel.paint(oval(x, foot - 36, 50, 36), "#f5dcae")
    eyes = (rod(3, x + way * 26, top + 68, x + way * 38, top + 74, x + way * 50, top + 68) for way in (-1, 1))
    mouth = rod(2, x - 22, foot - 28, x - 10, foot - 22, x, foot - 34, x + 10, foot - 22, x + 22, foot - 28)
    easel.paint(
        union(*eyes, oval(x, foot - 50, 14, 9), rod(2, x, foot - 50, x, foot - 34), mouth),
        "#6b4330",
        outlined=False,
    )


def _camel(easel: Easel, x: int, foot: int) -> None:
    back = foot - 190
    for leg, colour in ((-46, "#b9823f"), (104, "#b9823f"), (-76, _HIDE), (74, _HIDE)):
        shank = rod(10, x + leg, back + 60, x + leg - 5, foot - 55, x + leg, foot - 8)
        easel.paint(
            union(shank, oval(x + leg - 5, foot - 55, 13), oval(x + leg - 6, foot - 6, 19, 10)), colour
        )
    easel.paint(rod(6, x + 118, back + 20, x + 142, back + 50, x + 138, back + 96), "#b9823f")
    neck = rod(22, x - 90, back + 44, x - 146, back + 30, x - 166, back - 20, x - 168, back - 66)
    head = union(
        oval(x - 180, back - 78, 36, 25), oval(x - 216, back - 70, 26, 18), oval(x - 152, back - 102, 8, 14)
    )
    easel.paint(
        union(oval(x + 10, back + 36, 118, 58), oval(x + 60, back - 4, 46, 54), neck, head), _HIDE, fur
    )
    easel.paint(
        union(oval(x - 188, back - 84, 4), rod(2, x - 236, back - 64, x - 208, back - 62)),
        "#3a1f2b",
        outlined=False,
    )
    easel.paint(slab(x - 74, back - 26, x + 18, back + 66, 10), PLUM)
    easel.paint(box(x - 74, back + 54, x + 18, back + 68), BRASS)
    trademark(easel, x - 28, back + 16, 26)
