"""Everyone against everyone, and the ratings that come of it."""

import hashlib
import math
import os
from collections.abc import Mapping, Sequence
from concurrent.futures import Executor, as_completed
from contextlib import ExitStack
from dataclasses import dataclass
from itertools import combinations
from pathlib import Path
from typing import Any

import msgspec
import numpy as np
from msgspec import structs
from tqdm import tqdm

from game.api import checks
from game.api.game import FileName, options_of
from game.engine import GameError
from game.engine.language import tr
from game.play import Options, Session, Setup
from game.play.players import HUMAN, is_bot_file
from game.play.simulate import all_cores, simulate
from game.recording.records import rules_fingerprint
from game.rules import load_scheme
from game.rules.scheme import DEFAULT_SCHEME

_AVERAGE, _POINTS = 1500, 400 / math.log(10)  # Elo's scale
_PRIOR = 600 / _POINTS  # how far from the average it expects a stranger to be; it keeps a clean sweep finite


@dataclass(frozen=True, slots=True)
class Rating:
    player: str
    rating: int  # 400 more wins ten times for each loss
    margin: int  # either way, for 95%
    wins: int
    draws: int
    losses: int


class _Result(msgspec.Struct):
    """A line of the file that an arena resumes from."""

    key: str  # a digest of all that decides the match
    players: tuple[str, str]
    seed: int
    winner: int | None


def _winner_of(options: Options) -> int | None:
    return simulate(options).report.winner


def arena(
    players: Sequence[FileName],
    matches: int = 20,
    *,
    seed: int = 0,
    map: FileName | None = None,
    scheme: FileName = DEFAULT_SCHEME,
    worms: int = 4,
    sivas: int | None = None,
    rules: Mapping[str, Any] | None = None,
    resume: FileName | None = None,
    executor: Executor | None = None,
    progress: bool = True,
) -> list[Rating]:
    """Each pair plays so many matches, on consecutive seeds, each from both sides. The best comes first.

    Results are added to the file `resume` as they come, and those that it holds are not played again.
    """
    names = [] if isinstance(players, str) else [os.fspath(player) for player in players]
    if len(names) < 2 or len(set(names)) < len(names) or HUMAN in names or any("+" in n[:1] for n in names):
        raise GameError(tr("An arena needs two or more different bots, such as mybot.py bot:1 bot:3."))
    count, jobs = checks.whole("matches", matches, 1, 100_000), dict[str, tuple[tuple[str, str], Options]]()
    common = _digest(
        [rules_fingerprint(), load_scheme(os.fspath(scheme)), _content(map), worms, sivas, rules]
    )
    contents = {name: _content(name) if is_bot_file(name) else name for name in names}
    for pair in combinations(names, 2):
        sides = [(p, options_of(map, seed, p, scheme, worms, sivas, rules)) for p in (pair, pair[::-1])]
        Session(Setup.load(sides[0][1]))  # any mistake is told before the first match
        for number in range(count):
            (one, other), options = sides[number % 2]
            options = structs.replace(options, seed=int(seed) + number // 2)
            key = _digest([common, one, other, contents[one], contents[other], options.seed])
            jobs[key] = (one, other), options
    results = {result.key: result for result in _earlier(resume) if result.key in jobs}
    with ExitStack() as stack:
        log = stack.enter_context(Path(resume).open("ab", buffering=0)) if resume else None
        pool = executor or stack.enter_context(all_cores(len(jobs) - len(results)))
        futures = {pool.submit(_winner_of, jobs[key][1]): key for key in jobs if key not in results}
        stack.callback(lambda: [future.cancel() for future in futures if executor])
        hidden = None if progress else True  # with None, tqdm shows a bar only on a terminal
        bar = tqdm(as_completed(futures), total=len(jobs), initial=len(results), unit="match", disable=hidden)
        for future in bar:
            pair, options = jobs[key := futures[future]]
            results[key] = _Result(key, pair, options.seed or 0, future.result())
            if log:
                log.write(msgspec.json.encode(results[key]) + b"\n")
    return ratings_of(names, [(*result.players, result.winner) for result in results.values()])


def _digest(parts: object) -> str:
    return hashlib.sha256(msgspec.json.encode(parts, enc_hook=str)).hexdigest()[:24]


def _content(name: FileName | None) -> object:
    """So that a file which has been edited is played again."""
    path = Path(name or "").expanduser()
    return hashlib.sha256(path.read_bytes()).hexdigest() if path.is_file() else name


def _earlier(resume: FileName | None) -> list[_Result]:
    """A last line that was cut off is dropped from the file."""
    if not resume:
        return []
    (path := Path(resume)).parent.mkdir(parents=True, exist_ok=True)
    if not path.exists():
        return []
    whole, newline, rest = path.read_bytes().rpartition(b"\n")
    try:
        results = msgspec.json.Decoder(_Result).decode_lines(whole)
    except msgspec.DecodeError:
        results = None
    if results is None or not b'{"key"'.startswith(rest[:6]):
        raise GameError(tr("{path} is not an arena's results. Give another name.", path=path))
    os.truncate(path, len(whole + newline))
    return results


def ratings_of(names: Sequence[str], results: Sequence[tuple[str, str, int | None]]) -> list[Rating]:
    """By the Bradley-Terry model. A result is two players and which won, or None for a draw."""
    size = len(names)
    won, drawn = np.zeros((2, size, size))
    for one, other, winner in results:
        pair = names.index(one), names.index(other)
        (drawn if winner is None else won)[pair[::-1] if winner else pair] += 1
    drawn += drawn.T
    games, scores, strength = won + won.T + drawn, (won + drawn / 2).sum(axis=1), np.zeros(size)
    for _ in range(100):  # Newton's method
        chance = 1 / (1 + np.exp(strength - strength[:, None]))
        weight = games * chance * chance.T
        curvature = np.diag(weight.sum(axis=1) + _PRIOR**-2) - weight
        slope = scores - (games * chance).sum(axis=1) - strength / _PRIOR**2
        strength += np.linalg.solve(curvature, slope).clip(-1, 1)
    centring = np.eye(size) - 1 / size  # only differences are known
    spread = np.sqrt(np.diag(centring @ np.linalg.inv(curvature) @ centring))
    ratings = (
        Rating(
            name,
            round(_AVERAGE + _POINTS * strength[n]),
            round(1.96 * _POINTS * spread[n]),
            *(int(row.sum()) for row in (won[n], drawn[n], won[:, n])),
        )
        for n, name in enumerate(names)
    )
    return sorted(ratings, key=lambda each: -each.rating)
