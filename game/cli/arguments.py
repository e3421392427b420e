"""Reading what was typed, and reporting what was wrong with it."""

import os
import sys
from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError
from collections.abc import Callable, Sequence
from io import TextIOWrapper
from pathlib import Path

from game.engine import GameError
from game.engine.loop import LEAST_WINDOW
from game.terrain.air import Rgb, parse_colour

_INTERRUPTED, _PIPE_CLOSED = 130, 141  # the statuses that a shell gives to SIGINT and SIGPIPE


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


def add_window_options(parser: ArgumentParser) -> None:
    size, rate = size_within(LEAST_WINDOW, 16384), whole_number(0, 1000)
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


def run(parser: ArgumentParser, words: Sequence[str] | None) -> None:
    """Call the chosen command's `action`. A GameError ends with a message, not a traceback."""
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")  # names may be in any script
    arguments = parser.parse_args(words)
    try:
        arguments.action(arguments)
        sys.stdout.flush()
    except GameError as error:
        sys.exit(f"{parser.prog}: {error}")
    except BrokenPipeError:  # as under `| head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(_PIPE_CLOSED)
    except OSError as error:  # such as a name too long for the file system
        sys.exit(f"{parser.prog}: {error.filename}: {error.strerror}.")
    except KeyboardInterrupt:
        sys.exit(_INTERRUPTED)
