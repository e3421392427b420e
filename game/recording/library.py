"""The player's own recordings, and which of them are waiting to be continued."""

from contextlib import suppress
from datetime import datetime
from pathlib import Path

import msgspec

from game.engine import GameError
from game.engine.files import check_file_name, replacing, user_folder
from game.recording.blocks import SUFFIX
from game.recording.reader import Recording, read_recording

_MOST_WAITING = 10


def folder() -> Path:
    return user_folder("replays")


def timestamp() -> str:
    return datetime.now().strftime("%Y-%m-%d %H.%M.%S")


def new_path() -> Path:
    return folder() / f"{timestamp()}{SUFFIX}"


def recordings() -> list[Path]:
    """The newest first."""
    dated = []
    for path in folder().glob(f"*{SUFFIX}"):
        with suppress(OSError):  # a dangling link, or another copy of the game has just deleted it
            dated.append((path.stat().st_mtime, path))
    return [path for _, path in sorted(dated, reverse=True)]


def rename(path: Path, name: str) -> Path:
    target = path.with_name(check_file_name(name) + SUFFIX)
    try:
        if target.exists() and not target.samefile(path):
            raise GameError(f"There is already a replay called {target.stem}.")
        path.rename(target)
    except OSError as error:
        raise GameError(f"{path.name} could not be renamed: {error.strerror}.") from None
    _set_waiting([target if other == path.absolute() else other for other in _waiting()])
    return target


def delete(path: Path) -> None:
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise GameError(f"{path.name} could not be deleted: {error.strerror}.") from None


def _waiting() -> list[Path]:
    try:
        return list(
            map(Path, msgspec.json.decode(user_folder("unfinished.json").read_bytes(), type=list[str]))
        )
    except (OSError, msgspec.DecodeError):
        return []


def _set_waiting(paths: list[Path]) -> None:
    # The list is only a shortcut: any recording can still be taken over from the viewer.
    with suppress(GameError, UnicodeError), replacing(user_folder("unfinished.json")) as draft:
        draft.write_bytes(msgspec.json.encode([str(path.absolute()) for path in paths[:_MOST_WAITING]]))


def remember(path: Path) -> None:
    """Offer this match under Continue until it is forgotten or finished."""
    _set_waiting([path, *_waiting()])


def forget(path: Path) -> None:
    _set_waiting([other for other in _waiting() if other != path.absolute()])


def unfinished() -> tuple[Path, Recording] | None:
    """The match that Continue would resume."""
    for path in _waiting():
        with suppress(GameError):
            if not (recording := read_recording(path)).end:
                return path, recording
    return None
