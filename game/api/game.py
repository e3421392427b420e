"""A match that a program plays."""

import copy
import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import msgspec
import numpy as np

from game.api import checks
from game.api.moves import Move, script_of
from game.api.own_bots import with_own_bots
from game.api.seat import Seat
from game.bots.controls import worm_in_play
from game.engine import GameError
from game.play import Options, Session, Setup
from game.play.players import HUMAN
from game.play.setup import QUICK_MATCH
from game.recording.file import RecordingFile
from game.rules import IDLE, Command, Match, Phase
from game.rules.scheme import DEFAULT_SCHEME
from game.rules.teams import MOST_SIVAS, MOST_TEAMS, MOST_WORMS

FileName = str | os.PathLike[str]


def options_of(
    map: FileName | None,
    seed: int | None,
    teams: Sequence[FileName],
    scheme: FileName,
    worms: int,
    sivas: int | None,
    rules: Mapping[str, Any] | None,
) -> Options:
    if isinstance(teams, str) or not 2 <= len(teams) <= MOST_TEAMS:
        raise ValueError(f'teams must be a list of 2 to {MOST_TEAMS}, such as ["human", "bot:3"]')
    options = Options(
        map=None if map is None else os.fspath(map),
        seed=None if seed is None else checks.whole("seed", seed, 0, 2**62),
        players=tuple(os.fspath(team) for team in teams),
        worms=checks.whole("worms", worms, 1, MOST_WORMS),
        sivas=None if sivas is None else checks.whole("sivas", sivas, 0, MOST_SIVAS),
        scheme=os.fspath(scheme),
        changes=msgspec.json.decode(
            msgspec.json.encode(rules or {}, enc_hook=lambda it: np.asarray(it).tolist())
        ),
    )
    return with_own_bots(options, is_live=False)


class Game(Seat):
    """You play each team that is "human". The same arguments and moves always give the same match.

    After a whole move it plays on, through the bots' turns, until you can move again or it is over.
    """

    def __init__(
        self,
        map: FileName | None = None,
        seed: int | None = None,
        teams: Sequence[FileName] = QUICK_MATCH,
        scheme: FileName = DEFAULT_SCHEME,
        worms: int = 4,
        sivas: int | None = None,
        rules: Mapping[str, Any] | None = None,
    ) -> None:
        """`rules` changes the scheme, and is laid out as a scheme's file is."""
        self._begin(Session(Setup.load(options_of(map, seed, teams, scheme, worms, sivas, rules))), [])

    @classmethod
    def _of(cls, session: Session, commands: list[Command]) -> "Game":
        game = cls.__new__(cls)
        game._begin(session, commands)
        return game

    def _begin(self, session: Session, commands: list[Command]) -> None:
        self._session, self._setup, self._match = session, session.setup, session.match
        self._commands = commands  # of every tick so far
        players = [team.player for team in self._setup.lineup.teams]
        first = players.index(HUMAN) if HUMAN in players else 0
        self._team = self._match.turns.team if session.is_human_turn else first

    @property
    def seed(self) -> int:
        return self._setup.lineup.seed

    def _tick(self, command: Command) -> None:
        self._commands.append(self._session.step(command))
        if self._match.turns.team != self._team and self._session.is_human_turn:
            self._team = self._match.turns.team

    def _perform(self, move: Move) -> None:
        if self._match.is_over:
            raise ValueError("The game is over")
        for command in script_of(move, self._match):
            self._tick(command)
        if not isinstance(move, Command):
            self.wait()

    def wait(self) -> None:
        """Play on until you can move, or the game is over."""
        match, turns, session = self._match, self._match.turns, self._session
        while not match.is_over:
            if turns.phase in (Phase.READY, Phase.PLAY) and session.is_human_turn:
                worm = worm_in_play(match)
                if worm and not worm.is_out:
                    return
            self._tick(IDLE)

    def _await_turn(self) -> None:
        if not self._session.has_human:
            raise ValueError('No team is yours to move. Make one of them "human"')
        self.wait()
        if self._match.is_over:
            raise ValueError("The game is over")

    def copy(self) -> "Game":
        """It plays on just as this one would, and apart from it."""
        match, setup = self._match, self._setup
        if self._session.is_human_turn or not match.takes_commands:
            twin = Match.restore(copy.copy(match.land), match.scheme, match.snapshot())
            twin.history = match.history[:]
            game = self._of(Session(setup, match=twin), self._commands[:])
        else:  # a bot's train of thought cannot be copied, so its turn is thought again
            game = self._of(Session(setup), self._commands[: match.turns.stats.tick])
            for command in game._commands:
                game._session.play(command)
            while game._match.tick_count < match.tick_count:
                game._tick(IDLE)
        game._team = self._team
        return game

    def __copy__(self) -> "Game":
        return self.copy()

    def __deepcopy__(self, _: object) -> "Game":
        return self.copy()

    def save(self, path: FileName) -> Path:
        """Write a recording of all that has happened so far, for `siva-siege replay`."""
        session, notices = Session(self._setup), list[str]()
        recorder = session.record(RecordingFile(Path(path), notices.append, exactly=True))
        try:
            for command in self._commands:
                session.play(command)
        finally:
            recorder.close()
        if recorder.file.has_failed:
            raise GameError(*notices)
        return recorder.file.path

    def __repr__(self) -> str:
        return f"<Game on {self._setup.map.name}, seed {self.seed}, round {self._match.turns.round}>"
