"""The puzzles of boxes, drawn from their plans: # is rock, W the worm, B a box and _ a pad."""

from game.rules.actors.box import CELL
from game.terrain.editing.shapes import Spot
from sources.maps.easel import Easel, planks
from sources.maps.forms import blob, box, corners, slab, union, without
from sources.maps.mission_parts import SCREEN, place, props, starts

_FLOOR = 608  # the row under a plan's last

_BOXES = """
#....................#
#....................#
#........._..B.......#
#.......########.B...#
#.W.B.._###########_##
######################
"""

_WAREHOUSE = """
#................#
#................#
#....B...........#
#....#####....B_.#
##.....BW__B.#####
############_#####
##################
"""


def boxes() -> Easel:
    """One box is a step, one must be pushed from the far side, and one drops into a hole."""
    easel = _shed(_BOXES, "meadow", "#c2474d")
    props(easel, oak=[(170, 0)], fence=[(1080, 0)], pine=[(1160, 0)])
    return easel


def warehouse() -> Easel:
    """The tunnel's box must go the wrong way, then past its pad, and be a step for fetching the top one."""
    easel = _shed(_WAREHOUSE, "candy", "#4f8590")
    props(easel, lollipop=[(190, 0)], cane=[(1100, 0)])
    return easel


def _shed(plan: str, theme: str, roof: str) -> Easel:
    rows, easel = plan.split(), Easel(SCREEN, theme)
    left, top = (SCREEN[0] // CELL - len(rows[0])) // 2 * CELL, _FLOOR - len(rows) * CELL
    right = left + len(rows[0]) * CELL

    def feet(letter: str) -> list[Spot]:
        return [
            (left + column * CELL + CELL // 2, top + (row + 1) * CELL - 1)
            for row, line in enumerate(rows)
            for column, square in enumerate(line)
            if square == letter
        ]

    easel.soil(blob(40, 900, 80, 570, 80, 570, 1200, 570, 1200, 570, 1240, 900))
    easel.air(box(left, top, right, _FLOOR))
    easel.rock(*(box(x - CELL // 2, y + 1 - CELL, x + CELL // 2, y + 1) for x, y in feet("#")))
    easel.paint(
        corners(left - 24, top, left + 60, top - 56, right - 60, top - 56, right + 24, top), roof, planks
    )
    panes = union(*(slab(x, top + 12, x + 56, top + 44, 5) for x in range(left + 80, right - 100, 160)))
    easel.backdrop(without(box(left, top, right, _FLOOR), panes), "#6b5648", planks)
    starts(easel, feet("W"))
    place(easel, box=feet("B"), pad=feet("_"))
    return easel
