"""Sending Commands so that a lost packet holds none of them up."""

from collections.abc import Callable

from game.online.messages import Moves
from game.recording.recorder import runs_of
from game.rules import Command

BATCH = 3  # ticks
_REPEATED, _SURELY_EVERY = 12, 30  # ticks


class Outbox:
    """Each batch goes as a datagram that repeats the last few. A stream carries them all, less often."""

    def __init__(self, send: Callable[[Moves, bool], None], epoch: int = 0) -> None:
        """`send` is also told whether this message may be lost."""
        self._send, self._epoch = send, epoch
        self._commands: list[Command] = []
        self._end = self._fresh = self._unsure = (
            0  # the tick after the last; and how many are yet to go each way
        )

    def add(self, tick: int, command: Command) -> None:
        if tick != self._end:
            self.flush(surely=True)
            self._commands.clear()
        self._commands = [*self._commands[1 - _SURELY_EVERY :], command]
        self._end, self._fresh, self._unsure = tick + 1, self._fresh + 1, self._unsure + 1
        if self._unsure == _SURELY_EVERY:
            self._send_last(self._unsure, may_be_lost=False)
            self._unsure = 0

    def flush(self, *, least: int = 1, surely: bool = False) -> None:
        if self._fresh >= least:
            self._send_last(self._fresh + _REPEATED, may_be_lost=True)
            self._fresh = 0
        if surely and self._unsure:
            self._send_last(self._unsure, may_be_lost=False)
            self._unsure = 0

    def _send_last(self, count: int, *, may_be_lost: bool) -> None:
        commands = self._commands[-count:]
        self._send(Moves(self._end - len(commands), runs_of(commands), self._epoch), may_be_lost)
