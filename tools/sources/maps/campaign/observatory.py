"""Three sealed domes that no meteor can crack, and nowhere else to hide."""

from game.terrain.editing.shapes import Shape
from sources.maps.easel import Easel
from sources.maps.fittings import BRASS, CREAM, IRON, lattice, plates, trademark, wall
from sources.maps.forms import blob, box, corners, oval, rod, slab, union, within, without
from sources.maps.garden_parts import hard
from sources.maps.mission_parts import starts

_DOMES = ((190, 560, 116), (900, 470, 150), (1500, 580, 116))  # the middle of the floor, and the radius


def draw() -> Easel:
    easel = Easel((1700, 900), "space")
    easel.soil(
        blob(
            0, 1100, 40, 590, 320, 590, 400, 620, 660, 610, 740, 490, 1080, 490, 1170, 600, 1300, 630,
            1390, 600, 1660, 600, 1700, 1100,
        )
    )  # fmt: skip
    for start, end, half, colour in (
        (0, 90, 20, BRASS),
        (90, 170, 28, "#4f86b0"),
        (170, 250, 36, "#4f86b0"),
        (250, 268, 43, BRASS),
    ):
        hard(easel, _tube(start, end, half), colour)
    for x, floor, radius in _DOMES:
        _dome(easel, x, floor, radius)
    trademark(easel, 900, 496, 20)
    for x, floor, radius in _DOMES:
        wall(easel, within(oval(x, floor - 30, radius - 20), box(0, 0, 1700, floor)), "#2c3866")
        wall(easel, box(x - radius + 20, floor - 32, x + radius - 20, floor), "#46528a", plates)
        stars = ((-5, -5), (-2, -7), (1, -6), (3, -4), (5, -6))
        chart = [(x + dx * radius // 11, floor - 20 + dy * radius // 11) for dx, dy in stars]
        wall(
            easel,
            union(rod(1, *(n for spot in chart for n in spot)), *(oval(*spot, 3) for spot in chart)),
            "#c9c890",
        )
    wall(
        easel,
        union(_tube(-110, 0, 14), _tube(-136, -110, 7), rod(3, 904, 470, 930, 380, 956, 470)),
        "#a8884a",
    )
    wall(easel, lattice(1240, 440, 1264, 630), IRON)
    wall(easel, without(oval(1252, 410, 52), oval(1232, 384, 54)), "#aab2c8")
    wall(easel, union(rod(2, 1262, 430, 1226, 380), oval(1226, 380, 6)), "#e06a6a")
    starts(easel, [(520, 400), (560, 400), (480, 400)], [(860, 450), (190, 540), (1500, 560)])
    return easel


def _tube(start: int, end: int, half: int) -> Shape:
    """A length of the telescope, measured from where it leaves the great dome."""
    ends = ((start, -half), (end, -half), (end, half), (start, half))
    return corners(
        *(
            n
            for along, aside in ends
            for n in (990 + (4 * along + 3 * aside) // 5, 346 + (4 * aside - 3 * along) // 5)
        )
    )


def _dome(easel: Easel, x: int, floor: int, radius: int) -> None:
    def shell(size: int) -> Shape:
        cap = within(oval(x, floor - 30, size), box(0, 0, 1700, floor - 28))
        return union(cap, box(x - size, floor - 30, x + size + 1, floor))

    room = shell(radius - 22)
    whole = without(shell(radius), room)
    easel.air(room)
    easel.rock(whole, slab(x - radius - 12, floor, x + radius + 12, floor + 54, 8))
    easel.paint(whole, CREAM, plates)
