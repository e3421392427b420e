"""A footbridge over a lily pond, with a kennel on each bank and the Sivas between them."""

from sources.maps.easel import Easel, crumbs
from sources.maps.forms import blob, box, corners, oval, rod, union, within, without
from sources.maps.garden_parts import CREAM, GOLD, INK, LEAF, RED, boards, glaze, hard, leaf
from sources.maps.mission_parts import place, starts

_WATER = 750


def _deck(x: int) -> int:
    return 520 + (x - 800) ** 2 // 1900


def draw() -> Easel:
    easel = Easel((1600, 800), "marsh")
    easel.mirror(True)
    easel.soil(blob(-20, 1000, 0, 560, 90, 560, 170, 602, 450, 594, 500, 700, 560, 1000))
    for x, y, size in ((330, 690, 44), (230, 680, 66), (412, 676, 50)):
        stone = blob(
            x - size, y - 30, x + size // 2, y - 42, x + size + 10, y, x + size, y + 36, x - size - 14, y + 30
        )
        hard(easel, stone, "#6f7f78", crumbs)
    easel.mirror(False)
    deck = [n for x in range(400, 1201, 20) for n in (x, _deck(x) + 12)]
    hard(easel, rod(13, *deck), "#d6584e", boards)
    _duck(easel, 700)
    for x in (900, 1010):
        easel.paint(without(oval(x, 742, 52, 12), corners(x + 8, 742, x + 40, 720, x + 60, 736)), LEAF)
    _frog(easel, 900, 734)
    for dx, dy in ((-38, -20), (38, -20), (-22, -40), (22, -40), (0, -50)):
        easel.paint(leaf(1006, 738, 1006 + dx, 738 + dy, 11), "#ffb0d0")
    posts = (rod(4, x, _deck(x) - 52, x, _deck(x) + 6) for x in range(440, 1161, 60))
    rails = (rod(3, *(n for x in range(440, 1161, 20) for n in (x, _deck(x) - up))) for up in (24, 48))
    easel.backdrop(union(*posts, *rails), "#e8766a")
    easel.backdrop(union(*(box(x - 9, _deck(x), x + 9, _WATER + 20) for x in (570, 1070))), "#8a3a38")
    _rushes(easel, 30, 62, 520, 548, 1060, 1110, 1540, 1572)
    starts(easel, [(400, 560), (100, 520)], [(1200, 560), (1500, 520)])
    place(
        easel,
        kennel=[(260, 560), (1340, 560)],
        shiba=[(x, 480) for x in (660, 730, 870, 940)],
        kuro=[(800, 480)],
    )
    return easel


def _duck(easel: Easel, x: int) -> None:
    easel.paint(blob(x + 60, 640, x + 116, 650, x + 116, 650, x + 64, 672), "#f58a2e")
    tail = corners(x - 96, 672, x - 40, 700, x - 70, 740)
    easel.paint(
        union(oval(x, 730, 82, 46), oval(x + 40, 650, 38), rod(22, x + 36, 660, x + 34, 710), tail), GOLD
    )
    glaze(easel, leaf(x + 26, 722, x - 52, 710, 16), "#e0a020")
    glaze(easel, oval(x + 52, 640, 5, 7), INK)


def _frog(easel: Easel, x: int, foot: int) -> None:
    eyes = [(x - 15, foot - 44), (x + 15, foot - 44)]
    body = union(oval(x, foot - 20, 30, 24), oval(x - 28, foot - 8, 12, 9), oval(x + 28, foot - 8, 12, 9))
    easel.paint(union(body, *(oval(*eye, 11) for eye in eyes)), "#8fd86a")
    glaze(easel, union(*(oval(*eye, 6) for eye in eyes)), CREAM)
    glaze(easel, union(*(oval(*eye, 3) for eye in eyes)), INK)
    glaze(easel, within(oval(x, foot - 26, 15, 11), box(0, foot - 25, 1600, foot)), RED)


def _rushes(easel: Easel, *places: int) -> None:
    tops = {x: (400 if abs(x - 800) > 500 else 620) + x * 7 % 40 for x in places}
    stems = (
        union(rod(2, x, top - 14, x, top + 170), leaf(x, top + 170, x + 22, top + 40, 5))
        for x, top in tops.items()
    )
    easel.backdrop(union(*stems), "#4f9c48")
    easel.backdrop(union(*(rod(7, x, top, x, top + 36) for x, top in tops.items())), "#7d4a32")
