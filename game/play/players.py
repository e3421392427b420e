"""Who can play a team."""

import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cache, partial
from typing import Protocol

from msgspec import structs

from game.bots import Bot, Dummy, Skill, load_skills
from game.engine import GameError
from game.engine.language import tr
from game.rules import IDLE, Command, Lineup, Match
from game.terrain import Map

HUMAN = "human"
DUMMY = "dummy"
STAND_IN = "bot:3"  # for a player who is not there, as a recorded match goes on
BOT_FILE = ".py"  # how the name of a user's own bot ends


class Player(Protocol):
    """Whatever gives a team its Commands: someone at this keyboard, a bot, or anything else."""

    is_at_this_screen: bool  # whether the keys and the mouse are theirs during their turn

    def command(self, match: Match) -> Command:
        """For the next tick. It is asked once in each tick of its team's turns."""


MakePlayer = Callable[[Map, Lineup], Player]  # from a program or the command line, and never from a file


class Human:
    """Gives whatever the screen last put in `pressed`."""

    is_at_this_screen = True

    def __init__(self) -> None:
        self.pressed = IDLE

    def command(self, match: Match) -> Command:
        return self.pressed


class Scripted:
    """Plays each turn from a new generator of Commands, as a bot does."""

    is_at_this_screen = False

    def __init__(
        self, play_turn: Callable[[Match], Iterator[Command]], close: Callable[[], None] = lambda: None
    ) -> None:
        self._play_turn, self._turn, self.close = play_turn, 0, close
        self._script: Iterator[Command] | None = None
        self.thinking: defaultdict[int, float] = defaultdict(float)  # CPU seconds, by turn

    def command(self, match: Match) -> Command:
        if match.turns.turn != self._turn:  # a stand-in begins in the middle of one
            self._turn, self._script = match.turns.turn, self._play_turn(match)
        if not self._script:
            return IDLE
        started = time.thread_time()
        command = next(self._script, None)
        self.thinking[match.turns.turn] += time.thread_time() - started
        if command is None:
            self._script = None
        return command or IDLE


@cache
def bot_skills() -> dict[str, Skill]:
    """By the name of the player, weakest first."""
    return {f"bot:{level}": skill for level, skill in enumerate(load_skills(), start=1)}


def player_titles() -> dict[str, str]:
    bots = {name: tr("Bot, level {level}", level=level) for level, name in enumerate(bot_skills(), start=1)}
    return {HUMAN: tr("Human"), **bots, DUMMY: tr("Dummy")}


def is_bot_file(player: str) -> bool:
    return player.lower().endswith(BOT_FILE)


def player_named(name: str, seed: int, human: Human, temper: str = "") -> Player:
    """A name may be a stranger's, so that of a bot's file never runs it."""
    if is_bot_file(name):
        name = STAND_IN
    if name == HUMAN:
        return human
    if name == DUMMY:
        return Scripted(Dummy().play_turn)
    if name not in (skills := bot_skills()):
        raise GameError(
            tr(
                "A team cannot be {name!r}. Choose {human}, {dummy}, bot:1 to bot:{levels}, or a .py file.",
                name=name,
                human=HUMAN,
                dummy=DUMMY,
                levels=len(skills),
            )
        )
    return Scripted(partial(_gloating, Bot(structs.replace(skills[name], temper=temper), seed)))


def _gloating(bot: Bot, match: Match) -> Iterator[Command]:
    """Its turn, which opens with a taunt if an enemy has just done itself more harm than good."""
    commands, last = bot.play_turn(match), match.history[-1] if match.history else None
    if last and last.own_damage > last.enemy_damage and not match.turns.is_friend(last.team):
        yield structs.replace(next(commands, IDLE), taunt=True)
    yield from commands
