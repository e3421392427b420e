"""A match joined to its players and its recorder."""

import time
from collections import defaultdict
from collections.abc import Iterator, Sequence

from msgspec import structs

from game.play.players import bot_for
from game.play.setup import Setup, new_seed
from game.recording import Recorder, Recording
from game.recording.tape import Tape
from game.rules import IDLE, NO_TEAM, Command, Frame, Match


class Session:
    def __init__(self, setup: Setup, origin: tuple[Recording, int] | None = None) -> None:
        self.setup, self._origin = setup, origin
        self.bots = [bot_for(team.player, setup.lineup.seed) for team in setup.lineup.teams]
        self.match = (
            origin[0].match_at(origin[1]) if origin else Match.start(setup.map, setup.scheme, setup.lineup)
        )
        self.thinking: defaultdict[int, float] = defaultdict(float)  # CPU seconds, by turn
        self._script: Iterator[Command] | None = None
        self._recorder: Recorder | None = None
        self._frame: Frame | None = None

    @classmethod
    def resume(cls, recording: Recording, turn: int, players: Sequence[str] = ()) -> "Session":
        """Play on from the start of a recorded turn, with the same players. To name them is to take over."""
        lineup = recording.header.lineup
        if players:
            teams = (
                structs.replace(team, player=player)
                for team, player in zip(lineup.teams, players, strict=True)
            )
            lineup = structs.replace(lineup, teams=tuple(teams), taken_over=True)
        return cls(Setup(recording.map, recording.scheme, lineup), (recording, turn))

    def restarted(self) -> "Session":
        """From where this one began, which may be a recorded turn. A mission starts from its beginning."""
        if not (quest := self.setup.scheme.quest):
            return Session(self.setup, self._origin)
        seed = new_seed() if quest.waves else self.setup.lineup.seed  # no two hunts are alike
        return Session(structs.replace(self.setup, lineup=structs.replace(self.setup.lineup, seed=seed)))

    @property
    def winners(self) -> tuple[int, ...]:
        """Of the series so far, this match included once it is over. A draw is NO_TEAM."""
        earlier, winner = self.setup.lineup.winners, self.match.mode.winner
        return (*earlier, NO_TEAM if winner is None else winner) if self.match.is_over else earlier

    @property
    def is_series_over(self) -> bool:
        best_of, winners = self.setup.scheme.match.best_of, self.winners
        return best_of == 1 or any(team != NO_TEAM and 2 * winners.count(team) > best_of for team in winners)

    def next_match(self) -> "Session":
        """The next of the series, or a rematch: on the same land, with new seats and winds."""
        winners = self.winners[-100:]  # all that a Lineup holds, since draws can drag a series on for ever
        lineup = structs.replace(self.setup.lineup, seed=new_seed(), winners=winners)
        if self.is_series_over:
            lineup = structs.replace(lineup, winners=(), rematches=lineup.rematches + len(lineup.winners))
        return Session(structs.replace(self.setup, lineup=lineup))

    def record(self, tape: Tape) -> Recorder:
        """Call before the first step."""
        if self._origin:
            self._recorder = Recorder.branch(self.match, *self._origin, self.setup.lineup, tape)
        else:
            self._recorder = Recorder.start(self.match, self.setup.map, self.setup.lineup, tape)
        return self._recorder

    @property
    def has_human(self) -> bool:
        return None in self.bots

    @property
    def is_human_turn(self) -> bool:
        return self.bots[self.match.mode.team] is None

    @property
    def frame(self) -> Frame:
        """Built at most once a tick, and only if someone asks."""
        if not self._frame:
            self._frame = self.match.frame()
        return self._frame

    def step(self, human: Command = IDLE) -> None:
        """Play one tick. The human's Command counts only in a human's turn."""
        match = self.match
        bot = self.bots[match.mode.team]
        if bot and match.mode.is_checkpoint(match):
            self._script = bot.play_turn(match)
        command = self._bot_command() if bot else human
        match.step(command)
        self._frame = None
        if self._recorder:
            self._recorder.record(command, self.frame)

    def _bot_command(self) -> Command:
        if not self._script:
            return IDLE
        started = time.thread_time()
        command = next(self._script, None)
        self.thinking[self.match.mode.turn] += time.thread_time() - started
        if command is None:
            self._script = None
        return command or IDLE
