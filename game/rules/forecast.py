"""What the Sivas would do, for a player who is planning. It changes nothing, and is not recorded."""

from collections.abc import Generator, Iterator

from game.engine.fixed import Point, ticks
from game.rules.actors import siva_moves
from game.rules.actors.siva import CALM, Siva, damage_of_pack
from game.rules.actors.siva_roaming import may_burrow
from game.rules.actors.siva_treats import place_to_surface
from game.rules.actors.worm import Worm
from game.rules.frame import Forecast, Harm
from game.rules.match import Match
from game.rules.tables.weapons import Lure, Whistle
from game.rules.world import Call

_WORK = 250  # in a tick, as World.work counts it
_HURRY = 8  # times as much while a treat or a whistle is in hand
_RUN_WORK = 12  # for a tick of a ghost's run
_NOTED_EVERY = 6  # ticks of a run
_AT_THE_TREAT = 130  # one that gets this near counts as coming


class Forecaster:
    """Trying every Siva's charge takes several frames' time, so it does a little in each tick."""

    def __init__(self, match: Match) -> None:
        self._match = match
        # All three are by a Siva's id.
        self._prey: dict[int, int] = {}  # 0 for nobody
        self._ranges: dict[int, list[Point]] = {}  # where it could run to
        self._found_for: dict[int, object] = {}
        self._rounds = self._do_the_rounds()

    @property
    def _call(self) -> Lure | Whistle | None:
        return self._match.scheme.weapons[self._match.turns.inventory.weapon].call

    def forecast(self, landing: Point | None) -> Forecast:
        """Call once a tick. `landing` is where the shot in hand would come down."""
        match, turns, call, work = self._match, self._match.turns, self._call, 0
        while work < _WORK * (_HURRY if call else 1) and (done := next(self._rounds)):
            work += done
        sivas, worm = match.all(Siva), match.find(Worm, turns.worm)
        prey = {
            siva.id: hunted for siva in sivas if siva.state in CALM and (hunted := self._prey.get(siva.id))
        }
        place = landing if match.scheme.weapons[turns.inventory.weapon].travel else worm and worm.position
        if not (call and place) or turns.trigger.shots:
            return Forecast(tuple(prey.items()))
        heard = [siva for siva in sivas if siva.answers(Call(place, call.reach))]
        if isinstance(call, Whistle):
            name, pack = "whistle", {siva.id: prey[siva.id] for siva in heard if siva.id in prey}
        else:
            name, pack = (
                "treat",
                {siva.id: host for siva in heard if (host := self._worm_by_the_treat(siva, place))},
            )
        harms = tuple(
            Harm(worm.id, damage_of_pack(own, worm), turns.is_friend(worm.team))
            for worm in match.all(Worm)
            if (own := [siva for siva in heard if pack.get(siva.id) == worm.id])
        )
        return Forecast(tuple(prey.items()), name, place, call.reach, tuple(pack), harms)

    def _worm_by_the_treat(self, siva: Siva, treat: Point) -> int:
        """The id of the worm that it would end up nearest to, or 0 if it would not get there."""
        seat = min(self._ranges.get(siva.id, [siva.position]), key=lambda place: abs(place.x - treat.x))
        if may_burrow(siva) and place_to_surface(siva, treat, ()):
            seat = treat
        nearest = min(self._match.all(Worm), key=lambda worm: seat.distance_to(worm.position))
        return nearest.id * (seat.distance_to(treat) < _AT_THE_TREAT)

    def _do_the_rounds(self) -> Iterator[int]:
        """Yields work, or 0 after each round. It passes over a Siva for which nothing has changed."""
        match = self._match
        while True:
            worms = [(worm.x, worm.y) for worm in match.all(Worm)]
            for siva in match.all(Siva):
                lure = call if isinstance(call := self._call, Lure) else None
                situation = siva.x, siva.y, match.land_hash, worms, lure
                if siva.grounded and self._found_for.get(siva.id) != situation:
                    meeting = yield from siva_moves.choose_prey(siva.ghost(), siva.breed)
                    self._prey[siva.id], self._found_for[siva.id] = meeting[1].id if meeting else 0, situation
                    if lure:
                        self._ranges[siva.id] = yield from _range_of(siva, lure)
            yield 0


def _range_of(siva: Siva, lure: Lure) -> Generator[int, None, list[Point]]:
    """Places that it would pass in running to a treat, either way."""
    places = [siva.position]
    for way in (-1, 1):
        ghost, goal = siva.ghost(), siva.x + way * lure.reach
        for tick in range(ticks(lure.time)):
            ghost.move()
            if ghost.grounded and not (
                (goal - ghost.x) * way > 0 and siva_moves.run_toward(ghost, siva.breed, goal)
            ):
                break
            if not tick % _NOTED_EVERY:
                places.append(ghost.position)
            yield _RUN_WORK
        places.append(ghost.position)
    return places
