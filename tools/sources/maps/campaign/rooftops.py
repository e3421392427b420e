"""A street of roofs under the Baron's airship, whose three ladders show where his butlers will land."""

from game.terrain.generator.bricks import brick_light
from sources.maps.easel import Easel, planks
from sources.maps.fittings import BRASS, CREAM, IRON, RED, lattice, shingles, top_hat, wall
from sources.maps.forms import box, corners, oval, rod, slab, union, within
from sources.maps.garden_parts import around, boards
from sources.maps.mission_parts import starts

_HOUSES = (  # left, right, the height of the eaves, and the colour
    (40, 330, 620, "#a85a4a"),
    (330, 660, 670, "#5f7f9a"),
    (660, 960, 640, "#b58a5a"),
    (960, 1240, 690, "#7a5a8a"),
    (1290, 1560, 650, "#5a8a78"),
    (1560, 1780, 600, "#a85a4a"),
)
_LADDERS = (900, 1080, 1400)


def draw() -> Easel:
    easel = Easel((1820, 1000), "night")
    for left, right, eaves, colour in _HOUSES:
        _house(easel, left, right, eaves, colour)
    easel.paint(slab(1216, 648, 1310, 662, 3), "#d6a565", planks)
    for x, foot in ((90, 590), (380, 640), (1190, 660), (1520, 620)):
        easel.paint(
            union(box(x - 16, foot - 40, x + 16, foot + 6), box(x - 21, foot - 46, x + 21, foot - 34)),
            "#c9705a",
            brick_light,
        )
    easel.paint(box(1690, 420, 1770, 574), CREAM, brick_light)
    easel.paint(corners(1676, 424, 1730, 320, 1784, 424), "#3fa69a", shingles)
    easel.paint(oval(1730, 470, 30), "#fff0a0")
    marks = (oval(*spot, 2) for spot in around(1730, 470, 22, 12))
    easel.paint(union(rod(2, 1730, 452, 1730, 470, 1722, 456), *marks), "#3a1f2b", outlined=False)
    easel.paint(slab(196, 440, 286, 520, 8), "#a8703f", boards)
    easel.paint(corners(186, 444, 241, 406, 296, 444), IRON)
    wall(easel, lattice(214, 516, 268, 600), IRON)
    _airship(easel)
    starts(easel, [(720, 500), (550, 500)], [(430, 500), (170, 500)], [(1350, 500), (1620, 500), (1470, 500)])
    return easel


def _house(easel: Easel, left: int, right: int, eaves: int, colour: str) -> None:
    easel.paint(box(left, eaves, right, 1000), colour, brick_light)
    easel.paint(
        corners(left - 8, eaves + 14, left + 24, eaves - 30, right - 24, eaves - 30, right + 8, eaves + 14),
        "#5c5878",
        shingles,
    )
    count = (right - left) // 70
    for x in (left + (right - left) * (2 * step + 1) // (2 * count) for step in range(count)):
        for y in range(eaves + 44, 910, 84):
            easel.paint(
                slab(x - 16, y, x + 16, y + 48, 6), "#ffe27a" if (x * 7 + y * 3) % 5 < 3 else "#3d4570"
            )


def _airship(easel: Easel) -> None:
    hull = oval(1120, 230, 400, 110)
    wall(easel, corners(800, 230, 670, 130, 700, 230, 670, 330), "#a8485a")
    wall(easel, hull, "#8a62b0")
    wall(easel, oval(1120, 230, 400, 72), "#9c76c2")
    wall(easel, oval(1120, 230, 400, 26), "#ae8ad2")
    wall(easel, within(box(1470, 100, 1530, 360), hull), "#c9a04e")
    wall(easel, oval(1120, 226, 58), BRASS)
    wall(easel, top_hat(1120, 256, 60), "#3d3550")
    wall(easel, box(1098, 234, 1143, 245), RED)
    wall(
        easel,
        union(*(rod(2, x, 320, x + lean, 370) for x, lean in ((900, -40), (1020, 0), (1220, 0), (1340, 40)))),
        "#c9b8a0",
    )
    wall(easel, slab(790, 362, 1450, 406, 20), "#7a5238", planks)
    wall(easel, union(*(oval(x, 382, 8) for x in range(850, 1420, 60))), "#f5d878")
    for x in _LADDERS:
        foot = easel.ground_under(x, 320) - 70
        rungs = (rod(1.5, x - 10, y, x + 10, y) for y in range(420, foot, 18))
        wall(
            easel,
            union(rod(1.5, x - 10, 404, x - 10, foot), rod(1.5, x + 10, 404, x + 10, foot), *rungs),
            "#c9b8a0",
        )
