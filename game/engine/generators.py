"""Work that is written to be spread over ticks, done in one."""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")


def at_once(task: Generator[int, None, T]) -> tuple[T, int]:
    """What it returns, and the sum of the work that it yields.

    >>> def task(): yield 2; yield 3; return "done"
    >>> at_once(task())
    ('done', 5)
    """
    work = 0
    try:
        while True:
            work += next(task)
    except StopIteration as done:
        return done.value, work
