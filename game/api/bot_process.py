"""The process in which a user's bot runs. own_bots.py starts it, and is the other end of its pipes."""

import os
import pickle
import runpy
import signal
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from queue import SimpleQueue
from threading import Thread
from typing import IO, Any

from game.api.moves import Move
from game.api.own_bots import Answer, Sight, read_all
from game.api.seat import Seat
from game.play import Setup
from game.rules import Match, Phase

_OURS = str(Path(__file__).parents[1]) + os.sep


class _TurnIsOver(BaseException):
    """Not an Exception, so that a bot's own `except` lets it by."""


class _BotSeat(Seat):
    def __init__(self, setup: Setup, inbox: SimpleQueue[Sight], pipe: IO[bytes]) -> None:
        self._setup, self._inbox, self._pipe = setup, inbox, pipe
        self._turn, self._next_turn = 0, list[Sight]()

    def serve(self, play: Callable[[Seat], object]) -> None:
        self._answer(None)
        while True:
            self._see(self._next_turn.pop() if self._next_turn else self._inbox.get())
            try:
                play(self)
            except _TurnIsOver:
                pass
            except (Exception, SystemExit) as error:
                _report(error)
            self._answer(None)

    def _see(self, sight: Sight) -> None:
        self._turn, self._knowledge = sight.turn, None
        self._match = Match.restore(sight.land or self._match.land, self._setup.scheme, sight.snapshot)
        self._team = self._match.turns.team

    def _answer(self, move: Move | None) -> None:
        sys.stderr.flush()
        pickle.dump(Answer(self._turn, move), self._pipe)
        self._pipe.flush()

    def _perform(self, move: Move) -> None:
        if self._next_turn or not self._match.takes_commands:
            raise _TurnIsOver
        self._answer(move)
        if (sight := self._inbox.get()).turn != self._turn:
            self._next_turn.append(sight)
            raise _TurnIsOver
        self._see(sight)

    def _await_turn(self) -> None:
        if self._match.turns.phase not in (Phase.READY, Phase.PLAY):
            raise _TurnIsOver


def _report(error: BaseException) -> None:
    """With only the bot's own lines."""
    told = traceback.TracebackException.from_exception(error)
    told.stack[:] = [line for line in told.stack if not line.filename.startswith((_OURS, "<frozen"))]
    print("".join(told.format()), end="", file=sys.stderr)


def main() -> None:
    path, inbox = Path(sys.argv[1]), SimpleQueue[Any]()
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the game answers Ctrl+C
    incoming, outgoing = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)  # what it prints must not get into the pipe, or into `--json`
    sys.stdout = sys.stderr
    sys.path.append(str(path.parent))

    def listen() -> None:
        read_all(incoming, inbox)
        os._exit(0)  # with the game, however that ended

    @cache
    def function() -> Any:
        if not callable(play := runpy.run_path(str(path)).get("play")):
            raise NameError(f"{path.name} needs a function `def play(game):`")
        return play

    Thread(target=listen, daemon=True).start()
    with suppress(Exception, SystemExit):  # each turn will tell of it
        function()
    _BotSeat(inbox.get(), inbox, outgoing).serve(lambda seat: function()(seat))


if __name__ == "__main__":
    main()
