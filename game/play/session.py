"""A match joined to its players."""

import time
from collections import defaultdict
from collections.abc import Iterator

from game.bots import Bot, Dummy, load_skills
from game.engine import GameError
from game.play.setup import DUMMY, HUMAN, Setup
from game.rules import IDLE, Command, Match


class Session:
    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.match = Match.start(setup.map, setup.scheme, setup.lineup)
        self.thinking: defaultdict[int, float] = defaultdict(float)  # CPU seconds, by turn
        self._bots = [_bot_for(team.player, setup.lineup.seed) for team in setup.lineup.teams]
        self._script: Iterator[Command] | None = None

    @property
    def is_human_turn(self) -> bool:
        return self._bots[self.match.mode.team] is None

    def step(self, human: Command = IDLE) -> None:
        """Play one tick. The human's Command counts only in a human's turn."""
        match = self.match
        bot = self._bots[match.mode.team]
        if bot and match.mode.is_checkpoint(match):
            self._script = bot.play_turn(match)
        match.step(self._bot_command() if bot else human)

    def _bot_command(self) -> Command:
        if not self._script:
            return IDLE
        started = time.thread_time()
        command = next(self._script, None)
        self.thinking[self.match.mode.turn] += time.thread_time() - started
        if command is None:
            self._script = None
        return command or IDLE


def _bot_for(player: str, seed: int) -> Bot | Dummy | None:
    if player == HUMAN:
        return None
    if player == DUMMY:
        return Dummy()
    skills = {f"bot:{level}": skill for level, skill in enumerate(load_skills(), start=1)}
    if player not in skills:
        raise GameError(
            f"A team cannot be {player!r}. Choose {HUMAN}, {DUMMY}, or bot:1 to bot:{len(skills)}."
        )
    return Bot(skills[player], seed)
