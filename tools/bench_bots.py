"""Measure the bots: uv run tools/bench_bots.py RESULTS.jsonl [PICTURE ...]

Each match is added to the results as it ends, and one that is there already is not played again.
docs/bots.md defines the figures.
"""

import argparse
import gc
import statistics
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import product
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct, structs

from game.bots import Bot
from game.bots.aiming import does_harm
from game.engine.fixed import TICK_RATE
from game.play import Options, Session, Setup
from game.play.players import Scripted, bot_skills
from game.play.simulate import play_out
from game.rules import Phase
from game.rules.actors.worm import Worm
from game.rules.events import EventKind
from game.terrain.formats.catalogue import SHIPPED_MAPS, maps_in
from game.terrain.generator import STYLES

BLIND, RASH = "5, ignoring Sivas", "5, not looking ahead"
_COPIES: dict[str, dict[str, Any]] = {BLIND: {"sivas": "ignores"}, RASH: {"looks_ahead": False}}
_LADDER = ("2", "1"), ("3", "2"), ("4", "3"), ("5", "4")
PAIRS = (*_LADDER, ("5", BLIND), ("3", "3"), ("5", "5"), ("5", RASH))
FIRST_SEED = 80_000  # the bots were tuned on seeds below 10,000
_USEFUL_MOVE = 50  # pixels nearer to the nearest enemy
_ACTING = (Phase.READY, Phase.PLAY, Phase.RETREAT)


class Turn(Struct):
    level: str
    items: list[str] = []
    weapon: str = ""  # the last of them
    attacked: bool = False
    moved_usefully: bool = False
    shot_tick: int | None = None  # counted from the turn's start
    enemy_damage: int = 0
    own_damage: int = 0
    siva_damage: int = 0
    think_s: float = 0


class Result(Struct):
    pair: tuple[str, str]
    number: int
    winner: str | None = None
    first_won: bool = False
    turns: list[Turn] = []
    charges: int = 0
    hits: int = 0  # charges that ended in a bite or a splash
    tick_costs: dict[int, int] = {}  # how many ticks of thinking took each tenth of a millisecond


class Watcher:
    """It notes, tick by tick, what a Report leaves out."""

    def __init__(self, session: Session, levels: Sequence[str], result: Result) -> None:
        self._session, self._match, self._levels, self._result = session, session.match, levels, result
        self._thought = 0.0
        self._begin_turn()

    def _begin_turn(self) -> None:
        self._result.turns.append(Turn(self._levels[self._match.turns.team]))
        self._gaps = {worm.id: self._gap(worm) for worm in self._match.all(Worm)}
        self._thought = 0

    def _gap(self, worm: Worm) -> int:
        enemies = (other for other in self._match.all(Worm) if other.team != worm.team)
        return min((worm.position.distance_to(other.position) for other in enemies), default=0)

    def __call__(self) -> None:
        match, turns, result = self._match, self._match.turns, self._result
        if turns.is_checkpoint(match):
            self._begin_turn()
        turn, used = result.turns[-1], turns.trigger.used
        if cost := self._session.thinking(turns.turn) - self._thought:
            self._thought += cost
            tenths = round(cost * 10_000)
            result.tick_costs[tenths] = result.tick_costs.get(tenths, 0) + 1
        if used and used not in turn.items:
            turn.items.append(used)
            turn.attacked |= does_harm(match.scheme.weapons[used], match.scheme)
        if turns.trigger.shots and turn.shot_tick is None:
            turn.shot_tick = match.tick_count - turns.stats.tick
        if (
            turns.phase is Phase.SETTLE
            and turns.since == match.tick_count
            and (worm := match.find(Worm, turns.worm))
        ):
            turn.moved_usefully |= not worm.wounds and self._gap(worm) <= self._gaps[worm.id] - _USEFUL_MOVE
        kinds = Counter(event.kind for event in match.events)
        turn.moved_usefully |= turns.phase in _ACTING and bool(kinds[EventKind.OPEN])
        result.charges += kinds[EventKind.BARK]
        result.hits += kinds[EventKind.BITE] + kinds[EventKind.DOUSED]


def play(pair: tuple[str, str], number: int, maps: Sequence[str], first_seed: int) -> Result:
    """Matches 2n and 2n + 1 have the same map and seed, with the sides swapped, unless they are equal."""
    levels, seed = pair[:: -1 if number % 2 else 1], first_seed + number // (1 if pair[0] == pair[1] else 2)
    players = tuple("bot:5" if level in _COPIES else f"bot:{level}" for level in levels)
    setup = Setup.load(Options(maps[number // 2 % len(maps)], seed, players))
    copies = {
        team: structs.replace(bot_skills()["bot:5"], temper=setup.lineup.teams[team].temper, **_COPIES[level])
        for team, level in enumerate(levels)
        if level in _COPIES
    }
    session = Session(
        setup, players={team: Scripted(Bot(skill, seed).play_turn) for team, skill in copies.items()}
    )
    result = Result(pair, number)
    report = play_out(session, Watcher(session, levels, result))
    result.winner = None if report.winner is None else levels[report.winner]
    result.first_won = report.winner == 0
    for turn, told, stats in zip(result.turns, report.turns, session.match.history, strict=True):
        turn.enemy_damage, turn.own_damage, turn.think_s = told.enemy_damage, told.own_damage, told.think_s
        turn.siva_damage, turn.weapon = stats.siva_damage, stats.weapon
    return result


def _share(part: int, whole: int, what: str) -> str:
    return f"{100 * part / max(whole, 1):.1f}% of {whole:,} {what}"


def _wins(results: list[Result], pair: tuple[str, str]) -> str:
    own = [result for result in results if result.pair == pair]
    wins = sum(result.first_won if pair[0] == pair[1] else result.winner == pair[0] for result in own)
    return f"{wins} of {len(own)}, and {sum(result.winner is None for result in own)} drawn"


def _siva_share(results: list[Result]) -> str:
    turns = [turn for result in results for turn in result.turns]
    damage = sum(turn.enemy_damage + turn.own_damage for turn in turns)
    return _share(sum(turn.siva_damage for turn in turns), damage, "points")


def rows(results: list[Result]) -> Iterator[tuple[str, str]]:
    ladder = [result for result in results if result.pair in _LADDER]
    every = [turn for result in ladder for turn in result.turns]
    turns = {level: [turn for turn in every if turn.level == level] for level in "12345"}
    for pair in PAIRS:
        who = (
            f"the first team, both of level {pair[0]}"
            if pair[0] == pair[1]
            else "level {} against level {}".format(*pair)
        )
        yield f"Wins of {who}", _wins(results, pair)
    for level, own in turns.items():
        hits = sum(turn.enemy_damage > 0 for turn in own)
        yield f"Turns that damage an enemy, level {level}", _share(hits, len(own), "turns")
    for level in "345":
        idle = sum(not (t.attacked or t.enemy_damage or t.moved_usefully) for t in turns[level])
        yield (
            f"Turns with no attack and no useful move, level {level}",
            _share(idle, len(turns[level]), "turns"),
        )
    for key, count in Counter(turn.weapon for turn in turns["3"]).most_common(2):
        yield f"Level 3's turns that end with the {key}", _share(count, len(turns["3"]), "turns")
    if best := turns["5"]:
        own_damage, damage = sum(t.own_damage for t in best), sum(t.enemy_damage for t in best)
        yield "Level 5's damage to its own side", _share(own_damage, damage, "points to enemies")
        items = Counter(item for turn in best for item in turn.items if item != "skip")
        yield (
            "Different items that level 5 uses",
            f"{len(items)}: {', '.join(key for key, _ in items.most_common())}",
        )
        yield "Level 5's CPU a turn", f"median {statistics.median(turn.think_s for turn in best):.2f} s"
        wait = statistics.median(turn.shot_tick for turn in best if turn.shot_tick) / TICK_RATE
        yield "From the start of level 5's turn to its shot", f"median {wait:.1f} s"
    costs = sorted(sum((Counter(result.tick_costs) for result in results), Counter[int]()).elements())
    marks = (
        f"{name} {costs[(len(costs) - 1) * rank // 1000] / 10} ms"
        for name, rank in (("99%", 990), ("99.9%", 999), ("worst", 1000))
    )
    yield "CPU in one tick of a bot's turn", ", ".join(marks)
    yield (
        "Charges that connect",
        _share(sum(r.hits for r in ladder), sum(r.charges for r in ladder), "charges"),
    )
    yield "Damage that Sivas deal, between levels", _siva_share(ladder)
    yield "The same, against the bot that ignores them", _siva_share([r for r in results if BLIND in r.pair])


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("results", type=Path, help="a file of JSON lines, which is added to")
    parser.add_argument("pictures", nargs="*", help="more maps to play on")
    parser.add_argument("--matches", type=int, default=100, help="for each pair of levels (%(default)s)")
    parser.add_argument("--seed", type=int, default=FIRST_SEED, help="the first (%(default)s)")
    parser.add_argument(
        "--pairs", type=int, nargs="+", choices=range(len(PAIRS)), help="only these, by number"
    )
    args = parser.parse_args()
    maps = [*STYLES, *(path.stem for path in maps_in(SHIPPED_MAPS)), *args.pictures]
    gc.freeze()  # as the window does
    with args.results.open("a+b", buffering=0) as file:
        file.seek(0)
        results = msgspec.json.Decoder(Result).decode_lines(file.read())
        done = {(result.pair, result.number) for result in results}
        for number, index in product(range(args.matches), args.pairs or range(len(PAIRS))):
            if (PAIRS[index], number) not in done:
                results.append(play(PAIRS[index], number, maps, args.seed))
                file.write(msgspec.json.encode(results[-1]) + b"\n")
    print("| Figure | Measured |\n|---|---|")
    for figure, measured in rows(results) if results else ():
        print(f"| {figure} | {measured} |")


if __name__ == "__main__":
    main()
