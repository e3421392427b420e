"""The options of `host` and `join`. Online play is imported only once one of them runs."""

from argparse import ArgumentParser, Namespace

from game.cli import arguments
from game.cli.matches import GUEST, add_match_options, player_of
from game.play.players import HUMAN


def _add_shared_options(parser: ArgumentParser) -> None:
    parser.add_argument("--no-window", action="store_true", help="need no display")
    parser.add_argument(
        "--json", action="store_true", help="with --no-window, print simulate's line at the end"
    )


def add_host(parser: ArgumentParser) -> None:
    add_match_options(parser, (HUMAN, GUEST), "guest, human")
    add = parser.add_argument
    add("--best-of", type=int, choices=(1, 3, 5, 7, 9), help="play a series")
    add("--internet", action="store_true", help="let guests in from beyond this network, through a relay")
    add(
        "--invite-file",
        type=arguments.path,
        metavar="FILE",
        help="write the invite here, and do not print it",
    )
    add("--resume", type=arguments.path, metavar="RECORDING", help="go on with an unfinished match")
    add("--forever", action="store_true", help="with --no-window, host match after match")
    _add_shared_options(parser)
    parser.set_defaults(action=_host)


def add_join(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("invite", nargs="+", metavar="INVITE", help="as the host sent it")
    add("--watch", action="store_true", help="take no seat")
    add("--as", dest="player", type=player_of, metavar="BOT", help="let bot:N or a .py file play this team")
    add("--record", type=arguments.path, metavar="FILE", help="record into this .siva file")
    _add_shared_options(parser)
    arguments.add_window_options(parser)
    parser.set_defaults(action=_join)


def _host(args: Namespace) -> None:
    from game.cli import party

    party.host(args)


def _join(args: Namespace) -> None:
    from game.cli import party

    party.join(args)
