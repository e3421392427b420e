"""`play` and `simulate`."""

import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections import Counter
from functools import partial

import msgspec
from msgspec import structs
from tqdm import tqdm

from game.cli import arguments
from game.engine import GameError
from game.engine.fixed import TICK_RATE
from game.play import Options, Session, Setup
from game.play.campaign import find_mission
from game.play.players import HUMAN
from game.play.roster import Roster
from game.play.setup import QUICK_MATCH, new_seed
from game.play.simulate import simulate_all
from game.rules import pick_teams
from game.rules.scheme import DEFAULT_SCHEME, load_scheme
from game.rules.teams import MOST_SIVAS, MOST_TEAMS, MOST_WORMS, side_name, sides_of
from game.terrain.theme import theme_names


def _players(text: str) -> tuple[str, ...]:
    """An ally keeps the + that joins it to the team before."""
    names = (name.replace(" ", "").lower() for name in text.replace("+", ",+").split(","))
    players = tuple(f"{name}:3" if name.lstrip("+") == "bot" else name for name in names)
    if not 2 <= len(players) <= MOST_TEAMS:
        raise ArgumentTypeError(f"name 2 to {MOST_TEAMS} teams, such as human,bot:3")
    if all(player.startswith("+") for player in players[1:]):
        raise ArgumentTypeError("allies need an enemy, as in human+bot:2,bot:3+bot:3")
    return players


def _add_scheme_option(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--scheme",
        type=arguments.name_or_path,
        default=DEFAULT_SCHEME,
        metavar="NAME|FILE",
        help="the rules (%(default)s)",
    )


def _add_match_options(parser: ArgumentParser, players: tuple[str, ...]) -> None:
    add, usual = parser.add_argument, Options()
    add(
        "--map",
        type=arguments.name_or_path,
        metavar="NAME|FILE",
        help="a style, a map's name, or a picture (the scheme's)",
    )
    add("--theme", choices=theme_names(), help="the map's look (its own, or one that the seed picks)")
    add("--seed", type=arguments.seed, metavar="N", help="for the land, the seats and the wind (a new one)")
    teams = f"each is human, dummy, or bot:1 to bot:5; + joins allies ({','.join(players)})"
    add("--teams", type=_players, default=players, metavar="A,B", help=teams)
    worms, sivas = arguments.whole_number(1, MOST_WORMS), arguments.whole_number(0, MOST_SIVAS)
    add("--worms", type=worms, default=usual.worms, metavar="N", help="in each team (%(default)s)")
    add(
        "--sivas",
        type=sivas,
        default=usual.sivas,
        metavar="N",
        help="on the map (those that it places, or the scheme's)",
    )
    add("--record", type=arguments.path, metavar="FILE", help="record into this .siva file")
    _add_scheme_option(parser)
    arguments.add_air_option(parser)
    arguments.add_window_options(parser)


def _options(args: Namespace, seed: int | None) -> Options:
    return Options(
        map=args.map,
        seed=seed,
        players=args.teams,
        worms=args.worms,
        sivas=args.sivas,
        air=args.air,
        scheme=args.scheme,
        theme=args.theme,
        changes={"match": {"best_of": args.best_of}} if args.best_of else {},
    )


def add_play(parser: ArgumentParser) -> None:
    _add_match_options(parser, QUICK_MATCH)
    parser.add_argument("--best-of", type=int, choices=(1, 3, 5, 7, 9), help="play a series")
    parser.add_argument(
        "--mission",
        type=arguments.name_or_path,
        metavar="NAME|FILE",
        help="a lesson, a mission, hunt, or gauntlet-1, with its own map and teams",
    )
    parser.set_defaults(action=_play)


def _play(args: Namespace) -> None:
    from game.scenes import launch

    session = Session(_setup(args))  # any mistake is told before a window opens
    window = launch.open_window(args.size, args.fps)
    from game.scenes.solo import screen_for

    launch.run(window, lambda app: screen_for(app, session, args.record, briefed=False))


def _setup(args: Namespace) -> Setup:
    options, roster = _options(args, args.seed), Roster(partial(print, file=sys.stderr))
    if args.mission is None:
        teams = (roster.team(index, player, args.worms) for index, player in enumerate(args.teams))
        return Setup.load(structs.replace(options, teams=tuple(teams)))
    if options != Options(seed=args.seed):
        raise GameError(
            "A mission has its own map, teams and rules. Leave out the options that choose those."
        )
    return find_mission(args.mission).stage(roster.hero, args.seed)


def add_simulate(parser: ArgumentParser) -> None:
    _add_match_options(parser, ("bot:3", "bot:3"))
    count = arguments.whole_number(1, 100_000)
    parser.add_argument(
        "--matches", type=count, default=1, metavar="N", help="play consecutive seeds, on all cores"
    )
    parser.add_argument("--json", action="store_true", help="print one line of JSON for each match")
    parser.set_defaults(action=_simulate, best_of=None)


def _simulate(args: Namespace) -> None:
    if HUMAN in (player.lstrip("+") for player in args.teams):
        raise GameError("simulate has no window for a human to play in. Use bots, as in --teams bot:3,bot:1.")
    first = new_seed() if args.seed is None else args.seed
    teams = pick_teams(args.teams, args.worms)
    labelled = [structs.replace(team, name=f"{team.name} ({team.player})") for team in teams]
    names = {side: side_name(labelled, side) for side in sides_of(teams)}
    reports = simulate_all([_options(args, first + offset) for offset in range(args.matches)], args.record)
    wins = Counter[int | None]()
    no_bar = True if args.matches == 1 else None  # with None, tqdm shows one only on a terminal
    for report in tqdm(reports, total=args.matches, unit="match", leave=False, disable=no_bar):
        wins[report.winner] += 1
        outcome = "a draw" if report.winner is None else f"{names[report.winner]} win"
        length = f"{len(report.turns)} turns, {report.ticks / TICK_RATE:.0f} s"
        summary = f"Seed {report.seed}: {outcome} after {length}. Hash {report.hash}"
        tqdm.write(msgspec.json.encode(report).decode() if args.json else summary)
    if args.matches > 1 and not args.json:
        print(", ".join([*(f"{name} {wins[index]}" for index, name in names.items()), f"draws {wins[None]}"]))


def add_weapons(parser: ArgumentParser) -> None:
    _add_scheme_option(parser)
    parser.add_argument("--json", action="store_true", help="print an array of objects, with every number")
    parser.set_defaults(action=_weapons)


def _weapons(args: Namespace) -> None:
    arsenal = load_scheme(args.scheme).arsenal
    if args.json:
        weapons = [{"key": key} | structs.asdict(weapon) for key, weapon in arsenal.items()]
        print(msgspec.json.encode(weapons).decode())
        return
    print("| Kind | Weapon | Key | Ammunition | From round | Use |\n|---|---|---|---|---|---|")
    for key, weapon in arsenal.items():
        ammo = weapon.ammo or ("in crates" if weapon.crate else "none")
        print(f"| {weapon.kind} | {weapon.name} | `{key}` | {ammo} | {weapon.delay + 1} | {weapon.help} |")
