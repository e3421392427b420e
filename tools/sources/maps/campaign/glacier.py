"""A race over a glacier, down a crevasse, and home by a cave, past a mammoth in the ice."""

import numpy as np

from sources.maps.easel import Easel, Pixels
from sources.maps.forms import blob, box, corners, oval, rod, slab, union, within, without
from sources.maps.garden_parts import CREAM, INK, glaze, hard, leaf, patterned
from sources.maps.mission_parts import place, props, starts


def _facets(x: Pixels, y: Pixels) -> Pixels:
    return np.asarray(100 - ((x + y // 2) // 110 * 7 + (x - y * 2) // 190 * 3) % 4 * 3)


def draw() -> Easel:
    easel = Easel((2200, 1150), "snow")
    easel.soil(blob(-20, 1400, 20, 900, 160, 900, 420, 910, 560, 1040, 600, 1400))
    mass = corners(
        480, 1150, 520, 660, 600, 620, 680, 470, 800, 500, 940, 300, 1060, 440, 1200, 470, 1330, 350,
        1440, 430, 1560, 440, 1900, 400, 2010, 300, 2130, 480, 2180, 1150,
    )  # fmt: skip
    cave = union(
        rod(95, 1700, 380, 1720, 600, 1820, 800),
        rod(100, 1820, 820, 1560, 930, 1250, 950),
        rod(92, 1250, 950, 1000, 900, 780, 820, 470, 850),
    )
    icicles = (
        corners(x - 16, top - 30, x + 16, top - 30, x, top + 34)
        for x, top in ((640, 742), (900, 766), (1130, 834), (1400, 842), (1500, 836))
    )
    ice = without(mass, without(cave, *icicles))
    hard(easel, ice, "#a6dcf2", _facets)
    lowered = mass._replace(top=mass.top + 60)
    snowline = patterned(mass, lambda x, y: y < 450 + np.abs(x % 90 - 45) * 3 // 4)
    glaze(easel, union(without(mass, lowered), snowline), "#ffffff")
    for x, y in ((640, 700), (860, 560), (1520, 600), (1960, 560), (2040, 820), (900, 1040), (1700, 1040)):
        glaze(
            easel,
            union(leaf(x, y, x + 70, y - 50, 4), leaf(x + 30, y + 4, x + 76, y - 28, 3)),
            "#ffffff",
            0.8,
        )
    _mammoth(easel, 1240, 660)
    for x, y in ((720, 1010), (2030, 640), (1980, 1000), (760, 620)):
        fish = union(oval(x, y, 28, 13), corners(x + 20, y, x + 46, y - 15, x + 46, y + 15))
        glaze(easel, fish, "#f58a6e", 0.6)
        glaze(easel, oval(x - 16, y - 3, 3), INK, 0.7)
    props(easel, fir=[(70, 0)])
    easel.backdrop(within(cave, mass), "#4f86b8", _facets)
    easel.backdrop(union(rod(3, 170, 910, 170, 760), rod(3, 370, 910, 370, 760)), CREAM)
    easel.backdrop(box(170, 760, 370, 796), "#ffffff")
    easel.backdrop(patterned(box(170, 760, 370, 796), lambda x, y: (x // 12 + (y - 760) // 12) % 2 == 0), INK)
    starts(easel, [(240, 860)], [(310, 860)])
    place(easel, flag=[(640, 420), (1150, 320), (1700, 440), (1760, 840), (1020, 905), (280, 850)])
    return easel


def _mammoth(easel: Easel, x: int, y: int) -> None:
    legs = (slab(x + dx, y, x + dx + 40, y + 126, 12) for dx in (-70, -22, 50, 98))
    trunk = rod(15, x - 150, y - 30, x - 178, y + 30, x - 176, y + 84, x - 200, y + 100)
    shag = [leaf(x + dx, y, x + dx + 6, y + 104 - abs(dx - 30) // 5, 14) for dx in range(-90, 150, 20)]
    shag += [leaf(x - 110, y - 80, x - 110 + dx, y - 134, 9) for dx in (-24, 0, 22)]
    body = union(oval(x + 26, y - 6, 130, 86), oval(x - 110, y - 50, 62, 64), trunk, *legs, *shag)
    glaze(easel, union(body, rod(5, x + 150, y - 20, x + 176, y + 30)), "#8a5a48", 0.75)
    glaze(easel, leaf(x - 70, y - 86, x - 62, y + 4, 24), "#5c3a38", 0.6)
    glaze(easel, without(oval(x - 192, y - 30, 72, 62), oval(x - 200, y - 48, 70, 62)), CREAM)
    glaze(easel, oval(x - 132, y - 60, 6), INK)
