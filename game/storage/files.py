"""Where the game's files are, and how they are read and written safely."""

import os
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import Path, PureWindowsPath
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any, TypeVar
from urllib.parse import quote, unquote_to_bytes

import msgspec
import platformdirs

from game.engine.errors import GameError, reason_of
from game.engine.language import tr
from game.storage.formats import Format
from game.storage.pack_names import qualify
from game.storage.validation import validate

if TYPE_CHECKING:
    from filelock import BaseFileLock

T = TypeVar("T")

ASSETS = Path(str(files("game.assets")))
CONFIG = Path(str(files("game.config")))
LARGEST_TEXT = 1 << 20
_PATIENCE, _POLL = 3, 0.002  # seconds, in waiting for another copy of the game


class UnreadableError(GameError):
    """The system would not hand a file over, which says nothing of what is in it."""


class Table(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A table of a TOML file. A misspelt key is an error, and not silently a default."""


def user_folder(name: str) -> Path:
    """A folder for the player's own files. It may not exist yet."""
    home = os.environ.get("SIVA_SIEGE_HOME") or platformdirs.user_data_path("siva-siege", appauthor=False)
    return Path(home, name)


def stored_path(path: Path) -> str:
    """As text, and from the data folder if it is in there, so that the folder can be moved."""
    path, home = path.absolute(), user_folder("").absolute()
    return quote(os.fsencode((path.relative_to(home) if path.is_relative_to(home) else path).as_posix()))


def path_from_stored(text: str) -> Path:
    return user_folder("").absolute() / os.fsdecode(unquote_to_bytes(text))


def stored_path_from_whole(text: str, folder: str) -> str:
    """For upgrades. A whole path into `folder` that leads nowhere means the same file in this data folder."""
    written = PureWindowsPath(text)  # which splits at either kind of slash
    has_moved = written.parent.name == folder and not Path(text).exists()
    return stored_path(user_folder(folder) / written.name if has_moved else Path(text))


def read_small_file(path: Traversable) -> bytes:
    """On disk or in a zip."""
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_TEXT + 1)
    except OSError as error:
        raise UnreadableError(
            tr("{path} could not be read: {reason}.", path=path, reason=reason_of(error))
        ) from None
    if len(data) > LARGEST_TEXT:
        raise GameError(
            tr(
                "{path}: the file is over the limit of {largest_text} MB.",
                path=path,
                largest_text=LARGEST_TEXT >> 20,
            )
        )
    return data


def read_text(path: Traversable) -> str:
    data = read_small_file(path)
    if b"\0\0\0" in data:  # which no text has, in UTF-16 either
        raise GameError(
            tr("{path} is not a text file. It may be a zip, a picture or a recording.", path=path)
        )
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise GameError(tr("{path}: this is not UTF-8 text. Save it again as UTF-8.", path=path)) from None


def read_toml(path: Traversable, model: type[T], stored_as: Format | None = None) -> T:
    """A file that players keep has a Format. One that ships with the game needs none."""
    try:
        qualify(data := tomllib.loads(read_text(path)), path)
        return validate(stored_as.read(data, path) if stored_as else data, model, path)
    except (ValueError, RecursionError) as error:
        raise GameError(
            tr("{path}: this is not valid TOML. {error}. Correct it and try again.", path=path, error=error)
        ) from None


def merged(base: dict[str, Any], changes: dict[str, Any]) -> dict[str, Any]:
    """Tables are merged key by key. Anything else, and a table of another `type`, is replaced whole."""
    result = dict(base)
    for key, value in changes.items():
        old = base.get(key)
        if isinstance(old, dict) and isinstance(value, dict):
            is_of_another_type = "type" in old and value.get("type") not in (None, old["type"])
            result[key] = value if is_of_another_type else merged(old, value)
        else:
            result[key] = value
    return result


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A path to write to, which becomes `path` only once the writing has succeeded."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(prefix=".writing-", dir=path.parent) as folder:
            draft = Path(folder, path.name)
            yield draft
            with draft.open("rb+") as file:
                os.fsync(file.fileno())
            draft.replace(path)
    except OSError as error:
        raise GameError(
            tr("{path} could not be written: {reason}.", path=path, reason=reason_of(error))
        ) from None


def claim(path: Path) -> Path:
    """Create an empty file with this name or, if that is taken, a numbered one. It is safe in a race."""
    path.parent.mkdir(parents=True, exist_ok=True)
    number, candidate = 1, path
    while True:
        try:
            candidate.touch(exist_ok=False)
            return candidate
        except FileExistsError:
            number += 1
            candidate = path.with_stem(f"{path.stem} ({number})")


@contextmanager
def claiming(path: Path) -> Iterator[Path]:
    """A new file like `claim`'s, which is removed again unless the writing succeeds."""
    try:
        claimed = claim(path)
    except OSError as error:
        raise GameError(
            tr("{path} could not be written: {reason}.", path=path, reason=reason_of(error))
        ) from None
    try:
        yield claimed
    except BaseException:  # which a cancelled job is
        claimed.unlink(missing_ok=True)
        raise


def _lock_file(path: Path) -> Path:
    return path.with_name(f".{path.name}.lock")


def _lock_for(path: Path) -> "BaseFileLock":
    from filelock import FileLock  # slow to import

    return FileLock(_lock_file(path), thread_local=False)


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """For reading a file, changing it and writing it back, while other copies of the game wait."""
    try:
        with _lock_for(path.with_suffix("")).acquire(_PATIENCE, _POLL):
            yield
    except OSError as error:
        reason = reason_of(error) if error.strerror else tr("another copy of the game is using it")
        raise GameError(tr("{path} could not be written: {reason}.", path=path, reason=reason)) from None


class Hold:
    """A mark that a file is still being written, for `is_held`. It ends with the process at the latest."""

    def __init__(self, path: Path) -> None:
        self._lock = _lock_for(path)
        with suppress(OSError):  # where nothing can be marked, nothing can be moved either
            self._lock.acquire(_PATIENCE, _POLL)

    def release(self) -> None:
        self._lock.release()
        with suppress(OSError):
            Path(self._lock.lock_file).unlink()


def is_held(path: Path) -> bool:
    """Whether this or another copy of the game has a Hold on it."""
    try:
        if _lock_file(path).exists():
            with _lock_for(path).acquire(blocking=False):
                pass
            _lock_file(path).unlink()  # a crash left it
    except OSError as error:
        return isinstance(error, TimeoutError)
    return False
