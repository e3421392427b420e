"""One machine feeds two belts: bombs to the left, and tiny helmets to the right."""

from game.terrain.generator.bricks import brick_light
from sources.maps.easel import Easel
from sources.maps.fittings import BRASS, IRON, RED, bomb, cog, lattice, packing_case, plates, trademark, wall
from sources.maps.forms import box, corners, oval, rod, slab, union, within
from sources.maps.mission_parts import place, starts

_WIDTH, _FLOOR, _BELT = 1800, 720, 560


def draw() -> Easel:
    easel = Easel((_WIDTH, 880), "factory")
    easel.mirror(True)
    easel.soil(corners(50, _FLOOR, 900, _FLOOR, 900, 880, 80, 880))
    _belt(easel, 330, 790, _BELT)
    for left, foot in (
        (230, _FLOOR),
        (182, _FLOOR),
        (230, _FLOOR - 48),
        (278, _FLOOR),
        (278, _FLOOR - 48),
        (278, _FLOOR - 96),
    ):
        packing_case(easel, left, foot, 48)
    easel.paint(slab(90, 440, 270, 460, 5), BRASS, plates)
    easel.paint(rod(15, 800, 650, 700, 650, 680, 670, 680, _FLOOR), "#c9793f")
    easel.mirror(False)
    _machine(easel)
    for x in (520, 710):
        bomb(easel, x, _BELT, 17)
        _helmet(easel, _WIDTH - x, _BELT)
    for x, foot in ((1190, 0), (1222, 0), (1254, 0), (1206, 1), (1238, 1), (1222, 2)):
        _helmet(easel, x, _FLOOR - 16 * foot)
    _shed(easel)
    starts(
        easel,
        [(400, 540), (180, 420)],
        [(610, 540), (120, 700)],
        [(1400, 540), (1620, 420), (1190, 540), (1680, 700)],
    )
    place(easel, barrel=[(560, 700), (1330, 700), (1130, 540)])
    return easel


def _belt(easel: Easel, left: int, right: int, top: int) -> None:
    easel.paint(slab(left, top, right, top + 36, 17), "#45404f")
    easel.paint(union(*(oval(x, top + 18, 11) for x in range(left + 20, right - 10, 42))), "#aab2c8")


def _helmet(easel: Easel, x: int, foot: int) -> None:
    dome = within(oval(x, foot, 15, 19), box(x - 16, foot - 20, x + 16, foot + 2))
    easel.paint(union(dome, slab(x - 19, foot - 6, x + 19, foot + 2, 3)), "#8fb35a")


def _machine(easel: Easel) -> None:
    easel.paint(corners(826, 430, 974, 430, 930, 504, 870, 504), "#aab2c8", plates)
    easel.paint(slab(816, 420, 984, 438, 6), RED)
    easel.paint(slab(780, 496, 1020, _FLOOR + 4, 16), "#3fa69a", plates)
    trademark(easel, 900, 576, 52)
    for x in (830, 970):
        easel.paint(cog(x, 670, 26), "#c9793f")
    for x, colour in ((878, RED), (900, BRASS), (922, "#8fd86a")):
        easel.paint(oval(x, 672, 9), colour)


def _shed(easel: Easel) -> None:
    """The far wall, with its sawtooth roof."""
    for x, top in ((420, 90), (520, 150), (1380, 110)):
        wall(easel, corners(x - 20, top, x + 20, top, x + 30, 340, x - 30, 340), "#7a5450", brick_light)
        wall(easel, box(x - 26, top, x + 26, top + 16), "#a89890")
    teeth = (corners(x, 340, x + 270, 250, x + 270, 340) for x in range(90, 1700, 270))
    wall(easel, union(box(90, 340, 1710, _FLOOR), *teeth), "#66494e", brick_light)
    for x in range(90, 1700, 270):
        wall(easel, rod(6, x, 338, x + 270, 248), "#463848")
        wall(easel, slab(x + 85, 364, x + 185, 500, 30), "#a8a070")
        bars = rod(2, x + 118, 364, x + 118, 500), rod(2, x + 152, 364, x + 152, 500)
        wall(easel, union(*bars, *(rod(2, x + 85, y, x + 185, y) for y in (410, 455))), "#66494e")
    easel.mirror(True)
    wall(easel, union(cog(470, 660, 42), cog(545, 632, 30)), "#85646a")
    wall(
        easel,
        union(lattice(380, 590, 406, _FLOOR), lattice(620, 590, 646, _FLOOR), lattice(104, 456, 134, _FLOOR)),
        IRON,
    )
    easel.mirror(False)
