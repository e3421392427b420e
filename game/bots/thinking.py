"""Thinking that is spread over ticks.

A thought is a generator. It yields the work that it has just done, and returns its conclusion. Work is a
count and never a time, so a slow machine reaches the same shot as a fast one. The counts were set with a
profiler, to make a unit about half a microsecond whatever the work.
"""

from collections.abc import Generator, Iterator
from typing import Generic, TypeVar

from game.rules import IDLE, Command

T = TypeVar("T")
Thought = Generator[int, None, T]
Script = Iterator[Command]  # one Command a tick

WORK_PER_TICK = 2900
POINT = 10  # what one point of damage to an enemy is worth; all else is valued against it


class Thinking(Generic[T]):
    """A thought in progress."""

    def __init__(self, thought: Thought[T], speed: int = 100) -> None:
        """`speed` is in percent of the usual."""
        self._thought, self._credit, self._work = thought, 0, WORK_PER_TICK * speed // 100
        self.is_done = False
        self.conclusion: T | None = None

    def go_on(self) -> None:
        """Do one tick's work."""
        self._credit += self._work
        try:
            while self._credit > 0 and not self.is_done:
                self._credit -= next(self._thought)
        except StopIteration as finished:
            self.is_done, self.conclusion = True, finished.value

    def during(self, script: Script) -> Script:
        for command in script:
            self.go_on()
            yield command

    def finish(self) -> Generator[Command, None, T | None]:
        while not self.is_done:
            self.go_on()
            yield IDLE
        return self.conclusion


def within(most: int, thought: Thought[None]) -> Thought[None]:
    """The thought, broken off once it has done this much work."""
    for work in thought:
        yield work
        if (most := most - work) < 0:
            return
