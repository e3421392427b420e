"""Play shipped missions with a bot or a written solution, count the wins, and keep the best for the tests."""

import argparse
import sys
from importlib import import_module

from benchmarks import wins

from game.engine import GameError
from game.play.players import bot_skills

_STARS = {1, 2, 3}
_SOLUTIONS = "play.missions.campaign_solutions"


def solution_of(key: str) -> wins.Solution:
    """It is written with the tests' Hands, and so is kept among them."""
    sys.path.append(str(wins.WINS.parents[2]))
    hands, solve = import_module("play.missions.hands").Hands, import_module(f"{_SOLUTIONS}.{key}").solve
    return lambda session, bot: solve(hands(session), bot)


def describe(result: wins.Result) -> str:
    progress = result.progress
    verdict = f"stars {sorted(result.stars)}" if result.stars else f"lost ({progress.failure or 'no end'})"
    terms = "turns", "shots", "wounds", "losses", "seconds", "score"
    figures = ", ".join(f"{term} {getattr(progress, term)}" for term in terms)
    return f"{verdict}: {figures}, ticks {result.match.tick_count}"


def measure(key: str, args: argparse.Namespace) -> None:
    solution, won, played = solution_of(key) if args.solution else None, 0, 0
    best = wins.fewest(wins.replay(key, run) for run in wins.stored_runs(key)) if args.store else []
    for luck in range(args.first, args.first + args.runs):
        if args.until_stars and set[int]().union(*(result.stars for result in best)) == _STARS:
            break
        result = wins.attempt(key, args.level, luck, solution)
        best, won, played = wins.fewest([*best, result]), won + bool(result.stars), played + 1
        print(f"{key} {luck}: {describe(result)}", flush=True)
        for turn in result.match.history if args.verbose else ():
            print(f"  team {turn.team + 1} {turn.weapon}: {turn.enemy_damage} dealt, {turn.own_damage} own")
        if args.store and best:
            wins.store_runs(key, [result.run for result in best])
    missing = sorted(_STARS.difference(*(result.stars for result in best))) or "none"
    player = "the solution" if solution else f"level {args.level}"
    print(f"{key}: {player} won {won} of {played}. Stars not reached: {missing}.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("keys", nargs="+", metavar="MISSION")
    levels = range(1, len(bot_skills()) + 1)
    parser.add_argument("--level", type=int, choices=levels, default=3, help="of the bot that plays (3)")
    parser.add_argument("--runs", type=int, default=10, help="each with its own luck (10)")
    parser.add_argument("--first", type=int, default=1, help="the seed of the first run (1)")
    parser.add_argument("--solution", action="store_true", help=f"play `solve` in tests' {_SOLUTIONS}")
    parser.add_argument("--store", action="store_true", help="keep the fewest runs that earn every star")
    parser.add_argument("--until-stars", action="store_true", help="stop once every star has been reached")
    parser.add_argument("-v", "--verbose", action="store_true", help="list every turn")
    args = parser.parse_args()
    try:
        for key in args.keys:
            measure(key, args)
    except GameError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
