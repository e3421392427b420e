"""What the game keeps for the player, such as settings and progress: one TOML file of each."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, Generic, TypeVar

import msgspec

from game.engine.errors import GameError
from game.engine.files import ADVICE, claim, merged, read_toml, replacing, user_folder
from game.engine.validation import validate

T = TypeVar("T")
FORMAT = 1
_PATIENCE, _POLL = 3, 0.002  # seconds, in waiting for another copy of the game


class _FromTheFutureError(GameError):
    """Nothing is wrong with such a file, so it is neither put aside nor written over."""


class Store(Generic[T]):
    """The file holds only what differs from `default`. Trouble is told to `notify`, and never raised.

    TOML has no null, so a field that can be None must be None in `default`.
    """

    def __init__(self, name: str, default: T, notify: Callable[[str], object]) -> None:
        self.path = user_folder(f"{name}.toml")
        self._default, self._notify = default, notify
        self._base: dict[str, Any] = msgspec.to_builtins(default)

    def load(self) -> T:
        try:
            return self._read()
        except GameError:
            return self.update(lambda value: value)

    def update(self, change: Callable[[T], T]) -> T:
        """Change what is in the file now, which another copy of the game may have written. Returns it."""
        value = self._default
        try:
            with self._lock():
                value = self._read_or_put_aside()
                if (changed := change(value)) != value:
                    self._write(changed)
                return changed
        except GameError as error:
            self._notify(str(error))
        with suppress(GameError):
            value = self._read()
        return change(value)

    def _read(self) -> T:
        if not self.path.exists():
            return self._default
        data = read_toml(self.path, dict[str, Any])
        if isinstance(version := data.pop("format", FORMAT), int) and version > FORMAT:
            raise _FromTheFutureError(f"{self.path} is from a later release. Update the game to use it.")
        return validate(merged(self._base, data), type(self._default), self.path)

    def _read_or_put_aside(self) -> T:
        try:
            return self._read()
        except _FromTheFutureError:
            raise
        except GameError as error:
            aside = self.path.replace(claim(self.path.with_suffix(".damaged.toml")))
            trouble = str(error).removesuffix(ADVICE)
            self._notify(f"{trouble} It is kept as {aside.name}, and the game starts a new one.")
            return self._default

    def _write(self, value: T) -> None:
        import tomlkit  # slow to import, and seldom needed

        data = {"format": FORMAT} | _differences(self._base, msgspec.to_builtins(value))
        with replacing(self.path) as draft:
            draft.write_text(tomlkit.dumps(data), encoding="utf-8")

    @contextmanager
    def _lock(self) -> Iterator[None]:
        from filelock import FileLock  # likewise

        try:
            with FileLock(Path(self.path.parent, f".{self.path.stem}.lock")).acquire(_PATIENCE, _POLL):
                yield
        except OSError as error:
            reason = error.strerror or "another copy of the game is using it"
            raise GameError(f"{self.path} could not be written: {reason}.") from None


def _differences(base: dict[str, Any], data: dict[str, Any]) -> dict[str, Any]:
    return {
        key: _differences(base.get(key) or {}, value) if isinstance(value, dict) else _without_nulls(value)
        for key, value in data.items()
        if value != base.get(key)
    }


def _without_nulls(value: Any) -> Any:
    if isinstance(value, list | tuple):
        return [_without_nulls(item) for item in value]
    return _differences({}, value) if isinstance(value, dict) else value
