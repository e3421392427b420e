"""Worms in each other's way. One that rests is part of the ground for the others.

Never for one that is already level with it or under it, so worms that overlap can always part, and one with
another on its head can jump.
"""

from collections.abc import Sequence

from game.engine.fixed import SUBPIXELS, Point
from game.rules.actors.body import Body
from game.rules.physics import movement
from game.rules.physics.ground import CrowdedGround, Ground
from game.rules.physics.movement import Stride

_SHOULDERS = 3  # how much wider each way it is to another worm than to the land
_THE_OPEN = 120  # headroom
_STRIDE, _LONGEST_WAY_BACK = 20, 2000


def _touching(worm: Body) -> int:
    """The most columns apart at which two overlap."""
    return 2 * worm.build.half_width + _SHOULDERS


def ground_among(worm: Body, worms: Sequence[Body], reach: int = 0) -> Ground:
    """For a tick's move, or for a walk of `reach` pixels."""
    x, build, touching = worm.x, worm.build, _touching(worm)
    reach += touching + build.probe + 8 + abs(worm.vx) // SUBPIXELS
    boxes, half = [], build.half_width + _SHOULDERS
    for other in worms:
        if -reach < other.x - x < reach and other.id != worm.id and other.is_still:
            top = other.y - build.height + 1
            if abs(other.x - x) > touching or worm.y < top:
                boxes.append((other.x - half, top, other.x + half, other.y))
    return CrowdedGround(worm.level.land, boxes) if boxes else worm.level.land


def overlapping(worm: Body, worms: Sequence[Body]) -> list[Body]:
    touching, height = _touching(worm), worm.build.height
    return [
        other
        for other in worms
        if abs(other.x - worm.x) <= touching
        and abs(other.y - worm.y) < height
        and other.id != worm.id
        and other.is_still
    ]


def step_apart(worm: Body, worms: Sequence[Body]) -> Point | None:
    """A pixel to the side that is safe and eases the crush. As each step eases it, parting always ends."""

    def crush(body: Body) -> int:
        return sum((_touching(body) + 1 - abs(other.x - body.x)) ** 2 for other in overlapping(body, worms))

    for way in (-1, 1):
        ghost = worm.ghost()
        is_safe = (
            movement.step(ghost, worm.build, worm.level.land, way) is Stride.WALKED and not ghost.is_sunk
        )
        if is_safe and crush(ghost) < crush(worm):
            return Point(ghost.x, ghost.y)
    return None


def squeeze_past_if_cornered(worm: Body) -> None:
    """Cornered is with no room to climb over whoever is ahead, and no way back to the open."""
    land, build, back = worm.level.land, worm.build, worm.ghost()
    ahead = worm.x + worm.facing * (_touching(worm) + build.probe)
    if all(movement.fits(land, build, x, worm.y - build.height - 2) for x in (worm.x, ahead)):
        return
    behind = ground_among(worm, worm.level.all(type(worm)), _LONGEST_WAY_BACK)
    for _ in range(0, _LONGEST_WAY_BACK, _STRIDE):
        if movement.walk(back, build, behind, -worm.facing, _STRIDE * SUBPIXELS) is not Stride.WALKED:
            break
        if land.pixel_height(back.x, back.y - _THE_OPEN, _THE_OPEN - build.height) is None:
            return
    movement.walk(worm, build, land, worm.facing, (build.probe + 1) * SUBPIXELS)
