"""`play` and `simulate`."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections import Counter

import msgspec
from tqdm import tqdm

from game.cli import arguments
from game.engine import GameError
from game.engine.fixed import TICK_RATE
from game.play import Options, Session, Setup
from game.play.setup import HUMAN, QUICK_MATCH, new_seed
from game.play.simulate import simulate_all
from game.rules import pick_teams
from game.rules.teams import MOST_SIVAS, MOST_TEAMS, MOST_WORMS


def _players(text: str) -> tuple[str, ...]:
    names = (name.strip().lower() for name in text.split(","))
    players = tuple("bot:3" if name == "bot" else name for name in names)
    if not 2 <= len(players) <= MOST_TEAMS:
        raise ArgumentTypeError(f"name 2 to {MOST_TEAMS} teams, such as human,bot:3")
    return players


def _add_match_options(parser: ArgumentParser, players: tuple[str, ...]) -> None:
    add, usual = parser.add_argument, Options()
    add(
        "--map",
        default=usual.map,
        metavar="NAME|FILE",
        help="a style, a map's name, or a picture (%(default)s)",
    )
    add("--seed", type=arguments.seed, metavar="N", help="for the land, the seats and the wind (a new one)")
    teams = f"each is human, dummy, or bot:1 to bot:5 ({','.join(players)})"
    add("--teams", type=_players, default=players, metavar="A,B", help=teams)
    worms, sivas = arguments.whole_number(1, MOST_WORMS), arguments.whole_number(0, MOST_SIVAS)
    add("--worms", type=worms, default=usual.worms, metavar="N", help="in each team (%(default)s)")
    add(
        "--sivas",
        type=sivas,
        default=usual.sivas,
        metavar="N",
        help="on the map (those that it places, or 4)",
    )
    add("--record", type=arguments.path, metavar="FILE", help="record into this .siva file")
    arguments.add_air_option(parser)
    arguments.add_window_options(parser)


def _options(args: Namespace, seed: int | None) -> Options:
    return Options(args.map, seed, args.teams, args.worms, args.sivas, args.air)


def add_play(parser: ArgumentParser) -> None:
    _add_match_options(parser, QUICK_MATCH)
    parser.set_defaults(action=_play)


def _play(args: Namespace) -> None:
    from game.scenes import launch

    session = Session(Setup.load(_options(args, args.seed)))  # any mistake is told before a window opens
    window = launch.open_window(args.size, args.fps)
    from game.scenes.match import MatchScreen

    launch.run(window, lambda app: MatchScreen(app, session, args.record))


def add_simulate(parser: ArgumentParser) -> None:
    _add_match_options(parser, ("bot:3", "bot:3"))
    count = arguments.whole_number(1, 100_000)
    parser.add_argument(
        "--matches", type=count, default=1, metavar="N", help="play consecutive seeds, on all cores"
    )
    parser.add_argument("--json", action="store_true", help="print one line of JSON for each match")
    parser.set_defaults(action=_simulate)


def _simulate(args: Namespace) -> None:
    if HUMAN in args.teams:
        raise GameError("simulate has no window for a human to play in. Use bots, as in --teams bot:3,bot:1.")
    first = new_seed() if args.seed is None else args.seed
    names = [f"{team.name} ({team.player})" for team in pick_teams(args.teams, args.worms)]
    reports = simulate_all([_options(args, first + offset) for offset in range(args.matches)], args.record)
    wins = Counter[int | None]()
    for report in tqdm(
        reports, total=args.matches, unit="match", leave=False, disable=args.matches == 1 or None
    ):
        wins[report.winner] += 1
        outcome = "a draw" if report.winner is None else f"{names[report.winner]} win"
        length = f"{len(report.turns)} turns, {report.ticks / TICK_RATE:.0f} s"
        summary = f"Seed {report.seed}: {outcome} after {length}. Hash {report.hash}"
        tqdm.write(msgspec.json.encode(report).decode() if args.json else summary)
    if args.matches > 1 and not args.json:
        print(
            ", ".join([*(f"{name} {wins[index]}" for index, name in enumerate(names)), f"draws {wins[None]}"])
        )
