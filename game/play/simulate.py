"""Bots against bots, as fast as the machine goes."""

import multiprocessing
import os
import signal
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from threading import Thread
from typing import NamedTuple

from msgspec import Struct

from game.play.session import Session
from game.play.setup import Options, Setup
from game.recording.file import RecordingFile

_MOST_WORKERS = 61  # Windows can wait for no more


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


class Outcome(NamedTuple):
    report: Report
    notices: list[str]  # about its recording
    is_unrecorded: bool


def simulate(options: Options, record: Path | None = None) -> Outcome:
    session, notices = Session(Setup.load(options)), list[str]()
    if not record:
        return Outcome(play_out(session), notices, False)
    recorder = session.record(RecordingFile(record, notices.append, exactly=True))
    try:
        report = play_out(session)
    finally:
        recorder.close()
    return Outcome(report, notices, recorder.file.has_failed)


def play_out(session: Session, after_tick: Callable[[], None] | None = None) -> Report:
    while not session.is_over:
        session.step()
        if after_tick:
            after_tick()
    session.close()
    return report_of(session)


def report_of(session: Session) -> Report:
    match = session.match
    turns = [
        TurnReport(
            turn.team, turn.weapon, turn.enemy_damage, turn.own_damage, round(session.thinking(number), 4)
        )
        for number, turn in enumerate(match.history, start=1)
    ]
    return Report(session.setup.lineup.seed, match.winner, match.tick_count, match.hash(), turns)


def simulate_all(matches: Sequence[Options], record: Path | None = None) -> Generator[Outcome, None, None]:
    """Play on all cores, and report in the order given. Several recordings get their seeds in their names."""
    if len(matches) == 1:
        yield simulate(matches[0], record)
        return
    files = [record and record.parent / f"{record.stem}-{options.seed}{record.suffix}" for options in matches]
    with all_cores(len(matches)) as pool:
        for future in [pool.submit(simulate, *job) for job in zip(matches, files, strict=True)]:
            yield future.result()


@contextmanager
def all_cores(jobs: int) -> Iterator[Executor]:
    others = set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(
        min(max(jobs, 1), os.cpu_count() or 1, _MOST_WORKERS), initializer=_serve_parent
    )
    try:
        yield pool
    finally:
        for worker in set(multiprocessing.active_children()) - others:
            worker.terminate()  # a match in progress may have minutes to go
        pool.shutdown(cancel_futures=True)


def _serve_parent() -> None:
    """Only the parent answers Ctrl+C, and a worker does not outlive it however it ends."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def leave_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    Thread(target=leave_with_parent, daemon=True).start()
