"""Where Sivas sit round a treat: side by side, so that none hides another or a worm."""

from collections.abc import Iterator, Sequence

from game.engine.fixed import Point, sign
from game.rules.actors.body import Creature
from game.rules.actors.worm import Worm

AT_THE_TREAT = 110  # rows above or below it
_SEATS = (0, 1, -1, 2, -2, 3, -3, 4, -4)  # in its own widths
_HEADROOMS = (20, 60, 0)  # how far above the treat it looks down for ground


def free_columns(siva: Creature, treat: Point, taken: Sequence[int]) -> Iterator[int]:
    """Nearest the treat first, and then on its own side. `taken` are those of other Sivas."""
    width, side = siva.hitbox.size[0], sign(siva.x - treat.x) or 1
    taken = [*taken, *(worm.x for worm in siva.level.all(Worm) if abs(worm.y - treat.y) < 2 * width)]
    for seat in _SEATS:
        x = treat.x + seat * (width + 3) * side
        if all(abs(x - other) > width * 3 // 4 for other in taken):
            yield x


def place_to_surface(siva: Creature, treat: Point, taken: Sequence[int]) -> Point | None:
    """For one that has to dig its way there."""
    for x in free_columns(siva, treat, taken):
        for headroom in _HEADROOMS:
            seat = siva.level.seat_under(siva.build, x, treat.y - headroom)
            if seat and abs(seat.y - treat.y) < AT_THE_TREAT:
                return seat
    return None
