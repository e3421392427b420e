"""Sealed rooms round a strongroom. Two have mines on a shelf, and two need a portal."""

from game.terrain.generator.bricks import brick_light
from sources.maps.easel import Easel, crumbs
from sources.maps.fittings import BRASS, CREAM, plates, trademark, wall
from sources.maps.forms import blob, box, corners, hoop, oval, rod, slab, union, without
from sources.maps.garden_parts import around, hard
from sources.maps.mission_parts import on_ground, place, props, starts

_ROOMS = (  # left, top, right, bottom
    (470, 310, 770, 450),
    (1130, 310, 1430, 450),
    (470, 540, 770, 690),
    (1130, 540, 1430, 690),
)
_STRONGROOM = (950, 520)


def draw() -> Easel:
    easel = Easel((1550, 860), "night")
    easel.soil(box(10, 690, 1540, 860))
    rooms = [slab(*room, 10) for room in _ROOMS]
    strongroom = without(oval(*_STRONGROOM, 122), box(800, 600, 1100, 700))
    easel.air(box(430, 600, 1470, 730))
    easel.rock(without(box(430, 270, 1470, 730), *rooms, strongroom))
    pediment = union(corners(420, 250, 950, 110, 1480, 250), slab(400, 240, 1500, 276, 6))
    door = hoop(*_STRONGROOM, 156, 156, 34)
    hard(easel, pediment, CREAM, brick_light)
    hard(easel, door, "#aab2c8")
    easel.paint(union(*(oval(*spot, 9) for spot in around(*_STRONGROOM, 139, 16))), BRASS)
    trademark(easel, 950, 190, 44)
    easel.paint(slab(926, 580, 974, 602, 5), "#b5483f")
    for left, foot in ((478, 690), (512, 690), (495, 674), (1390, 450), (1356, 450), (1373, 434)):
        easel.paint(corners(left, foot, left + 5, foot - 17, left + 29, foot - 17, left + 34, foot), BRASS)
    for x, foot in ((1400, 690), (500, 450)):
        easel.paint(
            blob(x - 30, foot + 8, x - 26, foot - 30, x, foot - 46, x + 26, foot - 30, x + 30, foot + 8),
            "#c9a878",
            crumbs,
        )
        easel.paint(corners(x - 13, foot - 56, x + 13, foot - 56, x, foot - 34), "#c9a878")
    props(easel, lamp=[(60, 0)])
    for room in rooms:
        wall(easel, room, "#2f4858", plates)
    wall(easel, strongroom, "#5a2838")
    wall(easel, corners(940, 400, 960, 400, 1010, 600, 890, 600), "#8a5a58")
    wall(easel, box(936, 548, 964, 580), CREAM)
    wall(easel, union(*(rod(1, 941, y, 959, y) for y in (556, 563, 570))), "#3a1f2b")
    for left, top, right, _ in _ROOMS:
        middle = (left + right) // 2
        wall(easel, union(rod(1, middle, top, middle, top + 16), oval(middle, top + 22, 8)), "#f5d878")
    starts(easel, [(220, 660)], [(700, 670), (700, 430), (1200, 430), (1200, 670)])
    place(easel, mine=[(570, 670), (595, 670), (1300, 430), (1325, 430)], flag=[on_ground(easel, 1000, 520)])
    return easel
