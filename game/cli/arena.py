"""`arena`."""

from argparse import ArgumentParser, Namespace

import msgspec

from game.cli import arguments
from game.cli.arguments import say
from game.cli.matches import add_field_options, player_of, warn_of_window_options
from game.play import Options
from game.rules.scheme import DEFAULT_SCHEME


def add_arena(parser: ArgumentParser) -> None:
    add, count = parser.add_argument, arguments.whole_number(1, 100_000)
    add("players", nargs="+", type=player_of, metavar="BOT", help="a .py file, dummy, or bot:1 to bot:5")
    add("--matches", type=count, default=20, metavar="N", help="for each pair (%(default)s)")
    add("--seed", type=arguments.seed, default=0, metavar="N", help="the first (%(default)s)")
    add_field_options(parser)
    add("--resume", type=arguments.path, metavar="FILE", help="keep results here, and skip those that it has")
    add("--json", action="store_true", help="print an array of objects")
    parser.set_defaults(action=_arena)


def _arena(args: Namespace) -> None:
    from game.api import arena

    warn_of_window_options(args)
    ratings = arena(
        args.players,
        args.matches,
        seed=args.seed,
        map=args.map,
        scheme=args.scheme or DEFAULT_SCHEME,
        worms=args.worms or Options().worms,
        sivas=args.sivas,
        resume=args.resume,
    )
    if args.json:
        say(msgspec.json.encode(ratings).decode())
        return
    width = max(len(each.player) for each in ratings)
    say(f"{'':{width}}  Rating        Won  Drawn   Lost")
    for each in ratings:
        figures = f"{each.rating:6} ± {each.margin:<3}{each.wins:5}{each.draws:7}{each.losses:7}"
        say(f"{each.player:{width}}  {figures}")
