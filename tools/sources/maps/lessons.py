"""The training grounds. Each reads from left to right, a step at a time."""

from game.terrain.generator.bricks import brick_light
from sources.maps.easel import Easel, planks
from sources.maps.forms import blob, box, corners, oval, rod, slab, union, without
from sources.maps.mission_parts import SCREEN, on_ground, place, props, starts


def moving() -> Easel:
    """A ditch to jump, a bank too high for a jump, and last a gap with the sea in it."""
    easel = Easel(SCREEN, "meadow")
    easel.soil(blob(20, 900, 60, 560, 150, 540, 230, 572, 300, 572, 300, 900))
    easel.soil(slab(170, 570, 680, 800, 12), slab(610, 538, 800, 800, 10), slab(740, 476, 950, 800, 10))
    easel.air(slab(440, 500, 490, 600, 12))
    easel.soil(slab(980, 484, 1190, 800, 12), blob(1100, 484, 1230, 484, 1270, 900, 1100, 900))
    props(easel, oak=[(120, 0)], mushroom=[(1160, 0)])
    starts(easel, [(250, 560)])
    flags = [on_ground(easel, x) for x in (370, 665, 800, 1060)]
    place(easel, flag=flags, health_crate=[(890, 460)])
    return easel


def wind() -> Easel:
    """Each target has a bank behind it, which catches a shell that is a little long."""
    easel = Easel(SCREEN, "snow")
    easel.soil(
        blob(
            *(20, 900, 60, 560, 300, 560, 380, 625, 520, 625, 560, 560, 610, 560, 660, 620, 780, 620),
            *(810, 550, 870, 550, 910, 560, 1060, 560, 1070, 400, 1200, 380, 1240, 520, 1270, 900),
        )
    )
    easel.rock(box(128, 512, 288, 720))
    props(easel, fir=[(1150, 0)], snowman=[(92, 0)])
    starts(easel, [(220, 500)])
    place(easel, target=[on_ground(easel, x) for x in (490, 1025, 740)])
    return easel


def grenades() -> Easel:
    """A bowl to lob into, a target in the air, and a porch that faces away."""
    easel = Easel(SCREEN, "desert")
    easel.soil(blob(10, 900, 50, 520, 200, 520, 330, 580, 950, 600, 1050, 540, 1220, 560, 1270, 900))
    easel.rock(box(128, 480, 288, 640), box(384, 544, 608, 672), box(608, 608, 928, 672))
    easel.air(oval(496, 530, 92, 90))
    easel.rock(box(672, 480, 704, 608), box(672, 480, 800, 512), box(896, 320, 928, 608))
    easel.air(box(704, 512, 896, 608))
    easel.rock(corners(790, 608, 896, 560, 896, 608))
    props(easel, cactus=[(85, 0), (1130, 0)], urn=[(1020, 0)])
    easel.backdrop(box(704, 512, 800, 608), "#6b4526", brick_light)
    starts(easel, [(230, 470)])
    place(easel, target=[on_ground(easel, 496), (550, 410), on_ground(easel, 770, 530)])
    return easel


def sivas() -> Easel:
    """A paddock, and a lookout that no Siva can leap to."""
    easel = Easel(SCREEN, "meadow")
    easel.soil(blob(10, 900, 40, 470, 130, 470, 170, 900), blob(1090, 900, 1120, 440, 1240, 440, 1270, 900))
    easel.soil(box(100, 590, 1180, 720))
    easel.rock(box(128, 608, 1152, 640))
    easel.rock(box(192, 352, 320, 384))
    props(easel, oak=[(1185, 0)], pine=[(85, 0)])
    legs = union(rod(5, 212, 384, 196, 590), rod(5, 300, 384, 316, 590), rod(3, 210, 400, 314, 570, 198, 570))
    easel.backdrop(union(legs, rod(3, 302, 400, 198, 570)), "#6b4526")
    starts(easel, [(290, 340)], [(960, 580)])
    place(easel, shiba=[(720, 580)], kennel=[(520, 580)])
    return easel


def rope() -> Easel:
    """A street under a railway. The roof is always in reach, and the ground is never far."""
    easel = Easel((1600, 720), "night", "walled")
    easel.soil(box(0, 600, 1600, 720))
    easel.rock(box(0, 224, 1600, 256))
    for left, colour in ((900, "#4f8590"), (1125, "#4f8590"), (1350, "#c2474d")):
        windows = (slab(x, 160, x + 30, 186, 5) for x in range(left + 18, left + 190, 48))
        easel.paint(slab(left, 144, left + 214, 212, 14), colour)
        easel.paint(union(*windows), "#fff08a")
        easel.paint(union(*(oval(left + x, 212, 12) for x in (30, 60, 154, 184))), "#59607a")
    easel.paint(box(1330, 540, 1600, 604), "#a8554e", brick_light)
    easel.paint(slab(1329, 528, 1610, 544, 4), "#8f9bb8", planks)
    props(easel, lamp=[(50, 300)], dustbin=[(1560, 300)])
    arches = (union(oval(x, 400, 130, 120), box(x - 130, 400, x + 131, 600)) for x in range(160, 1600, 320))
    easel.backdrop(without(box(0, 256, 1600, 600), *arches), "#3a3358", brick_light)
    starts(easel, [(200, 590)])
    place(easel, flag=[(260, 420), (420, 500), (860, 490), on_ground(easel, 1400, 300)])
    return easel
