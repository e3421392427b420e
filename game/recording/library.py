"""The player's own recordings, and which of them are waiting to be continued."""

import re
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from pathlib import Path

import msgspec

from game.engine import GameError
from game.engine.errors import reason_of
from game.engine.language import tr
from game.recording.blocks import SUFFIX
from game.recording.reader import Recording, read_recording
from game.storage.files import (
    claim,
    is_held,
    locked,
    path_from_stored,
    replacing,
    stored_path,
    stored_path_from_whole,
    user_folder,
)
from game.storage.formats import Format
from game.storage.names import check_file_name

_MOST_WAITING = 10
_DEFAULT_NAME = re.compile(r"\d{4}-\d\d-\d\d \d\d\.\d\d\.\d\d( \(\d+\))?")


def _store_paths_portably(table: dict[str, list[str]]) -> None:
    table["waiting"] = [stored_path_from_whole(name, "replays") for name in table["waiting"]]


FORMAT = Format(_store_paths_portably)  # of the list of matches to continue, whose first was a bare list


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
        raise GameError(tr("{name} is still being recorded, by another copy of the game.", name=path.name))


def rename(path: Path, name: str) -> Path:
    target = path.with_name(check_file_name(name) + SUFFIX)
    check_at_rest(path)
    was_waiting = path.absolute() in _waiting()
    try:
        if target.exists() and not target.samefile(path):
            raise GameError(tr("There is already a replay called {name}.", name=target.stem))
        path.rename(target)
    except OSError as error:
        raise GameError(
            tr("{name} could not be renamed: {reason}.", name=path.name, reason=reason_of(error))
        ) from None
    if was_waiting:
        _change_waiting(lambda paths: [target if other == path.absolute() else other for other in paths])
    return target


def delete(path: Path) -> None:
    check_at_rest(path)
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise GameError(
            tr("{name} could not be deleted: {reason}.", name=path.name, reason=reason_of(error))
        ) from None


def _waiting_list() -> Path:
    return user_folder("unfinished.json")


def _waiting() -> list[Path]:
    try:
        data = msgspec.json.decode(_waiting_list().read_bytes())
        table = FORMAT.read(data if isinstance(data, dict) else {"waiting": data}, _waiting_list())
        return [path_from_stored(name) for name in table["waiting"] if "%00" not in name]
    except (OSError, ValueError, LookupError, TypeError, RecursionError, GameError):
        return []


def _change_waiting(change: Callable[[list[Path]], list[Path]]) -> bool:
    """Returns whether it could. The list is only a shortcut: the viewer can take over any recording."""
    try:
        with locked(_waiting_list()), replacing(_waiting_list()) as draft:
            paths = change(_waiting())[:_MOST_WAITING]
            draft.write_bytes(
                msgspec.json.encode({"format": FORMAT.version, "waiting": [*map(stored_path, paths)]})
            )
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
    if is_whole:
        shelve(old)


def shelve(old: Path) -> None:
    """Take a recording off the list, now that another holds all of it. One that the player named stays."""
    if old.parent == folder().absolute() and has_default_name(old) and not is_held(old):
        with suppress(OSError):
            old.replace(claim(old.parent / "continued" / old.name))


def unfinished() -> tuple[Path, Recording] | None:
    """The match that Continue would resume. One that another copy of the game is playing is not."""
    for path in _waiting():
        with suppress(GameError):
            if not is_held(path) and not (recording := read_recording(path)).end:
                return path, recording
    return None
