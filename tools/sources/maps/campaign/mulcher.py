"""The Baron's yard: a long hard road under heaps of spoil, with the Sivas' tea tent at the end of it."""

from game.terrain.generator.bricks import brick_light
from sources.maps.easel import Easel, planks, stripes
from sources.maps.forms import blob, box, corners, oval, rod, slab, union
from sources.maps.mission_parts import place, props, starts


def draw() -> Easel:
    easel = Easel((1800, 800), "factory", "walled")
    easel.soil(blob(250, 720, 300, 590, 420, 520, 540, 540, 640, 600, 760, 570, 860, 590, 960, 720))
    easel.rock(box(0, 660, 1800, 800))
    for left, top in ((1000, 600), (1060, 600), (1030, 540)):
        easel.paint(slab(left, top, left + 60, top + 61, 4), "#c98f52", planks)
        easel.paint(
            union(oval(left + 30, top + 32, 12, 9), box(left + 14, top + 34, left + 46, top + 40)), "#7fa650"
        )
    easel.paint(box(1180, 520, 1240, 661), "#c2604d", brick_light)
    easel.paint(slab(1330, 380, 1560, 400, 6), "#ffd84a", stripes)
    props(easel, cone=[(945, 600)], cog=[(600, 0)])
    legs = union(
        rod(4, 1350, 400, 1350, 660), rod(4, 1540, 400, 1540, 660), rod(2, 1350, 400, 1540, 520, 1350, 640)
    )
    easel.backdrop(legs, "#66708a", sheer=True)
    easel.backdrop(slab(1590, 420, 1830, 700, 40), "#4a4458", stripes)
    easel.backdrop(
        union(corners(20, 560, 120, 470, 220, 560), box(30, 560, 210, 660)), "#ffe9d0", stripes, sheer=True
    )
    easel.backdrop(corners(85, 660, 120, 575, 155, 660), "#b0606a", sheer=True)
    easel.backdrop(
        union(rod(2, 120, 470, 120, 425), corners(120, 425, 160, 437, 120, 449)), "#f0324f", sheer=True
    )
    starts(easel, [(800, 500), (660, 500), (490, 450), (340, 450)], [(1660, 640)], [(1450, 360)])
    place(easel, barrel=[(1135, 640)], health_crate=[(250, 600)])
    return easel
