"""Bots against bots, as fast as the machine goes."""

import os
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from msgspec import Struct

from game.play.session import Session
from game.play.setup import Options, Setup
from game.recording.tape import Tape


class TurnReport(Struct):
    team: int
    weapon: str
    enemy_damage: int
    own_damage: int
    think_s: float


class Report(Struct):
    seed: int
    winner: int | None
    ticks: int
    hash: str
    turns: list[TurnReport]


def simulate(options: Options, record: Path | None = None) -> Report:
    session = Session(Setup.load(options))
    recorder = record and session.record(Tape(record, partial(print, file=sys.stderr), exactly=True))
    report = play_out(session)
    if recorder:
        recorder.close()
    return report


def play_out(session: Session, after_tick: Callable[[], None] | None = None) -> Report:
    match = session.match
    while not match.is_over:
        session.step()
        if after_tick:
            after_tick()
    turns = [
        TurnReport(
            turn.team, turn.weapon, turn.enemy_damage, turn.own_damage, round(session.thinking[number], 4)
        )
        for number, turn in enumerate(match.history, start=1)
    ]
    return Report(session.setup.lineup.seed, match.mode.winner, match.tick_count, match.hash(), turns)


def simulate_all(matches: Sequence[Options], record: Path | None = None) -> Iterator[Report]:
    """Play on all cores, and report in the order given. Several recordings get their seeds in their names."""
    if len(matches) == 1:
        yield simulate(matches[0], record)
        return
    files = [record and record.parent / f"{record.stem}-{options.seed}{record.suffix}" for options in matches]
    workers = min(len(matches), os.cpu_count() or 1)
    # Only the parent answers Ctrl+C, so that it prints no traceback for each worker.
    pool = ProcessPoolExecutor(workers, initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_IGN))
    try:
        yield from pool.map(simulate, matches, files)
    finally:
        pool.shutdown(cancel_futures=True)
