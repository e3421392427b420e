"""What the Sivas would do, for a player who is planning. It changes nothing, and is not recorded."""

from collections.abc import Generator, Iterator

from game.engine.fixed import Point, ticks
from game.rules.actors import siva_moves, siva_treats
from game.rules.actors.siva import Siva, State, damage_of_pack
from game.rules.actors.siva_roaming import may_burrow
from game.rules.actors.worm import Worm
from game.rules.effects.sivas.lure import Lure
from game.rules.effects.sivas.whistle import Whistle
from game.rules.frame import Forecast, Harm
from game.rules.match import Match
from game.rules.world import Call

_WORK = 250  # in a tick, as World.work counts it
_HURRY = 8  # times as much while a treat or a whistle is in hand
_RUN_WORK = 12  # for a tick of a ghost's run

Prey = dict[int, int]  # a worm's id, or 0 for nobody, by a Siva's


class Forecaster:
    """Trying every Siva's charge takes several frames' time, so it does a little in each tick."""

    def __init__(self, match: Match) -> None:
        self._match = match
        self._prey: Prey = {}  # from where each sits
        self._prey_after_treat: Prey = {}  # of those that would come to it
        self._landing: Point | None = None
        self._found_for: dict[int, object] = {}  # by a Siva's id, and 0 for the treat
        self._rounds = self._do_the_rounds()

    @property
    def _call(self) -> Lure | Whistle | None:
        call = self._match.scheme.weapons[self._match.turns.inventory.weapon].call
        return call if isinstance(call, Lure | Whistle) else None

    def forecast(self, landing: Point | None) -> Forecast:
        """Call once a tick. `landing` is where the shot in hand would come down."""
        match, turns, call, work = self._match, self._match.turns, self._call, 0
        sivas, worm = match.all(Siva), match.find(Worm, turns.worm)
        is_thrown = match.scheme.weapons[turns.inventory.weapon].travel
        place = self._landing = landing if is_thrown else worm.position if worm else None
        while work < _WORK * (_HURRY if call else 1) and (done := next(self._rounds)):
            work += done
        prey = tuple(
            (s.id, hunted) for s in sivas if s.state is not State.HIT and (hunted := self._prey.get(s.id))
        )
        if not (call and place) or turns.trigger.shots or not turns.inventory.has(turns.inventory.weapon):
            return Forecast(prey)
        name, chosen = (
            ("whistle", self._prey) if isinstance(call, Whistle) else ("treat", self._prey_after_treat)
        )
        pack = [
            siva
            for siva in self._answering(place, call)
            if chosen.get(siva.id) or (name == "treat" and siva.id in chosen)
        ]
        if name == "treat" and match.victory.wants_sivas_at(match, turns.team, place):
            return Forecast(prey, name, place, call.reach, tuple(siva.id for siva in pack), scores=True)
        harms = tuple(
            Harm(worm.id, damage_of_pack(own, worm), turns.is_friend(worm.team))
            for worm in match.all(Worm)
            if (own := [siva for siva in pack if chosen[siva.id] == worm.id])
        )
        return Forecast(prey, name, place, call.reach, tuple(siva.id for siva in pack), harms)

    def _answering(self, place: Point, call: Lure | Whistle) -> list[Siva]:
        sivas = self._match.all(Siva) if place.y < self._match.water else []
        return [siva for siva in sivas if siva.answers(Call(place, call.reach))]

    def _do_the_rounds(self) -> Iterator[int]:
        """Yields work, or 0 after each round. It passes over whatever has not changed."""
        match = self._match
        while True:
            scene = match.land_hash, [(worm.x, worm.y) for worm in match.all(Worm)]
            for siva in match.all(Siva):
                if siva.grounded and self._is_stale(siva.id, (scene, siva.x, siva.y)):
                    self._prey[siva.id] = yield from _prey_from(siva.ghost())
            if isinstance(lure := self._call, Lure) and (treat := self._landing):
                pack = self._answering(treat, lure)
                if self._is_stale(0, (scene, treat, [siva.position for siva in pack])):
                    self._prey_after_treat = yield from _after_treat(pack, treat, lure)
            yield 0

    def _is_stale(self, key: int, situation: object) -> bool:
        is_stale, self._found_for[key] = self._found_for.get(key) != situation, situation
        return is_stale


def _prey_from(ghost: Siva) -> Generator[int, None, int]:
    meeting = yield from siva_moves.choose_prey(ghost, ghost.breed)
    return meeting[1].id if meeting else 0


def _after_treat(pack: list[Siva], treat: Point, lure: Lure) -> Generator[int, None, Prey]:
    """Ghosts take their seats as the Sivas would, and choose their worms from there."""
    columns: list[int] = []
    prey = {}
    for siva in pack:
        ghost, (column, seat) = siva.ghost(), siva_treats.seat_for(siva, treat, columns)
        columns.append(column)
        if seat := seat if may_burrow(siva) else None:  # it will get there, one way or the other
            (ghost.x, ghost.y), ghost.vx, ghost.vy, ghost.grounded = seat, 0, 0, True
        for _ in range(0 if seat else ticks(lure.time)):
            ghost.move()
            if not siva_treats.run_to_seat(ghost, ghost.breed, column):
                break
            yield _RUN_WORK
        if ghost.is_near(*treat, siva_treats.AT_THE_TREAT + abs(column - treat.x)):
            prey[siva.id] = yield from _prey_from(ghost)
    return prey
