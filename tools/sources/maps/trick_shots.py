"""Missions that are won by a well-chosen throw."""

from game.terrain.generator.bricks import brick_light
from sources.maps.easel import Easel, planks
from sources.maps.forms import blob, box, corners, oval, rod, slab, union, within, without
from sources.maps.mission_parts import SCREEN, on_ground, place, props, starts


def golf() -> Easel:
    """Four lies: behind a tree, in a bunker, on the hilltop and before the windmill's door."""
    easel = Easel((1500, 760), "meadow")
    links = blob(
        *(130, 960, 150, 600, 260, 590, 430, 590, 480, 570, 530, 615, 590, 615, 640, 560, 780, 470),
        *(900, 470, 1020, 590, 1080, 604, 1200, 604, 1340, 604, 1370, 960),
    )
    easel.soil(links)
    easel.paint(within(oval(560, 590, 68, 50), links), "#f3dc9a")
    props(easel, oak=[(225, 0)])
    easel.paint(corners(1190, 548, 1208, 440, 1272, 440, 1290, 548), "#f4e6bd", brick_light)
    easel.paint(blob(1190, 446, 1190, 446, 1240, 380, 1290, 446, 1290, 446), "#c2474d", planks)
    easel.paint(slab(1228, 486, 1252, 520, 8), "#4f8590")
    easel.backdrop(corners(1180, 612, 1190, 548, 1290, 548, 1300, 612), "#3d2c34")
    for x, y in ((-1, -1), (1, -1), (-1, 1), (1, 1)):

        def at(along: float, aside: float, x: int = x, y: int = y) -> tuple[int, int]:
            return round(1240 + along * x - aside * y), round(440 + along * y + aside * x)

        easel.backdrop(corners(*at(34, 0), *at(100, 0), *at(100, 24), *at(34, 24)), "#fffaf0", sheer=True)
        slats = [rod(1.2, *at(along, 0), *at(along, 24)) for along in range(34, 101, 11)]
        frame = union(rod(3, *at(0, 0), *at(104, 0)), rod(1.5, *at(34, 24), *at(100, 24)), *slats)
        easel.backdrop(frame, "#3a1f14", sheer=True)
    starts(easel, [(455, 500)], [(390, 500), (555, 500), (850, 400), (1110, 500)])
    return easel


def dominoes() -> Easel:
    """Each floor's last barrel kicks a lit mine down to the next, so only the top one sets off all three."""
    easel = Easel(SCREEN, "desert")
    easel.soil(
        blob(10, 900, 50, 450, 160, 430, 340, 440, 400, 630, 640, 640, 1240, 630, 1240, 630, 1270, 900)
    )
    rooms = [box(704, top, 1120, top + 96) for top in (288, 416, 544)]
    doors = [box(672, 288, 704, 352), box(672, 416, 704, 480), box(672, 544, 704, 640)]
    shafts = [box(1024, 384, 1120, 416), box(704, 512, 800, 544)]
    easel.rock(box(672, 256, 1152, 672))
    easel.air(*rooms, *doors, *shafts)
    easel.paint(corners(650, 258, 740, 206, 1084, 206, 1174, 258), "#c2474d", planks)
    props(easel, cactus=[(110, 0)], skull=[(540, 0)])
    easel.backdrop(box(672, 256, 1152, 640), "#4d4048", planks)
    floors = {370: range(750, 991, 40), 500: range(835, 1076, 40), 630: range(750, 991, 40)}
    bandits = [(810, 370), (890, 370), (935, 500), (1015, 500), (850, 630), (930, 630)]
    starts(easel, [(260, 400)], bandits)
    barrels = [(x, y) for y, row in floors.items() for x in row]
    place(easel, barrel=barrels, mine=[(1014, 370), (810, 500)])
    return easel


def herd() -> Easel:
    """The strays are too far apart for one treat, and those that are home will leave for the next."""
    easel = Easel((1500, 720), "snow")
    easel.soil(
        blob(
            *(-20, 900, 10, 520, 120, 530, 260, 550, 400, 560, 520, 612, 700, 612, 880, 612, 980, 570),
            *(1120, 580, 1250, 540, 1400, 530, 1490, 520, 1520, 900),
        )
    )
    easel.paint(slab(770, 392, 880, 410, 5), "#b98452", planks)
    props(easel, fir=[(55, 0)], snowman=[(1455, 0)])
    legs = union(rod(4, 786, 410, 776, 612), rod(4, 864, 410, 874, 612), rod(2, 786, 430, 872, 590))
    easel.backdrop(union(legs, rod(2, 864, 430, 778, 590)), "#6b4526")
    starts(easel, [(825, 380)])
    place(
        easel,
        shiba=[(190, 500), (1080, 500), (1350, 500)],
        kuro=[(340, 500), (1270, 500)],
        kennel=[(680, 590)],
    )
    return easel


def bank() -> Easel:
    """Four ways in: the skylight, a window, the back door and the coin chute."""
    easel = Easel(SCREEN, "night")
    easel.soil(slab(20, 576, 1260, 800, 30))
    easel.rock(box(96, 416, 288, 576), box(576, 288, 928, 672), box(1024, 224, 1120, 576))
    easel.rock(
        box(384, 576, 576, 672), box(928, 576, 1024, 608), corners(928, 512, 1024, 470, 1024, 576, 928, 576)
    )
    attic = union(box(608, 320, 896, 384), box(640, 288, 800, 320))
    office = union(box(608, 416, 736, 512), box(576, 416, 608, 496))
    back_room = box(800, 416, 928, 512)
    vault = union(
        corners(400, 576, 520, 576, 560, 592, 720, 592, 720, 650, 560, 650), box(600, 576, 720, 650)
    )
    easel.air(attic, office, back_room, vault)
    easel.paint(oval(752, 548, 22), "#ffd84a")
    easel.paint(without(oval(752, 548, 13), oval(752, 548, 7)), "#c9a04e", outlined=False)
    props(easel, lamp=[(335, 0)], taxi=[(1190, 0)], dustbin=[(130, 0)])
    easel.backdrop(union(attic, office, back_room, vault), "#382c40", brick_light)
    starts(easel, [(240, 400)])
    place(
        easel, target=[on_ground(easel, *spot) for spot in ((835, 340), (690, 440), (850, 440), (670, 600))]
    )
    return easel


def hounds() -> Easel:
    """A street where the player starts nearer to the Sivas than any postman is."""
    easel = Easel(SCREEN, "night")
    easel.soil(slab(10, 590, 1270, 800, 24))
    easel.rock(box(32, 608, 1248, 640))
    props(easel, callbox=[(48, 0)])
    houses = ((420, "#553040"), (380, "#2c4458"), (440, "#574640"), (390, "#553040"), (430, "#2c4458"))
    for left, (roof, colour) in zip(range(80, 1200, 232), houses, strict=True):
        panes = union(*(slab(left + x, roof + 24, left + x + 36, roof + 68, 4) for x in (28, 90, 152)))
        easel.backdrop(box(left, roof, left + 216, 590), colour, brick_light)
        easel.backdrop(corners(left - 8, roof, left + 108, roof - 70, left + 224, roof), "#454a6b", planks)
        easel.backdrop(panes, "#e8c878")
        easel.backdrop(slab(left + 88, 520, left + 128, 600, 10), "#2a1c2c")
    starts(easel, [(640, 580)], [(x, 580) for x in (130, 320, 970, 1090, 1210)])
    place(easel, shiba=[(550, 580), (710, 580), (780, 580)])
    return easel
