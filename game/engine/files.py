"""Where the game's files are, and how they are read and written safely."""

import os
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, TypeVar

import msgspec
import platformdirs

from game.engine.errors import GameError
from game.engine.validation import validate

T = TypeVar("T")

ASSETS = Path(str(files("game.assets")))
CONFIG = Path(str(files("game.config")))
LARGEST_TEXT = 1 << 20
ADVICE = " Correct it and try again."


class Table(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A table of a TOML file. A misspelt key is an error, and not silently a default."""


def user_folder(name: str) -> Path:
    """A folder for the player's own files. It may not exist yet."""
    home = os.environ.get("SIVA_SIEGE_HOME") or platformdirs.user_data_path("siva-siege", appauthor=False)
    return Path(home, name)


def read_text(path: Traversable) -> str:
    """A small text file, on disk or in a zip."""
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_TEXT + 1)
        if len(data) > LARGEST_TEXT:
            raise GameError(f"{path}: the file is over the limit of {LARGEST_TEXT >> 20} MB.")
        return data.decode("utf-8-sig")
    except OSError as error:
        raise GameError(f"{path}: {error.strerror}. Put the file back, or install the game again.") from None
    except UnicodeDecodeError:
        raise GameError(f"{path}: this is not UTF-8 text. Save it again as UTF-8.") from None


def read_toml(path: Traversable, model: type[T]) -> T:
    try:
        return validate(tomllib.loads(read_text(path)), model, path)
    except (ValueError, RecursionError) as error:
        raise GameError(f"{path}: this is not valid TOML. {error}.{ADVICE}") from None


def merged(base: dict[str, Any], changes: dict[str, Any]) -> dict[str, Any]:
    """Tables are merged key by key. Anything else, and a table of another `type`, is replaced whole."""
    result = dict(base)
    for key, value in changes.items():
        old = base.get(key)
        alike = isinstance(old, dict) and isinstance(value, dict)
        result[key] = (
            merged(base[key], value)
            if alike and value.get("type") in (None, base[key].get("type"))
            else value
        )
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
        raise GameError(f"{path} could not be written: {error.strerror or error}.") from None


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
    """A new file like `claim`'s, which is removed again if writing it fails."""
    try:
        claimed = claim(path)
    except OSError as error:
        raise GameError(f"{path} could not be written: {error.strerror}.") from None
    try:
        yield claimed
    except GameError:
        claimed.unlink(missing_ok=True)
        raise


def check_file_name(name: str) -> str:
    """A name that a player typed, if it is a plain file name on every system."""
    name = name.strip()
    if not name or name[0] == "." or not name.isprintable() or set(name) & set('/\\:*?"<>|'):
        raise GameError('A name cannot be empty, start with a dot, or hold any of / \\ : * ? " < > |')
    return name
