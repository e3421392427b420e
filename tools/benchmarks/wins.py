"""Attempts at a shipped mission, kept as Commands so that they can be played again with no thinking."""

import lzma
from collections.abc import Callable, Iterable
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec import Struct

from game.bots import Bot
from game.engine.fixed import ticks
from game.play import Session
from game.play.missions.campaign import find_mission
from game.play.players import HUMAN, Scripted, bot_skills
from game.play.setup import Setup
from game.rules import Command, Match
from game.rules.missions.progress import MissionProgress
from game.storage.files import replacing

WINS = Path(__file__).parents[2] / "tests" / "play" / "missions" / "wins"
Solution = Callable[[Session, Bot], None]  # plays the player's part, and may leave some of it to the bot
_ENDING = ".json.xz"
_LONGEST = ticks(1800)


class Run(Struct, frozen=True):
    seed: int
    commands: list[tuple[int, Command]]  # of every team, each with the ticks for which it is held


class Result(NamedTuple):
    run: Run
    match: Match

    @property
    def progress(self) -> MissionProgress:
        assert isinstance(self.match.victory, MissionProgress)
        return self.match.victory

    @property
    def stars(self) -> set[int]:
        """The first is for winning. The mission's terms are the second and the third."""
        mission = self.match.scheme.mission
        if not mission or not self.match.is_over or self.match.winner != 0:
            return set()
        return {1, 2, 3} - {n for n, star in enumerate(mission.stars, 2) if not self.progress.earns(star)}


class _Noted(Session):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.commands: list[Command] = []

    def play(self, command: Command) -> Command:
        self.commands.append(command)
        return super().play(command)


def setup_of(key: str, luck: int) -> Setup:
    """With nothing carried. `luck` is the seed, unless the mission fixes its own."""
    entry = find_mission(key)
    return entry.set_up(seed=luck if entry.read().seed is None else None)


def attempt(key: str, level: int, luck: int, solution: Solution | None = None) -> Result:
    """A bot of this level plays every team that a person would, unless a solution does."""
    session, bot = _Noted(setup_of(key, luck)), Bot(bot_skills()[f"bot:{level}"], luck)
    if solution:
        solution(session, bot)
    else:
        for index, team in enumerate(session.setup.lineup.teams):
            if team.player == HUMAN:
                session.players[index] = Scripted(bot.play_turn)
    while not session.is_over and session.match.tick_count < _LONGEST:
        session.step()
    commands = [(len(list(held)), command) for command, held in groupby(session.commands)]
    return Result(Run(session.setup.lineup.seed, commands), session.match)


def replay(key: str, run: Run) -> Result:
    """On the mission as its files are now."""
    setup = setup_of(key, run.seed)
    match = Match.start(setup.map, setup.scheme, setup.lineup)
    for length, command in run.commands:
        for _ in range(length):
            match.step(command)
    return Result(run, match)


def fewest(results: Iterable[Result]) -> list[Result]:
    """Those that between them earn every star that any does, the short ones for choice."""
    results, chosen, earned = list(results), [], set[int]()
    while better := [result for result in results if result.stars - earned]:
        chosen.append(max(better, key=lambda result: (len(result.stars - earned), -result.match.tick_count)))
        earned |= chosen[-1].stars
    return chosen


def stored_keys() -> set[str]:
    return {path.name.removesuffix(_ENDING) for path in WINS.glob(f"*{_ENDING}")}


def stored_runs(key: str) -> list[Run]:
    path = WINS / f"{key}{_ENDING}"
    return msgspec.json.decode(lzma.decompress(path.read_bytes()), type=list[Run]) if path.exists() else []


def store_runs(key: str, runs: list[Run]) -> None:
    with replacing(WINS / f"{key}{_ENDING}") as draft:
        draft.write_bytes(lzma.compress(msgspec.json.encode(runs)))
