"""The two sizes, and the clocks."""

import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from game.play import Options, Setup
from game.terrain.generator import generate

IMPORT, COMMAND, WINDOW = "import", "command", "window"
SEED = 101  # nothing was tuned on it
Row = tuple[str, str, str]  # through which interface, what, and the figure
Rows = Iterator[Row]


class Size(NamedTuple):
    land: tuple[int, int]
    teams: int
    worms: int
    sivas: int
    minutes: int

    def setup(self, player: str = "bot:3", *, theme: str = "meadow", **options: Any) -> Setup:
        usual: dict[str, Any] = {
            "seed": SEED,
            "players": (player,) * self.teams,
            "worms": self.worms,
            "sivas": self.sivas,
        }
        return Setup.load(Options(**usual | options), generate("island", SEED, self.land, theme=theme))


USUAL = Size((2400, 1000), teams=2, worms=4, sivas=6, minutes=8)
LARGE = Size((7600, 3160), teams=8, worms=8, sivas=60, minutes=80)  # no match can have more worms


def seconds_of(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def written(seconds: float) -> str:
    unit, scale = ("s", 1) if seconds >= 0.9995 else ("ms", 1e3) if seconds >= 0.0009995 else ("µs", 1e6)
    return f"{seconds * scale:.3g} {unit}"


def timed(work: Callable[[], object], repeats: int = 3) -> str:
    return written(statistics.median(seconds_of(work) for _ in range(repeats)))


def spread(seconds: list[float]) -> str:
    """The median, the slowest 1% and the worst."""
    figures = statistics.median(seconds), statistics.quantiles(seconds, n=100)[98], max(seconds)
    return " / ".join(map(written, figures))


def command(*words: object, module: str = "game") -> Callable[[], object]:
    return lambda: subprocess.run(
        [sys.executable, "-m", module, *map(str, words)], check=True, capture_output=True
    )
