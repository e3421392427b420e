"""The player's own recordings, and which of them are waiting to be continued."""

import json
import re
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from pathlib import Path, PureWindowsPath

import msgspec

from game.engine import GameError
from game.engine.files import claim, is_held, locked, replacing, user_folder
from game.engine.names import check_file_name
from game.recording.blocks import SUFFIX
from game.recording.reader import Recording, read_recording

_MOST_WAITING = 10
_DEFAULT_NAME = re.compile(r"\d{4}-\d\d-\d\d \d\d\.\d\d\.\d\d( \(\d+\))?")


def folder() -> Path:
    return user_folder("replays")


def timestamp() -> str:
    return datetime.now().strftime("%Y-%m-%d %H.%M.%S")


def new_path() -> Path:
    return folder() / f"{timestamp()}{SUFFIX}"


def has_default_name(path: Path) -> bool:
    """Whether it is still called by the time at which it began."""
    return bool(_DEFAULT_NAME.fullmatch(path.stem))


def recordings() -> list[Path]:
    """The newest first."""
    dated = []
    for path in folder().glob(f"*{SUFFIX}"):
        with suppress(OSError):  # a dangling link, or another copy of the game has just deleted it
            dated.append((path.stat().st_mtime, path))
    return [path for _, path in sorted(dated, reverse=True)]


def check_at_rest(path: Path) -> None:
    if is_held(path):
        raise GameError(f"{path.name} is still being recorded, by another copy of the game.")


def rename(path: Path, name: str) -> Path:
    target = path.with_name(check_file_name(name) + SUFFIX)
    check_at_rest(path)
    was_waiting = path.absolute() in _waiting()
    try:
        if target.exists() and not target.samefile(path):
            raise GameError(f"There is already a replay called {target.stem}.")
        path.rename(target)
    except OSError as error:
        raise GameError(f"{path.name} could not be renamed: {error.strerror}.") from None
    if was_waiting:
        _change_waiting(lambda paths: [target if other == path.absolute() else other for other in paths])
    return target


def delete(path: Path) -> None:
    check_at_rest(path)
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise GameError(f"{path.name} could not be deleted: {error.strerror}.") from None


def _waiting_list() -> Path:
    return user_folder("unfinished.json")


def _waiting() -> list[Path]:
    try:
        names = msgspec.convert(json.loads(_waiting_list().read_bytes()), list[str])
    except (OSError, ValueError, RecursionError):
        return []
    return [_located(name) for name in names if "\0" not in name]


def _located(name: str) -> Path:
    """A path into `replays` means this data folder's, wherever and on whatever system that was before."""
    written, here = PureWindowsPath(name), folder().absolute()  # which splits at either kind of slash
    is_ours = written.parent.name == here.name and (here / written.name).exists()
    return here / written.name if is_ours else Path(name)


def _change_waiting(change: Callable[[list[Path]], list[Path]]) -> bool:
    """Returns whether it could. The list is only a shortcut: the viewer can take over any recording."""
    try:
        with locked(_waiting_list()), replacing(_waiting_list()) as draft:
            paths = change(_waiting())[:_MOST_WAITING]
            draft.write_text(json.dumps([str(path.absolute()) for path in paths]), encoding="ascii")
    except GameError:
        return False
    return True


def remember(path: Path) -> None:
    """Offer this match under Continue until it is forgotten or finished."""
    _change_waiting(lambda paths: [path, *paths])


def forget(path: Path) -> None:
    _change_waiting(lambda paths: [other for other in paths if other != path.absolute()])


def supersede(old: Path, new: Path, *, is_whole: bool) -> None:
    """`new` carries `old` on. If it has all of it, and the player never named `old`, that is shelved."""
    dropped = old.absolute(), new.absolute()
    if not _change_waiting(lambda paths: [new, *(path for path in paths if path not in dropped)]):
        return
    if is_whole and old.parent == folder().absolute() and has_default_name(old) and not is_held(old):
        with suppress(OSError):
            old.replace(claim(old.parent / "continued" / old.name))


def unfinished() -> tuple[Path, Recording] | None:
    """The match that Continue would resume. One that another copy of the game is playing is not."""
    for path in _waiting():
        with suppress(GameError):
            if not is_held(path) and not (recording := read_recording(path)).end:
                return path, recording
    return None
