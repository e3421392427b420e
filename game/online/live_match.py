"""A guest's own copy of the match. It plays its own Commands at once, and everyone else's a little behind."""

import time
from collections.abc import Callable, Iterator

from game.engine.fixed import TICK_RATE, ticks
from game.engine.language import tr
from game.online.messages import Hash, Message, Moves, Resync, State, Sync
from game.online.outbox import BATCH, Outbox
from game.play import Session, Setup
from game.play.clock import MatchClock
from game.play.players import Human, MakePlayer, Player, player_named
from game.recording import Recording
from game.recording.limits import Allowance
from game.recording.reader import MALFORMED
from game.recording.records import decode, inflate
from game.rules import IDLE, Command, Match, Phase

_MOST_AHEAD = ticks(3)  # of what the host has confirmed
_MOST_QUEUED = ticks(600)
_LEAST_BUFFER, _FIRST_BUFFER, _MOST_BUFFER = 5, 7, 30  # ticks
_CALM = ticks(5)  # of watching with no wait, after which the buffer shrinks by a tick
_FAR_BEHIND = ticks(3)


class Remote:
    """The Player of every team that is played somewhere else."""

    is_at_this_screen = False

    def __init__(self) -> None:
        self.commands: dict[int, Command] = {}  # by tick

    def command(self, match: Match) -> Command:
        return self.commands.pop(match.tick_count)


class LiveMatch(MatchClock):
    """The clock of a shared match, which grants no screen's wish to pause or to hurry."""

    def __init__(
        self,
        recording: Recording,
        sync: Sync,
        player: str | MakePlayer,
        send: Callable[[Message, bool], None],
    ) -> None:
        """Raises one of the MALFORMED errors, or a GameError, if the host has sent nonsense."""
        state, land, lineup = (
            decode(inflate(sync.state), State),
            recording.map.land(),
            recording.header.lineup,
        )
        Allowance().take_edits(state.edits)
        for edit in state.edits:
            land.apply(edit)
        self.match = match = Match.restore(land, recording.scheme, state.snapshot)
        match.history, self.edits, teams = state.history, state.edits, range(len(lineup.teams))
        if len(match.turns.sides) != len(teams) or any(
            turn.team not in teams or len(turn.healths) != len(teams) for turn in state.history
        ):
            raise ValueError(tr("its state belongs to another match"))
        self._sync, self._send, self._remote, self._human = sync, send, Remote(), Human()
        self._own: Player = (
            player_named(player, lineup.seed, self._human)
            if isinstance(player, str)
            else player(recording.map, lineup)
        )
        players = dict.fromkeys(teams, self._remote)
        super().__init__(
            Session(Setup(recording.map, recording.scheme, lineup), players=players, match=match)
        )
        self._seat_the_players()
        self.is_paused = self.is_lost = False  # by the host; and for want of one
        self.ping = 0  # ms
        self.fault: Exception | None = None
        self.salts = {match.turns.turn: sync.salt} if sync.salt and not match.takes_commands else {}
        self.differing: bytes | None = None  # its snapshot, once a hash has differed
        self._known = match.tick_count  # the last tick that the host is known to have reached
        self._hashes: dict[int, str] = {}  # whichever of its own and the host's came first
        self._outbox = Outbox(send, sync.epoch)
        self._buffer, self._is_filling, self._calm, self._lead = _FIRST_BUFFER, False, 0, 0
        self._is_held_up = False

    def _seat_the_players(self) -> None:
        is_barred = self.match.turns.turn == self._sync.stand_in_turn
        for team in set(self._sync.teams) & set(range(len(self.session.players))):
            self.session.players[team] = self._remote if is_barred else self._own

    @property
    def is_own_turn(self) -> bool:
        return self.match.takes_commands and self.session.players[self.match.turns.team] is self._own

    @property
    def is_stopped(self) -> bool:
        return self._is_held_up

    @property
    def is_waiting(self) -> bool:
        return False

    # From the host

    def take(self, moves: Moves) -> None:
        now = self.match.tick_count
        if moves.tick > now + _MOST_QUEUED:
            self._ask_for_sync()
            return
        for tick, command in moves:
            self.reached(tick + 1)
            if tick >= now:
                self._remote.commands[tick] = command

    def reached(self, tick: int) -> None:
        self._known = max(self._known, tick)

    def compare(self, news: Hash) -> None:
        self.reached(news.tick)
        self._compare(news.tick, news.hash)

    def _compare(self, tick: int, one: str) -> None:
        if (other := self._hashes.pop(tick, None)) is None:
            self._hashes[tick] = one
        if (other and other != one) or len(self._hashes) > _MOST_QUEUED // TICK_RATE:
            self._hashes.clear()
            self._ask_for_sync()

    def _ask_for_sync(self) -> None:
        if not self.differing:
            self.differing = self.match.snapshot()
            self._send(Resync(), False)

    @property
    def is_confirmed(self) -> bool:
        """Whether it is over, and the host has the same hash."""
        return self.match.is_over and not self.differing and self.match.tick_count not in self._hashes

    # Ticks

    def tick(self, controls: Callable[[], Command]) -> Command | None:
        try:
            return self._tick(controls)
        except (*MALFORMED, ArithmeticError, AssertionError) as error:  # the state came from a stranger
            self.fault = error
            return None

    def _tick(self, controls: Callable[[], Command]) -> Command | None:
        match, is_own, had_control = self.match, self.is_own_turn, self.match.takes_commands
        self._is_held_up = not self._may_tick()
        if self._is_held_up:
            self._outbox.flush(surely=True)
            return None
        was_over, turn = match.is_over, match.turns.turn
        if had_control:
            self._human.pressed = controls() if is_own else IDLE
            command = self.session.step()
        else:
            controls()  # what is pressed now must not be kept for later
            command = self.session.play(Command(salt=self.salts.get(turn, 0)))
        self.edits += match.edits
        if is_own:
            self._outbox.add(match.tick_count - 1, command)
            self._outbox.flush(least=BATCH if match.takes_commands else 1, surely=not match.takes_commands)
        if not was_over and (match.is_over or match.tick_count % TICK_RATE == 0):
            self._compare(match.tick_count, match.hash())
        if had_control and not match.takes_commands:
            self._lead = 0 if is_own else 2 * self._buffer + self.ping * TICK_RATE // 1000
        if match.turns.turn != turn:
            self.salts.pop(turn, None)
            self._seat_the_players()
        return command

    def _may_tick(self) -> bool:
        match = self.match
        if match.is_over:
            return True  # the winners cheer
        if self.is_paused or self.is_lost:
            return False
        if not match.takes_commands:  # a turn can begin only as a phase's clock runs out, and needs its salt
            return match.turns.turn in self.salts or match.turns.clock > 1
        if self.is_own_turn:
            return match.tick_count < self._known + _MOST_AHEAD
        return self._is_buffered()

    def _is_buffered(self) -> bool:
        """Whether to play the next of another's Commands. After a wait it lets a few more gather."""
        match, commands = self.match, self._remote.commands
        if match.tick_count not in commands:
            if not (self._is_filling or match.turns.is_checkpoint(match)):
                self._buffer, self._calm = min(self._buffer + 3, _MOST_BUFFER), 0
            self._is_filling = True
            return False
        self._is_filling &= (
            match.tick_count + self._buffer not in commands and match.turns.turn not in self.salts
        )
        self._calm += 1
        if self._calm % _CALM == 0:
            self._buffer = max(self._buffer - 1, _LEAST_BUFFER)
        return not self._is_filling

    def extra_ticks(self, seconds: float) -> Iterator[None]:
        """To catch up with the host and, if the next turn is its own, to be there first."""
        match, deadline = self.match, time.thread_time() + seconds / 2
        behind = self._known - match.tick_count
        for _ in range(behind if behind > _FAR_BEHIND else max(round(seconds * TICK_RATE), 1)):
            if self.is_own_turn or match.is_over or self._is_held_up:
                return
            if self._known - match.tick_count <= self._buffer + BATCH and not self._takes_a_lead():
                return
            yield
            if time.thread_time() > deadline:
                return

    def _takes_a_lead(self) -> bool:
        """Only while all lies still, where nobody sees it hurry."""
        match, turns = self.match, self.match.turns
        is_still = turns.phase is not Phase.SETTLE or turns.clock < turns.clock_full
        if match.takes_commands or not (self._lead and is_still):
            return False
        self._lead -= 1
        worm = match.actors.get(turns.next_worm(match))
        return getattr(worm, "team", None) in self._sync.teams
