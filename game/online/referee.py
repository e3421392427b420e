"""The host's match. It keeps real time, runs the bots, and takes Commands only for the team in play."""

import secrets
from collections.abc import Callable

from msgspec import structs

from game.engine.fixed import TICK_RATE, ticks
from game.online.messages import Hash, Message, Moves, Salt, State
from game.online.outbox import BATCH, Outbox
from game.online.room import Seat
from game.play import Session
from game.play.players import HUMAN, Human, Player, player_named
from game.recording import Recorder
from game.recording.records import squeeze
from game.rules import Command
from game.rules.command import LARGEST_SALT

GRACE = 30  # seconds of waiting that each seat has in a match
PATIENCE = ticks(2)  # by which a guest may be late before its grace is spent
_EARLY = ticks(0.5)  # by which it may be ahead
_MOST_QUEUED = ticks(10)
_LONGEST_UPDATE = 0.25  # seconds. A host that has stalled does not hold that against its guests.


class Referee:
    def __init__(
        self,
        session: Session,
        recorder: Recorder,
        seats: list[Seat],
        stand_in: str,
        broadcast: Callable[[Message, bool], None],
        overrule: Callable[[str], None],
    ) -> None:
        """`overrule` is told the key of a guest whose turn has been given to the `stand_in`."""
        self.session, self.recorder, self._seats = session, recorder, seats
        self._stand_in, self._broadcast, self._overrule = stand_in, broadcast, overrule
        self._match = match = session.match
        self._due = float(match.tick_count)  # the tick that real time has reached
        self._queues: dict[str, dict[int, Command]] = {}  # by key and tick
        self._outbox = Outbox(broadcast)
        self._grace = [float(ticks(GRACE))] * len(seats)
        self._deputy: Player | None = None
        self._edits = list(recorder.recording.edits)
        self._begun_turn = self.stand_in_turn = 0
        self.salt = 0 if match.takes_commands else _new_salt()
        self.is_waiting = False

    @property
    def grace_left(self) -> int | None:
        """In seconds, while the match waits for the team in play."""
        return -int(-self._grace[self._match.turns.team] // TICK_RATE) if self.is_waiting else None

    def take(self, key: str, moves: Moves) -> None:
        """They are played only if, when their ticks come, it is this guest's turn."""
        now, queue = self._match.tick_count, self._queues.setdefault(key, {})
        for tick, command in moves:
            if tick >= now + _MOST_QUEUED or tick >= moves.tick + TICK_RATE:
                break
            if tick >= now:
                queue.setdefault(tick, structs.replace(command, salt=0) if command.salt else command)

    def state_for(self, key: str) -> bytes:
        """The match for a guest to start afresh from. Its keys are up, which would fire a charge."""
        match = self._match
        self._queues.pop(key, None)
        if self._seats[match.turns.team].owner == key and self.stand_in_turn != match.turns.turn:
            self._drop_the_charge()
        return squeeze(State(match.snapshot(), self._edits, match.history), effort=4)

    def _drop_the_charge(self) -> None:
        if self._match.takes_commands and self._match.turns.trigger.charge:
            self._play(Command(cancel=True))

    def update(self, seconds: float, is_here: Callable[[str], bool]) -> None:
        self._due += min(seconds, _LONGEST_UPDATE) * TICK_RATE
        while not self._match.is_over and self._step(is_here):
            pass
        is_relaying = self._due - self._match.tick_count >= 1  # it has played all that a guest has sent
        self._outbox.flush(least=1 if is_relaying else BATCH, surely=self.is_waiting)

    def _step(self, is_here: Callable[[str], bool]) -> bool:
        """Returns whether it could."""
        match, seat = self._match, self._seats[self._match.turns.team]
        late = self._due - match.tick_count
        if not match.takes_commands:
            is_awaited = any(self._queues.values())  # the next player has begun
            if is_due := late >= 1 or (is_awaited and late > -_EARLY):
                self._play(Command(salt=self.salt))
            return is_due
        if seat.team.player == HUMAN and self.stand_in_turn != match.turns.turn:
            return self._step_for_guest(seat.owner, late, is_here=is_here(seat.owner))
        if late >= 1:
            player = self._deputy or self.session.players[match.turns.team]
            self._play(player.command(match))
        return late >= 1

    def _step_for_guest(self, key: str, late: float, *, is_here: bool) -> bool:
        match, queue = self._match, self._queues.get(key, {})
        if match.tick_count in queue:
            if self._begun_turn != match.turns.turn:  # its clock starts when it does
                self._begun_turn, self._due, late = match.turns.turn, match.tick_count, 0
            self.is_waiting = False
            if late > -_EARLY:
                self._play(queue.pop(match.tick_count))
            return late > -_EARLY
        team, overdue = match.turns.team, max(late - PATIENCE, 0)
        self._grace[team] = max(self._grace[team] - overdue, 0)
        self._due -= overdue
        self.is_waiting |= overdue > 0
        if key and (self._grace[team] or (is_here and not overdue)):  # nobody waits for an open seat
            return False
        self.is_waiting, self.stand_in_turn, self._due = False, match.turns.turn, match.tick_count
        self._deputy = player_named(self._stand_in, self.session.setup.lineup.seed, Human())
        self._drop_the_charge()
        self._overrule(key)
        return True

    def _play(self, command: Command) -> None:
        match = self._match
        had_control = match.takes_commands
        self.session.play(command)
        self._edits += match.edits
        if had_control:
            self._outbox.add(match.tick_count - 1, command)
        if match.tick_count % TICK_RATE == 0 or match.is_over:
            self._broadcast(Hash(match.tick_count, match.hash()), False)
            self._queues = {
                key: {tick: queued for tick, queued in queue.items() if tick >= match.tick_count}
                for key, queue in self._queues.items()
            }
        if had_control and not match.takes_commands:
            self._outbox.flush(surely=True)
            self._deputy, self._due, self.salt = None, match.tick_count, _new_salt()
            self._broadcast(Salt(match.turns.turn, self.salt), False)


def _new_salt() -> int:
    return 1 + secrets.randbelow(LARGEST_SALT)
