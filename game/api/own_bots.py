"""A user's bot, as a Player. It runs in a process of its own, which sees no secrets and can be stopped."""

import pickle
import subprocess
import sys
import time
import weakref
from collections.abc import Generator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Thread
from typing import IO, Any, NamedTuple

from msgspec import structs

from game.api.moves import Move, Skip, script_of
from game.bots.thinking import Script
from game.bots.what_if import WhatIf, hide_secrets
from game.engine import GameError, Random
from game.engine.fixed import TICK_RATE
from game.engine.language import tr
from game.play import Options, Setup
from game.play.players import BOT_FILE, MakePlayer, Scripted, is_bot_file
from game.rules import IDLE, Command, Lineup, Match
from game.storage.names import printable
from game.terrain import Land, Map

THINKING_TIME = 10  # seconds, in each turn
_TO_START = 30  # seconds, for its imports
_A_MOMENT = 0.006  # that a window waits for an answer before it plays on
_LONGEST_NAME = 40


class Sight(NamedTuple):
    """To the bot, as its turn begins and after each of its moves."""

    turn: int
    snapshot: bytes
    land: Land | None  # None while it is as it was


class Answer(NamedTuple):
    turn: int  # 0 as soon as its file has been run
    move: Move | None  # None once `play` has returned or failed


def own_bot(file: str, *, is_live: bool) -> MakePlayer:
    """`is_live` is for a match that runs by the clock, and so cannot wait for it."""
    path = Path(file).expanduser().resolve()
    try:
        code = compile(path.read_bytes(), file, "exec")
    except OSError as error:
        raise GameError(f"{file}: {error.strerror}.") from None
    except (SyntaxError, ValueError) as error:
        raise GameError(f"{file}: {error}.") from None
    if "play" not in code.co_names:
        raise GameError(tr("{file} needs a function `def play(game):`.", file=file))
    return partial(_player, path, is_live)


def with_own_bots(options: Options, *, is_live: bool) -> Options:
    """Only for players that the user has just named. A recording gets each file's name, and not its path."""
    players, bots = list(options.players), {}
    for team, player in enumerate(players):
        if is_bot_file(file := player.removeprefix("+")):
            bots[team] = own_bot(file, is_live=is_live)
            stem = printable(Path(file).stem).lstrip("+")[: _LONGEST_NAME - len(BOT_FILE)]
            players[team] = "+" * (file != player) + stem + BOT_FILE
    return structs.replace(options, players=tuple(players), own_bots=bots)


class _Process:
    """Threads do the reading and the writing, so that the match never waits on a pipe."""

    def __init__(self, path: Path) -> None:
        command = [sys.executable, "-P", "-m", "game.api.bot_process", str(path)]
        child = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self._outbox, self.answers = SimpleQueue[bytes](), SimpleQueue[Answer | None]()
        Thread(target=_write_all, args=(self._outbox, child.stdin), daemon=True).start()
        Thread(target=read_all, args=(child.stdout, self.answers), daemon=True).start()
        self.stop = weakref.finalize(self, _stop, child, self._outbox)

    def send(self, message: object) -> None:
        self._outbox.put(pickle.dumps(message))


def _stop(child: subprocess.Popen[bytes], outbox: SimpleQueue[bytes]) -> None:
    outbox.put(b"")
    child.kill()
    child.wait()


def _write_all(outbox: SimpleQueue[bytes], pipe: IO[bytes]) -> None:
    with suppress(OSError), pipe:
        while data := outbox.get():
            pipe.write(data)
            pipe.flush()


def read_all(pipe: IO[bytes], inbox: SimpleQueue[Any]) -> None:
    """Then None. Both ends are the user's own program, so pickle lets nothing in."""
    with suppress(EOFError, OSError, pickle.UnpicklingError), pipe:
        while True:
            inbox.put(pickle.load(pipe))
    inbox.put(None)


def _player(path: Path, is_live: bool, battlefield: Map, lineup: Lineup) -> Scripted:
    """It is not told the seed, from which the dice could be worked out."""
    bot = _OwnBot(path, is_live, replace(battlefield, name="map"), structs.replace(lineup, seed=0))
    return Scripted(bot.play_turn, bot.close)


class _OwnBot:
    def __init__(self, path: Path, is_live: bool, battlefield: Map, lineup: Lineup) -> None:
        self._path, self._is_live, self._map, self._lineup = path, is_live, battlefield, lineup
        self._process: _Process | None = None
        self._time_left, self._land_hash = 0.0, -1

    def play_turn(self, match: Match) -> Script:
        if not (match.takes_commands and match.turns.worm in match.actors):
            return
        self._time_left = THINKING_TIME if self._process else _TO_START
        if not self._process:
            self._process = _Process(self._path)
            self._process.send(Setup(self._map, match.scheme, self._lineup))
        process, turn, held = self._process, match.turns.turn, IDLE
        self._show(process, match, with_land=True)
        while match.takes_commands and (move := (yield from self._await(process, match, held))) is not None:
            yield from script_of(move, match)
            held = Command(fire=move.fire) if isinstance(move, Command) else IDLE
            self._show(process, match, with_land=not isinstance(move, Command))
        if match.takes_commands and match.turns.turn == turn:
            yield from script_of(Skip(), match)

    def _show(self, process: _Process, match: Match, *, with_land: bool) -> None:
        world = WhatIf.restore(match.land, match.scheme, match.snapshot())
        hide_secrets(world, Random.seeded(match.tick_count))
        with_land, self._land_hash = with_land or self._land_hash != match.land_hash, match.land_hash
        process.send(Sight(match.turns.turn, world.snapshot(), match.land if with_land else None))

    def _await(self, process: _Process, match: Match, held: Command) -> Generator[Command, None, Move | None]:
        """A live match counts in ticks, so that a pause is free. The fire key stays as it was."""
        patience = _A_MOMENT
        while self._time_left > 0:
            began = time.monotonic()
            try:
                answer = process.answers.get(timeout=patience if self._is_live else self._time_left)
            except Empty:
                if not self._is_live:
                    break
                patience, self._time_left = 0, self._time_left - 1 / TICK_RATE
                yield held
                continue
            self._time_left -= time.monotonic() - began
            if not answer:
                self._drop(tr("{file} has stopped, and loses its turn.", file=self._path.name))
                return None
            if not answer.turn:
                self._time_left = THINKING_TIME
            elif answer.turn == match.turns.turn:
                return answer.move
        words = tr(
            "{file} thought for over {seconds} s, and loses its turn.",
            file=self._path.name,
            seconds=THINKING_TIME,
        )
        self._drop(words)
        return None

    def _drop(self, reason: str) -> None:
        print(printable(reason), file=sys.stderr)
        self.close()

    def close(self) -> None:
        """It is started afresh if it has another turn."""
        if self._process:
            self._process.stop()
        self._process = None
