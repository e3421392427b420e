"""Hummocks and thin boardwalks, through which a mallet drives a worm into the bog."""

from sources.maps.easel import Easel, crumbs, planks
from sources.maps.fittings import TIMBER, shingles, trademark, wall
from sources.maps.forms import blob, box, corners, oval, rod, slab, union
from sources.maps.garden_parts import boards
from sources.maps.mission_parts import props, starts

_DECK, _BARK, _FROG = 620, "#6f5238", "#6fbf4f"


def draw() -> Easel:
    easel = Easel((1800, 800), "marsh")
    easel.soil(
        blob(0, 950, 40, 620, 200, 590, 400, 620, 450, 950),
        blob(700, 950, 730, 640, 860, 610, 1000, 640, 1030, 950),
        blob(1560, 950, 1590, 630, 1760, 600, 1800, 950),
    )
    easel.paint(union(box(350, _DECK, 790, _DECK + 18), box(950, _DECK, 1650, _DECK + 18)), TIMBER, planks)
    _willow(easel, 130)
    _frog(easel, 865, 630)
    room = box(1290, 534, 1470, _DECK)
    easel.paint(blob(1240, 540, 1240, 540, 1330, 450, 1430, 450, 1520, 540, 1520, 540), "#c9a850", boards)
    trademark(easel, 1380, 502, 24)
    easel.paint(blob(490, 712, 490, 712, 670, 722, 670, 722, 630, 790, 520, 780), "#4f86b0", planks)
    props(easel, toadstools=[(1730, 0)])
    wall(easel, room, "#54402e", boards)
    wall(easel, slab(1400, 556, 1440, 590, 5), "#f5d878")
    for x in (470, 580, 690, 1070, 1180, 1290, 1380, 1470):
        wall(easel, rod(6, x, _DECK - 30, x, 800), "#54402e")
    wall(
        easel,
        union(rod(2, 470, _DECK - 24, 690, _DECK - 24), rod(2, 1070, _DECK - 24, 1290, _DECK - 24)),
        "#54402e",
    )
    for x in (1100, 1122, 1140, 1500, 1524, 440):
        top = 660 + x * 7 % 30
        wall(easel, rod(2, x, 800, x + 6, top), "#5f8a45")
        wall(easel, rod(5, x + 6, top, x + 5, top + 20), "#7a4f30")
    for x in range(30, 280, 22):
        wall(easel, rod(4, x, 380, x - 5, 440, x + 2, 470 + x * 13 % 60), "#5f8a45", crumbs)
    starts(easel, [(380, 560), (270, 540), (540, 600)], [(1120, 600), (1340, 600), (1380, 400), (1620, 560)])
    return easel


def _willow(easel: Easel, x: int) -> None:
    trunk = blob(
        x - 70, 620, x - 70, 620, x - 14, 560, x - 30, 400, x + 40, 400, x + 20, 550, x + 70, 610, x + 70, 610
    )
    easel.paint(trunk, _BARK, boards)
    for dx, y, half in ((-50, 372, 72), (90, 376, 74), (20, 330, 100)):
        easel.paint(oval(x + dx, y, half, half * 5 // 8), "#7fae4e", shingles)


def _frog(easel: Easel, x: int, foot: int) -> None:
    """Nobody is sure whether it is a statue."""
    for way in (-1, 1):
        easel.paint(union(oval(x + way * 62, foot - 22, 28, 26), oval(x + way * 76, foot, 28, 9)), "#559f3f")
    eyes = [oval(x + way * 32, foot - 96, 21) for way in (-1, 1)]
    easel.paint(union(oval(x, foot - 44, 64, 54), *eyes), _FROG, crumbs)
    easel.paint(oval(x, foot - 16, 38, 24), "#e6f0b0")
    for way in (-1, 1):
        easel.paint(oval(x + way * 32, foot - 96, 14), "#fff8dc")
        easel.paint(oval(x + way * 32, foot - 95, 7, 4), "#3a1f2b", outlined=False)
    easel.paint(
        rod(2, x - 42, foot - 64, x - 20, foot - 54, x + 20, foot - 54, x + 42, foot - 64),
        "#3a1f2b",
        outlined=False,
    )
    easel.paint(
        corners(
            x - 16,
            foot - 96,
            x - 18,
            foot - 126,
            x - 7,
            foot - 114,
            x,
            foot - 130,
            x + 7,
            foot - 114,
            x + 18,
            foot - 126,
            x + 16,
            foot - 96,
        ),
        "#f0c04a",
    )
