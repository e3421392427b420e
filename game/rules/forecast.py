"""What the Sivas would do, for a player who is planning. It changes nothing, and is not recorded."""

from collections.abc import Iterator

from game.engine.fixed import Point
from game.rules.actors import siva_moves
from game.rules.actors.siva import CALM, Siva, damage_of_pack
from game.rules.actors.worm import Worm
from game.rules.frame import Forecast, Harm
from game.rules.match import Match
from game.rules.tables.weapons import Whistle
from game.rules.world import Call

_WORK = 300  # in a tick, as World.work counts it
_HURRY = 6  # times as much while a treat or a whistle is in hand


class Forecaster:
    """Trying every Siva's charge takes several frames' time, so it does a little in each tick."""

    def __init__(self, match: Match) -> None:
        self._match = match
        self._prey: dict[int, int] = {}  # by a Siva's id; 0 for nobody
        self._found_for: dict[int, object] = {}
        self._rounds = self._do_the_rounds()

    def forecast(self, landing: Point | None) -> Forecast:
        """Call once a tick. `landing` is where the shot in hand would come down."""
        match, turns = self._match, self._match.turns
        effect, work = match.scheme.weapons[turns.inventory.weapon].call, 0
        while work < _WORK * (_HURRY if effect else 1) and (done := next(self._rounds)):
            work += done
        sivas, worm = match.all(Siva), match.find(Worm, turns.worm)
        prey = tuple(
            (siva.id, hunted) for siva in sivas if (hunted := self._prey.get(siva.id)) and siva.state in CALM
        )
        if not (effect and worm) or turns.trigger.shots:
            return Forecast(prey)
        is_thrown = match.scheme.weapons[turns.inventory.weapon].travel is not None
        if not (place := landing if is_thrown else worm.position):
            return Forecast(prey)
        pack = [siva for siva in sivas if siva.answers(Call(place, effect.reach))]
        if is_whistle := isinstance(effect, Whistle):
            harms = self._harms({siva.id: self._prey.get(siva.id, 0) for siva in pack}, pack)
        else:
            nearest = min(match.all(Worm), key=lambda other: place.distance_to(other.position))
            harms = self._harms({siva.id: nearest.id for siva in pack}, pack)
        return Forecast(
            prey, "whistle" if is_whistle else "treat", place, effect.reach, tuple(s.id for s in pack), harms
        )

    def _harms(self, prey: dict[int, int], pack: list[Siva]) -> tuple[Harm, ...]:
        match = self._match
        return tuple(
            Harm(worm.id, damage_of_pack(own, worm), match.turns.is_friend(worm.team))
            for worm in match.all(Worm)
            if (own := [siva for siva in pack if prey[siva.id] == worm.id])
        )

    def _do_the_rounds(self) -> Iterator[int]:
        """Yields work, or 0 after each round. It passes over a Siva for which nothing has changed."""
        match = self._match
        while True:
            worms = [(worm.x, worm.y) for worm in match.all(Worm)]
            for siva in match.all(Siva):
                situation = siva.x, siva.y, match.land_hash, worms
                if siva.grounded and self._found_for.get(siva.id) != situation:
                    meeting = yield from siva_moves.choose_prey(siva.ghost(), siva.breed)
                    self._prey[siva.id], self._found_for[siva.id] = meeting[1].id if meeting else 0, situation
            yield 0
