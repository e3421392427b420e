"""`siva-siege`. Each command imports only what it needs, so the ones with no window never load arcade."""

import os
import sys
from argparse import Action, ArgumentParser, Namespace
from collections.abc import Sequence
from contextlib import suppress

from game.engine.memory import never_collected

with never_collected():
    from game.cli import arena, arguments, matches, online, packs, replay


class _Version(Action):
    def __call__(self, parser: ArgumentParser, *_: object, **__: object) -> None:
        from importlib.metadata import version  # slow to import

        with suppress(OSError):  # as argparse's own does
            arguments.say(version("siva-siege"))
        parser.exit()


def _menu(args: Namespace) -> None:
    from game.scenes import launch

    file = args.file.resolve(strict=True) if args.file else None
    window = launch.open_window(args.size, args.fps)
    launch.run(window, lambda app: app.home(app, None), file)


def main(words: Sequence[str] | None = None) -> None:
    parser = arguments.Parser(prog="siva-siege", description="With no command, opens the menu.")
    parser.add_argument("--version", action=_Version, nargs=0, help="show the version, and exit")
    arguments.add_window_options(parser)
    parser.set_defaults(action=_menu, size=None, fps=None, file=None)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    matches.add_play(commands.add_parser("play", help="go straight into a match"))
    online.add_host(commands.add_parser("host", help="open a room for friends to join"))
    online.add_join(commands.add_parser("join", help="join a room, by its invite"))
    matches.add_simulate(commands.add_parser("simulate", help="play bots against bots, with no window"))
    arena.add_arena(commands.add_parser("arena", help="rate bots, by playing each against each"))
    matches.add_weapons(commands.add_parser("weapons", help="list the arsenal"))
    replay.add_replay(commands.add_parser("replay", help="watch, check or export a recording"))
    packs.add_pack(commands.add_parser("pack", help="make, check, install, list or remove packs"))
    opener = commands.add_parser("open", help="open a recording, a mission, a map or a pack in the window")
    opener.add_argument("file", type=arguments.path, metavar="FILE")
    arguments.add_window_options(opener)
    words = sys.argv[1:] if words is None else words
    if words and words[0] not in commands.choices and os.path.exists(words[0]):  # noqa: PTH110  (never raises)
        words = "open", *words  # as a desktop's Open With starts it
    arguments.run(parser, words)
