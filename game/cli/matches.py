"""`play` and `simulate`."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections import Counter
from contextlib import closing

import msgspec
from msgspec import structs

from game.cli import arguments
from game.cli.arguments import refuse_options, say, warn
from game.engine import GameError
from game.engine.fixed import TICK_RATE
from game.play import Options, Session, Setup
from game.play.art_names import doubts_about
from game.play.missions.campaign import find_mission
from game.play.missions.progress import progress_store
from game.play.players import HUMAN, is_bot_file
from game.play.roster import Roster
from game.play.setup import QUICK_MATCH, new_seed
from game.play.simulate import Report, simulate_all
from game.rules import pick_teams
from game.rules.scheme import DEFAULT_SCHEME
from game.rules.scheme_files import load_scheme
from game.rules.teams import MOST_SIVAS, MOST_TEAMS, MOST_WORMS, side_name, sides_of
from game.terrain.theme import theme_names

GUEST = "guest"  # in --teams, a seat for someone who will join
_BOTS = ("bot:3", "bot:3")


def warn_of_window_options(args: Namespace) -> None:
    """Not refused, so that a line that plays a match can simulate it too."""
    for option in ("size", "fps"):
        if getattr(args, option) is not None:
            warn(f"--{option} has no effect here, since this command opens no window.")


def player_of(text: str) -> str:
    """A bot's file keeps its capitals and its spaces."""
    if is_bot_file(text := text.strip()):
        return text
    name = text.replace(" ", "").lower()
    return f"{name}:3" if name.lstrip("+") == "bot" else name


def _players(text: str) -> tuple[str, ...]:
    """An ally keeps the + that joins it to the team before."""
    players = tuple(map(player_of, text.replace("+", ",+").split(",")))
    if not 2 <= len(players) <= MOST_TEAMS:
        raise ArgumentTypeError(f"name 2 to {MOST_TEAMS} teams, such as human,bot:3")
    if all(player.startswith("+") for player in players[1:]):
        raise ArgumentTypeError("allies need an enemy, as in human+bot:2,bot:3+bot:3")
    return players


def _add_scheme_option(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--scheme",
        type=arguments.name_or_path,
        metavar="NAME|FILE",
        help=f"the rules ({DEFAULT_SCHEME})",
    )


def add_field_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "--map",
        type=arguments.name_or_path,
        metavar="NAME|FILE",
        help="a style, a map's name, or a picture (the scheme's)",
    )
    worms, sivas = arguments.whole_number(1, MOST_WORMS), arguments.whole_number(0, MOST_SIVAS)
    add("--worms", type=worms, metavar="N", help=f"in each team ({Options().worms})")
    add("--sivas", type=sivas, metavar="N", help="on the map (those that it places, or the scheme's)")
    _add_scheme_option(parser)


def add_match_options(
    parser: ArgumentParser, players: tuple[str, ...], people: str = "human, a .py file"
) -> None:
    add = parser.add_argument
    add_field_options(parser)
    add(
        "--theme",
        type=str.lower,
        choices=theme_names(),
        help="the map's look (its own, or one that the seed picks)",
    )
    add("--seed", type=arguments.seed, metavar="N", help="for the land, the seats and the wind (a new one)")
    teams = f"each is {people}, dummy, or bot:1 to bot:5; + joins allies ({','.join(players)})"
    add("--teams", type=_players, metavar="A,B", help=teams)
    add("--record", type=arguments.path, metavar="FILE", help="record into this .siva file")
    arguments.add_air_option(parser)
    arguments.add_window_options(parser)


def options_of(args: Namespace, players: tuple[str, ...]) -> Options:
    return Options(
        map=args.map,
        seed=args.seed,
        players=args.teams or players,
        worms=args.worms or Options().worms,
        sivas=args.sivas,
        air=args.air,
        scheme=args.scheme or DEFAULT_SCHEME,
        theme=args.theme,
        changes={"match": {"best_of": args.best_of}} if args.best_of else {},
    )


def add_play(parser: ArgumentParser) -> None:
    add_match_options(parser, QUICK_MATCH)
    parser.add_argument("--best-of", type=int, choices=(1, 3, 5, 7, 9), help="play a series")
    parser.add_argument(
        "--mission",
        type=arguments.name_or_path,
        metavar="NAME|FILE",
        help="a lesson, a mission, daily, hunt, or gauntlet-1, with its own map and teams",
    )
    parser.set_defaults(action=_play)


def _play(args: Namespace) -> None:
    from game.scenes import launch

    session = Session(_setup(args))  # any mistake is told before a window opens
    for doubt in doubts_about(session.setup.scheme):
        warn(doubt)
    window = launch.open_window(args.size, args.fps)
    from game.scenes.solo import screen_for

    launch.run(window, lambda app: screen_for(app, session, args.record, briefed=False))


def _with_own_bots(options: Options, *, is_live: bool) -> Options:
    if not any(map(is_bot_file, options.players)):
        return options
    from game.api.own_bots import with_own_bots  # slow to import

    return with_own_bots(options, is_live=is_live)


def _setup(args: Namespace) -> Setup:
    options, roster = _with_own_bots(options_of(args, QUICK_MATCH), is_live=True), Roster(warn)
    if args.mission is None:
        teams = (roster.team(index, player, options.worms) for index, player in enumerate(options.players))
        return Setup.load(structs.replace(options, teams=tuple(teams)))
    own = "map", "theme", "air", "teams", "worms", "sivas", "scheme", "best-of"
    refuse_options(args, "does not go with a mission, which has its own map, teams and rules.", *own)
    return progress_store(warn).load().set_up(find_mission(args.mission), roster.hero, args.seed)


def add_simulate(parser: ArgumentParser) -> None:
    add_match_options(parser, _BOTS)
    count = arguments.whole_number(1, 100_000)
    parser.add_argument(
        "--matches", type=count, default=1, metavar="N", help="play consecutive seeds, on all cores"
    )
    parser.add_argument("--json", action="store_true", help="print one line of JSON for each match")
    parser.set_defaults(action=_simulate, best_of=None)


def _simulate(args: Namespace) -> None:
    from tqdm import tqdm  # only here, since it would add 16 ms to every launch

    warn_of_window_options(args)
    options = _with_own_bots(options_of(args, _BOTS), is_live=False)
    if HUMAN in (player.lstrip("+") for player in options.players):
        raise GameError("simulate has no window for a human to play in. Use bots, as in --teams bot:3,bot:1.")
    first = new_seed() if args.seed is None else args.seed
    for doubt in doubts_about(load_scheme(options.scheme)):
        warn(doubt)
    teams = pick_teams(options.players, options.worms)
    labelled = [structs.replace(team, name=f"{team.name} ({team.player})") for team in teams]
    names = {side: side_name(labelled, side) for side in sides_of(teams)}
    reports = simulate_all(
        [structs.replace(options, seed=first + n) for n in range(args.matches)], args.record
    )
    wins, unrecorded = Counter[int | None](), 0
    no_bar = True if args.matches == 1 else None  # with None, tqdm shows one only on a terminal
    with closing(reports):
        for report, notices, is_lost in tqdm(
            reports, total=args.matches, unit="match", leave=False, disable=no_bar
        ):
            wins[report.winner] += 1
            unrecorded += is_lost
            summary = summary_of(report, None if report.winner is None else names[report.winner])
            with tqdm.external_write_mode():
                say(msgspec.json.encode(report).decode() if args.json else summary)
                for notice in notices:
                    warn(notice)
    if args.matches > 1 and not args.json:
        print(", ".join([*(f"{name} {wins[index]}" for index, name in names.items()), f"draws {wins[None]}"]))
    if unrecorded:
        raise GameError(f"{unrecorded} of {args.matches} could not be recorded whole.")


def summary_of(report: Report, winner: str | None) -> str:
    turns = len(report.turns)
    length = f"{turns} turn{'s' * (turns != 1)}, {report.ticks / TICK_RATE:.0f} s"
    return f"Seed {report.seed}: {f'{winner} win' if winner else 'a draw'} after {length}. Hash {report.hash}"


def add_weapons(parser: ArgumentParser) -> None:
    _add_scheme_option(parser)
    parser.add_argument("--json", action="store_true", help="print an array of objects, with every number")
    parser.set_defaults(action=_weapons)


def _weapons(args: Namespace) -> None:
    warn_of_window_options(args)
    scheme = load_scheme(args.scheme or DEFAULT_SCHEME)
    arsenal = scheme.arsenal
    for doubt in doubts_about(scheme):
        warn(doubt)
    if args.json:
        weapons = [{"key": key} | structs.asdict(weapon) for key, weapon in arsenal.items()]
        say(msgspec.json.encode(weapons).decode())
        return
    print("| Kind | Weapon | Key | Ammunition | From round | Use |\n|---|---|---|---|---|---|")
    for key, weapon in arsenal.items():
        ammo = weapon.ammo or ("in crates" if weapon.crate else "none")
        cells = weapon.kind, weapon.name, f"`{key}`", ammo, weapon.delay + 1, weapon.help
        say("| " + " | ".join(str(cell).strip().replace("|", r"\|") for cell in cells) + " |")
