"""Missions that are won by getting somewhere."""

from sources.maps.easel import Easel, crumbs, planks, stripes
from sources.maps.forms import blob, box, corners, oval, rod, slab, union
from sources.maps.mission_parts import SCREEN, on_ground, place, props, starts


def race() -> Easel:
    """A roof that rises and dips over lava, with two pillars on which to draw breath."""
    easel = Easel((3000, 860), "volcano", "walled")
    roof = (3100, 230, 2700, 230, 2400, 170, 2050, 250, 1750, 330, 1450, 270, 1100, 160, 750, 240, 400, 270)
    easel.soil(blob(-100, -200, 3100, -200, 3100, 230, *roof, -100, 270, -100, 270))
    easel.soil(blob(-80, 1000, -80, 560, -80, 560, 300, 560, 320, 620, 200, 700, 260, 1000))
    easel.soil(blob(2700, 1000, 2790, 700, 2660, 610, 2680, 550, 3100, 550, 3100, 550, 3100, 1000))
    for x, top in ((1100, 540), (2050, 610)):
        easel.soil(
            blob(x - 90, 1000, x - 20, top + 90, x - 110, top, x + 110, top, x + 20, top + 90, x + 90, 1000)
        )
    for x, tip in ((130, 350), (850, 300), (1290, 290), (1620, 390), (2180, 310), (2600, 290), (2920, 340)):
        easel.rock(corners(x - 90, 0, x + 90, 0, x + 36, tip - 90, x, tip, x - 36, tip - 90))
    props(easel, snag=[(50, 400)], vent=[(2960, 400)])
    starts(easel, [(200, 500)])
    flags = [(600, 520), (1100, 440), (1450, 540), (1800, 590), (2380, 450), (2780, 470)]
    place(easel, flag=flags)
    return easel


def jetpack() -> Easel:
    """Over a wafer, along a mined tunnel and up to the top of the cake."""
    easel = Easel((2000, 860), "candy")
    easel.soil(
        blob(20, 1100, 50, 690, 50, 690, 330, 690, 420, 760, 1500, 760, 1950, 760, 1950, 760, 1990, 1100)
    )
    easel.paint(slab(470, 500, 530, 775, 10), "#e8b56a", planks)
    easel.paint(union(slab(620, 640, 760, 664, 10), box(680, 660, 700, 775)), "#ff9ec4", stripes)
    easel.paint(slab(840, 380, 1280, 590, 30), "#8a4b38", crumbs)
    easel.paint(
        union(slab(830, 366, 1290, 404, 18), *(oval(x, 404, 20, 26) for x in range(870, 1280, 64))), "#fff3dc"
    )
    easel.paint(slab(840, 720, 1280, 775, 14), "#8a4b38", crumbs)
    easel.paint(union(slab(1360, 670, 1500, 694, 10), box(1420, 690, 1440, 775)), "#8fe0c0", stripes)
    for tier, colour in enumerate(("#f3dc9a", "#ff9ec4", "#f3dc9a")):
        left, top = 1580 + 60 * tier, 660 - 110 * tier
        easel.paint(slab(left, top, 1940, top + 116, 14), colour, crumbs)
    easel.paint(oval(1900, 422, 22), "#d9405c")
    props(easel, lollipop=[(110, 0), (1060, 0)], cupcake=[(920, 0)], gumdrop=[(1200, 0)])
    starts(easel, [(250, 600)])
    flags = [on_ground(easel, 690), (1060, 650), on_ground(easel, 1430), on_ground(easel, 1790)]
    mines = [
        (500, 480),
        (420, 700),
        (580, 700),
        (800, 700),
        (1320, 700),
        (1540, 700),
        (1612, 640),
        (1672, 530),
    ]
    place(easel, flag=flags, mine=mines + [(x, 700) for x in range(890, 1260, 85)])
    return easel


def rescue() -> Easel:
    """An old mine in section. The plain way takes four turns, and a slanting tunnel saves one."""
    easel = Easel(SCREEN, "desert")
    surface = (40, 310, 40, 310, 200, 300, 330, 340, 470, 340, 560, 290, 1240, 280, 1240, 280)
    easel.soil(blob(10, 900, *surface, 1270, 900))
    easel.rock(box(512, 320, 1216, 352), box(512, 192, 544, 352))
    easel.rock(
        box(64, 480, 576, 512), box(544, 512, 576, 720), box(704, 480, 800, 512), box(704, 512, 736, 720)
    )
    easel.rock(box(736, 608, 1216, 640))
    hollows = union(
        slab(120, 410, 820, 480, 12),
        box(576, 370, 704, 720),
        slab(930, 400, 1170, 470, 12),
        blob(880, 607, 880, 607, 890, 510, 1040, 530, 1150, 520, 1170, 607, 1170, 607),
    )
    easel.air(hollows)
    props(easel, cactus=[(100, 0), (1130, 0)], skull=[(160, 430)], obelisk=[(990, 0)])
    timbers = (rod(4, x, 478, x, 416, x + 50, 416, x + 50, 478) for x in (240, 460, 740, 1040))
    bucket = union(rod(2, 640, 370, 640, 410), corners(626, 410, 654, 410, 650, 434, 630, 434))
    easel.backdrop(hollows, "#4a3038", crumbs)
    easel.backdrop(union(*timbers, bucket), "#8a6238")
    starts(easel, [(260, 280)], [(1060, 580)])
    place(easel, flag=[on_ground(easel, 1015, 560)])
    return easel
