"""Level 4 against level 1 in each mode, and how much of the arsenal bots use: uv run tools/bench_modes.py

docs/modes.md and docs/bots.md define the figures.
"""

import argparse
import statistics
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import Any, NamedTuple

from benchmarks.content import MODES

from game.play import Options, Session, Setup
from game.play.simulate import play_out
from game.rules import load_scheme
from game.terrain.generator import STYLES

FIRST_SEED = 80_000  # the bots were tuned on seeds below 10,000


class Result(NamedTuple):
    winner: str | None
    is_by_its_rule: bool
    rounds: int
    minutes: float
    used: set[str]


def play(options: Options) -> Result:
    session, used = Session(Setup.load(options)), set[str]()
    match = session.match
    report = play_out(session, lambda: used.add(match.turns.trigger.used))
    hud, winner = session.frame.hud, report.winner
    # Not by sudden death and, where there are scores, with one to show.
    is_by_its_rule = (
        winner is not None and not hud.sudden_death and (not hud.scores or hud.scores[winner] > 0)
    )
    player = None if winner is None else options.players[winner]
    return Result(player, is_by_its_rule, hud.round, report.ticks / 3600, used)


def mode_row(mode: str, matches: int, pool: ProcessPoolExecutor) -> str:
    """Each seed is played twice, with the sides swapped."""
    lineups = [(FIRST_SEED + n // 2, ("bot:4", "bot:1")[:: -1 if n % 2 else 1]) for n in range(matches)]
    results = list(pool.map(play, (Options(None, seed, players, scheme=mode) for seed, players in lineups)))
    wins, by_rule = sum(r.winner == "bot:4" for r in results), sum(r.is_by_its_rule for r in results)
    rounds, minutes = (statistics.median(figures) for figures in zip(*(r[2:4] for r in results), strict=True))
    return f"| `{mode}` | {by_rule} of {matches} | {wins} | {rounds:g} | {minutes:.1f} |"


def arsenal_row(matches: int, pool: ProcessPoolExecutor) -> str:
    """Each match gives both teams a different sixth of the items, and nothing else but the grenade."""
    items = [
        key for key, weapon in load_scheme().arsenal.items() if not (weapon.is_pass or weapon.is_giving_up)
    ]

    def options(number: int) -> Options:
        stock: dict[str, Any] = {key: {"ammo": 2, "delay": 0} for key in items[number % 6 :: 6]}
        changes = {"every_weapon": {"ammo": 0}, "weapons": stock | {"grenade": {"ammo": "unlimited"}}}
        return Options(
            list(STYLES)[number // 6 % len(STYLES)], FIRST_SEED + number, ("bot:4",) * 2, changes=changes
        )

    uses = {key for result in pool.map(play, map(options, range(matches))) for key in result.used}
    unused = [key for key in items if key not in uses]
    return f"Level 4 used {len(items) - len(unused)} of {len(items)} items, but not {', '.join(unused)}"


def first_run(seed: int) -> int:
    """Level 4's time in a Race with no jetpack, in ticks, or 0."""
    changes = {"weapons": {"jetpack": {"ammo": 0}}}
    session = Session(Setup.load(Options(None, seed, ("bot:4", "dummy"), scheme="race", changes=changes)))
    while session.match.takes_commands:
        session.step()
    return session.match.scores[0]


def rope_row(matches: int, pool: ProcessPoolExecutor) -> str:
    times = list(filter(None, pool.map(first_run, range(FIRST_SEED, FIRST_SEED + matches))))
    return f"By rope, {len(times)} of {matches} first runs finish, in {statistics.median(times) / 60:.0f} s"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "parts", nargs="*", default=[*MODES, "arsenal", "rope"], help="modes, arsenal or rope (all)"
    )
    parser.add_argument("--matches", type=int, default=50, help="for each (%(default)s)")
    args = parser.parse_args()
    print("| Mode | Ended by its rule | Level 4's wins | Rounds | Minutes |\n|---|---|---|---|---|")
    with ProcessPoolExecutor() as pool:
        for part in args.parts:
            row = {"arsenal": arsenal_row, "rope": rope_row}.get(part, partial(mode_row, part))
            print(row(args.matches, pool), flush=True)


if __name__ == "__main__":
    main()
