"""Missions against bots."""

from game.terrain.generator.bricks import brick_light
from sources.maps.easel import Easel, planks
from sources.maps.forms import blob, box, corners, oval, rod, slab, union, without
from sources.maps.mission_parts import place, props, starts


def fort() -> Easel:
    """A keep between two camps. The queen is safe until its roof or a wall gives."""
    easel = Easel((1700, 820), "snow")
    easel.mirror(True)
    easel.soil(blob(20, 1100, 50, 560, 200, 550, 330, 610, 450, 620, 520, 720, 600, 640, 900, 630, 900, 1100))
    easel.rock(box(672, 640, 850, 704))
    props(easel, fir=[(95, 0)])
    easel.mirror(False)
    tower = union(box(660, 500, 750, 644), box(648, 478, 668, 512))
    half = union(tower, box(750, 530, 850, 644), box(790, 450, 850, 540), box(780, 428, 800, 460))
    hall = slab(770, 574, 930, 640, 8)
    easel.paint(without(union(half, half.mirrored(1700)), hall), "#c9c2d6", brick_light)
    easel.paint(union(slab(696, 540, 712, 580, 7), slab(988, 540, 1004, 580, 7)), "#4a3038")
    easel.backdrop(hall, "#6b3444", brick_light)
    easel.backdrop(union(rod(2, 850, 450, 850, 350), corners(850, 350, 910, 368, 850, 386)), "#f0324f")
    starts(
        easel,
        [(710, 480), (990, 480), (870, 430)],
        [(850, 620)],
        [(200, 500), (400, 500)],
        [(1500, 500), (1300, 500)],
    )
    return easel


def boss() -> Easel:
    """The throne room is walled, so the king must be worn down: by shells, his powder or his own pets."""
    easel = Easel((1700, 860), "volcano")
    easel.soil(blob(20, 1100, 50, 520, 220, 500, 330, 600, 480, 590, 560, 680, 700, 670, 740, 1100))
    easel.soil(blob(830, 1100, 880, 680, 1000, 620, 1640, 600, 1640, 600, 1680, 1100))
    easel.soil(blob(640, 430, 860, 430, 820, 490, 740, 530, 670, 480))
    easel.rock(box(1056, 576, 1600, 640), box(1056, 480, 1088, 576), box(1568, 320, 1600, 576))
    easel.rock(box(1248, 544, 1440, 576))
    easel.paint(slab(1260, 400, 1570, 424, 8), "#c2474d", planks)
    crown = corners(1350, 402, 1336, 336, 1378, 366, 1410, 320, 1442, 366, 1484, 336, 1470, 402)
    easel.paint(crown, "#ffd84a")
    easel.paint(oval(1410, 378, 11), "#d9405c")
    props(easel, snag=[(100, 0)], skull=[(970, 0)])
    easel.backdrop(union(box(1274, 424, 1290, 544), box(1500, 424, 1516, 576)), "#c9a04e")
    easel.backdrop(union(slab(1318, 456, 1372, 544, 18), box(1306, 516, 1384, 544)), "#ff4060")
    starts(easel, [(200, 400), (420, 500), (630, 600)], [(1345, 520)])
    place(
        easel, shiba=[(1160, 560), (1490, 560)], barrel=[(1420, 520), (1225, 560)], health_crate=[(750, 400)]
    )
    return easel
