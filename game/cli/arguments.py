"""Reading what was typed, and reporting what was wrong with it."""

import os
import sys
from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Sequence
from io import TextIOWrapper
from pathlib import Path
from typing import NoReturn

from game.engine import GameError
from game.engine.loop import LEAST_WINDOW
from game.storage.names import printable
from game.terrain.formats.air import Rgb, parse_colour

_INTERRUPTED, _PIPE_CLOSED = 130, 141  # the statuses that a shell gives to SIGINT and SIGPIPE


class Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        super().error(printable(message))  # it may quote a stranger's file name


def whole_number(low: int, high: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        try:
            if low <= (number := int(text)) <= high:
                return number
        except ValueError:
            pass
        raise ArgumentTypeError(f"{text!r} is not a whole number from {low} to {high}")

    return parse


def size_within(least: tuple[int, int], most: int) -> Callable[[str], tuple[int, int]]:
    def parse(text: str) -> tuple[int, int]:
        width, found, height = text.lower().replace("×", "x").partition("x")
        if not found:
            raise ArgumentTypeError(f"{text!r} is not a size such as 1280x720")
        return whole_number(least[0], most)(width), whole_number(least[1], most)(height)

    return parse


seed = whole_number(-(2**63), 2**63 - 1)


def add_window_options(parser: ArgumentParser, least: tuple[int, int] = LEAST_WINDOW) -> None:
    size, rate = size_within(least, 16384), whole_number(0, 1000)
    parser.add_argument("--size", type=size, default=SUPPRESS, metavar="WxH", help="of the window (1280x720)")
    parser.add_argument(
        "--fps", type=rate, default=SUPPRESS, metavar="N", help="frames a second; 0 for no cap"
    )


def name_or_path(text: str) -> str:
    """The shell leaves the ~ in --map=~/x alone."""
    return os.path.expanduser(text)  # noqa: PTH111  (Path.expanduser raises for a name such as ~draft)


def path(text: str) -> Path:
    return Path(name_or_path(text))


def _colour(text: str) -> Rgb:
    try:
        return parse_colour(text)
    except ValueError as error:
        raise ArgumentTypeError(str(error)) from None


def add_air_option(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--air", type=_colour, metavar="COLOUR", help="the picture's air, such as white or #87ceeb"
    )


def check_overwrite(path: Path, force: bool) -> None:
    if path.exists() and not force:
        raise GameError(f"{path} exists. Add --force to replace it, or choose another name.")


def refuse_options(args: Namespace, reason: str, *options: str) -> None:
    """For options that would have no effect. `reason` goes on from the option's name."""
    for option in options:
        value = getattr(args, option.replace("-", "_"), None)
        if value is not None and value is not False:
            raise GameError(f"--{option} {reason}")


def say(*lines: str) -> None:
    """Any of it may be a stranger's text, which must not reach the terminal as control codes."""
    print(*map(printable, lines), sep="\n")


def warn(line: str) -> None:
    print(printable(line), file=sys.stderr)


def _fail(parser: ArgumentParser, *lines: str) -> NoReturn:
    sys.exit(f"{parser.prog}: " + "\n".join(map(printable, lines)))


def run(parser: ArgumentParser, words: Sequence[str] | None) -> None:
    """Call the chosen command's `action`. A GameError ends with a message, not a traceback."""
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")  # names may be in any script
    arguments = parser.parse_args(words)
    try:
        arguments.action(arguments)
        sys.stdout.flush()
    except GameError as error:
        _fail(parser, *error.args)
    except OSError as error:
        if error.filename:  # such as a name too long for the file system
            _fail(parser, f"{error.filename}: {error.strerror}.")
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python tries again as it exits
        if isinstance(error, BrokenPipeError):  # as under `| head`
            sys.exit(_PIPE_CLOSED)
        _fail(parser, f"The output could not be written: {error.strerror}.")
    except KeyboardInterrupt:
        sys.exit(_INTERRUPTED)
