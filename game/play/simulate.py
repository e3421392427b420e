"""Bots against bots, as fast as the machine goes."""

import os
import signal
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor

from msgspec import Struct

from game.play.session import Session
from game.play.setup import Options, Setup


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


def simulate(options: Options) -> Report:
    session = Session(Setup.load(options))
    match = session.match
    while not match.is_over:
        session.step()
    turns = [
        TurnReport(
            turn.team, turn.weapon, turn.enemy_damage, turn.own_damage, round(session.thinking[number], 4)
        )
        for number, turn in enumerate(match.history, start=1)
    ]
    return Report(session.setup.lineup.seed, match.mode.winner, match.tick_count, match.hash(), turns)


def simulate_all(matches: Sequence[Options]) -> Iterator[Report]:
    """Play on all cores, and report in the order given."""
    if len(matches) == 1:
        yield simulate(matches[0])
        return
    workers = min(len(matches), os.cpu_count() or 1)
    # Only the parent answers Ctrl+C, so that it prints no traceback for each worker.
    pool = ProcessPoolExecutor(workers, initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_IGN))
    try:
        yield from pool.map(simulate, matches)
    finally:
        pool.shutdown(cancel_futures=True)
