"""Where Sivas sit round a treat: side by side, so that none hides another or a worm."""

from collections.abc import Iterator, Sequence

from game.engine.fixed import Point, sign
from game.rules.actors import siva_moves as moves
from game.rules.actors.body import Creature
from game.rules.actors.worm import Worm
from game.rules.tables.world import Breed

AT_THE_TREAT = 110  # rows above or below it
_SEATED = 4  # columns from its seat
_SEATS = (0, 1, -1, 2, -2, 3, -3, 4, -4)  # in its own widths
_HEADROOMS = (20, 60, 0)  # how far above the treat it looks down for ground


def _free_columns(siva: Creature, treat: Point, taken: Sequence[int]) -> Iterator[int]:
    """Nearest the treat first, and then on its own side. `taken` are those of other Sivas."""
    width, side = siva.hitbox.size[0], sign(siva.x - treat.x) or 1
    taken = [*taken, *(worm.x for worm in siva.level.all(Worm) if abs(worm.y - treat.y) < 2 * width)]
    for seat in _SEATS:
        x = treat.x + seat * (width + 3) * side
        if all(abs(x - other) > width * 3 // 4 for other in taken):
            yield x


def run_to_seat(siva: Creature, breed: Breed, x: int) -> bool:
    """For a tick, leaping where it must. Returns whether it is still on its way."""
    if not siva.grounded or abs(x - siva.x) < _SEATED:
        return not siva.grounded
    siva.facing = sign(x - siva.x)
    return moves.trot(siva, breed.charge_speed) or moves.leap_if_safe(siva, breed)


def seat_for(siva: Creature, treat: Point, taken: Sequence[int]) -> tuple[int, Point | None]:
    """Its column, which is the first free one that has firm ground if any has, and that ground."""
    columns = list(_free_columns(siva, treat, taken)) or [treat.x]
    return next(((x, seat) for x in columns if (seat := ground_at(siva, treat, x))), (columns[0], None))


def ground_at(siva: Creature, treat: Point, x: int) -> Point | None:
    for headroom in _HEADROOMS:
        seat = siva.level.seat_under(siva.build, x, treat.y - headroom)
        if seat and abs(seat.y - treat.y) < AT_THE_TREAT:
            return seat
    return None
