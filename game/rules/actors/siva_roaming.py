"""A calm Siva's wandering: it keeps out of others' way, and gets out of wherever it is stuck."""

from msgspec import Struct

from game.engine.fixed import Point, sign
from game.rules.actors import siva_moves as moves
from game.rules.actors.body import Creature
from game.rules.actors.worm import Worm
from game.rules.events import EventKind
from game.rules.tables.units import Number
from game.rules.tables.world import Breed

LOOK_EVERY = 6  # ticks between two looks for a neighbour
_ELBOW_ROOM = 14
_CRAMPED = 130  # two turns this near each other mean that it is hemmed in
_HEEL = 85  # so near to a worm that a shell for the one will anger the other
_LOYALTY = 6  # to one, that it makes for a worm or stays by it
_POP = 200  # its speed out of the ground
_PATIENCE = 5  # such turns in a row, before it gives up leaping


class Roaming(Struct, forbid_unknown_fields=True):
    is_penned: bool = False  # where a map has put it, until it is hit or finds room to run
    turned_at: Number | None = None  # the column at which it last had to turn back
    has_turned: bool = False  # in this patrol
    stuck: Number = 0

    def run(self, siva: Creature, breed: Breed, ticks_run: int) -> bool:
        """On for a tick, or over or back from what is in its way. Returns whether it could move at all."""
        other = not ticks_run % LOOK_EVERY and moves.neighbour(siva, siva.facing, _ELBOW_ROOM)
        if other and not isinstance(
            moves.neighbour(siva, -siva.facing), Worm
        ):  # off a worm first, at any cost
            if breed.sight or isinstance(other, Worm):  # a fierce one waits its turn, and any sits by a worm
                self.turned_at = None
                return False
            self.turned_at = siva.x
        elif moves.trot(siva, breed.patrol_speed) or self._get_out(siva, breed):
            return True
        siva.facing, self.has_turned = -siva.facing, True
        return not moves.neighbour(siva, siva.facing, _ELBOW_ROOM) and moves.trot(siva, breed.patrol_speed)

    def begin_patrol(self) -> None:
        self.has_turned = False

    def end_patrol(self) -> None:
        if not self.has_turned:
            self.is_penned, self.stuck = False, 0

    def _get_out(self, siva: Creature, breed: Breed) -> bool:
        is_cramped = self.turned_at is not None and abs(self.turned_at - siva.x) < _CRAMPED
        self.turned_at, self.has_turned = siva.x, True
        if breed.sight:  # a fierce one stops at nothing that it can leap
            return moves.leap_if_safe(siva, breed)
        if self.is_penned or not is_cramped:
            return False
        self.stuck = min(self.stuck + 1, _PATIENCE + 1)
        if self.stuck <= _PATIENCE:
            return moves.leap_if_safe(siva, breed)
        if place := may_burrow(siva) and siva.level.burrow_exit(siva.build, _CRAMPED):
            self.burrow(siva, place)
        return bool(place)

    def burrow(self, siva: Creature, place: Point) -> None:
        siva.tell(EventKind.BURROW)
        siva.x, siva.y = place
        siva.tell(EventKind.BURROW)
        siva.jump(0, _POP)
        self.turned_at, self.stuck, self.is_penned = None, 0, False


def sets_out(siva: Creature, breed: Breed) -> bool:
    """Mostly towards the nearest worm, from anywhere if it is fierce. At its heel it mostly stays."""
    random, ways = siva.level.random, [-1, 1]
    if siva.statuses:  # it has been told to stay
        return False
    for worm in moves.prospects(siva)[:1]:
        gap = worm.position.distance_to(siva.position)
        if gap < min(_HEEL, breed.curiosity) and not breed.sight and random.between(0, _LOYALTY):
            siva.facing = sign(worm.x - siva.x) or siva.facing
            return False
        if breed.sight or gap < breed.curiosity or worm.status("scented"):
            ways += [sign(worm.x - siva.x) or 1] * _LOYALTY
    siva.facing = random.choice(ways)
    siva.jump(0, breed.hop)
    return True


def may_burrow(siva: Creature) -> bool:
    """In a mission the lie of the land is the puzzle."""
    return not siva.level.scheme.mission
