"""Grandmother Mochi's yard, where everything is her size: the kennel, the bowl and the knitting."""

import numpy as np

from sources.maps.easel import Easel, Pixels, planks, stripes
from sources.maps.forms import blob, box, corners, oval, rod, slab, union, within, without
from sources.maps.mission_parts import place, props, starts


def _wool(x: Pixels, y: Pixels) -> Pixels:
    return np.where((x + y + (x - y) ** 2 // 900) % 11 < 2, 78, 100)


def draw() -> Easel:
    easel = Easel((1500, 760), "autumn", "walled")
    easel.soil(box(0, 610, 1500, 760))
    easel.soil(blob(-200, 700, -100, 500, 110, 520, 260, 570, 380, 612, 300, 700))
    easel.soil(blob(640, 700, 680, 606, 790, 560, 900, 580, 1010, 612, 1000, 700))
    easel.rock(box(0, 672, 1500, 760), box(1120, 592, 1440, 672))
    bowl = without(corners(430, 614, 452, 556, 598, 556, 620, 614), oval(525, 552, 58, 14))
    easel.paint(bowl, "#e5484d")
    knuckles = (oval(x, y, 7) for x in (500, 550) for y in (583, 594))
    easel.paint(union(rod(6, 500, 589, 550, 589), *knuckles), "#fff3dc")
    easel.paint(oval(1052, 578, 38), "#f2727f", _wool)
    easel.paint(union(rod(4, 1000, 470, 1046, 550), oval(1000, 470, 8)), "#c9d2e6")
    easel.paint(slab(1150, 562, 1410, 596, 15), "#9a6fd0", stripes)
    props(easel, apple_tree=[(60, 0)], pumpkin=[(930, 0)])
    wall, door = (
        corners(1110, 600, 1110, 330, 1280, 190, 1450, 330, 1450, 600),
        slab(1175, 350, 1385, 700, 100),
    )
    easel.backdrop(wall, "#e8b877", planks)
    easel.backdrop(within(door, wall), "#4a3038")
    easel.backdrop(rod(16, 1086, 346, 1280, 184, 1474, 346), "#d9584a")
    heart = union(oval(1268, 280, 15), oval(1292, 280, 15), corners(1255, 288, 1305, 288, 1280, 314))
    easel.backdrop(heart, "#ff8fa0", sheer=True)
    easel.backdrop(rod(1.5, 1020, 600, 960, 560, 900, 574), "#f2727f", sheer=True)
    starts(easel, [(370, 500), (170, 450), (700, 500)], [(1280, 520)])
    place(easel, health_crate=[(525, 520)])
    return easel
