"""What the game keeps for the player, such as settings and progress: one TOML file of each."""

import re
import tomllib
from collections.abc import Callable, MutableMapping
from contextlib import suppress
from functools import partial
from typing import Any, Generic, NamedTuple, TypeVar

import msgspec

from game.engine.errors import GameError
from game.engine.language import tr, trn
from game.storage.files import UnreadableError, claim, locked, merged, read_text, replacing, user_folder
from game.storage.formats import Format, FromTheFutureError, version_of
from game.storage.validation import validate

T = TypeVar("T")
_MOST_NAMED = 3  # of the values that were skipped
_MOST_BAD_LINES = 10
_ASSIGNMENT = re.compile(r"\s*[^\s#\[][^=]*=")


class _Contents(NamedTuple):
    value: Any
    text: str = ""  # with any line that is not TOML turned into a comment
    skipped: tuple[str, ...] = ()


class Store(Generic[T]):
    """The file holds only what differs from `default`. Trouble is told to `notify`, and never raised.

    TOML has no null, so a field that can be None must be None in `default`.
    """

    def __init__(self, name: str, default: T, stored_as: Format, notify: Callable[[str], object]) -> None:
        self.path, self._format = user_folder(f"{name}.toml"), stored_as
        self.default, self._notify = default, notify

    def load(self) -> T:
        """A bad value is skipped and named. It stays in the file, for the player to correct."""
        try:
            contents = self._read()
        except GameError:
            return self.update(lambda value: value)
        if skipped := contents.skipped:
            named, more = "; ".join(skipped[:_MOST_NAMED]), len(skipped) - _MOST_NAMED
            sentences = [tr("{path}: {problems}. That was skipped.", path=self.path, problems=named)]
            sentences += [trn("So was {count} more.", "So were {count} more.", more)] * (more > 0)
            self._notify(" ".join(sentences))
        value: T = contents.value
        return value

    def update(self, change: Callable[[T], T]) -> T:
        """Change what is in the file now, which another copy of the game may have written. Returns it."""
        value = self.default
        try:
            with locked(self.path):
                contents = self._read_or_put_aside()
                if (changed := change(value := contents.value)) != value:
                    self._write(contents, changed)
                return changed
        except GameError as error:
            self._notify(str(error))
        with suppress(GameError):
            value = self._read().value
        return change(value)

    def _read(self) -> _Contents:
        if not self.path.exists():
            return _Contents(self.default)
        return self._understand(read_text(self.path))

    def _understand(self, text: str) -> _Contents:
        skipped: list[str] = []
        text, data = self._parse(text, skipped)
        self._format.read(data, self.path)
        complete = partial(merged, msgspec.to_builtins(self.default))
        value = validate(data, type(self.default), self.path, complete=complete, skipped=skipped)
        return _Contents(value, text, tuple(skipped))

    def _parse(self, text: str, skipped: list[str]) -> tuple[str, dict[str, Any]]:
        """A slip within one `key = value` line, such as a missing quote, costs only that line."""
        lines, first_error = text.split("\n"), None
        for _ in range(_MOST_BAD_LINES):
            try:
                return (text := "\n".join(lines)), tomllib.loads(text)
            except (ValueError, RecursionError) as error:
                first_error = first_error or error
                if (index := _line_to_blame(lines, error)) is None:
                    break
                skipped.append(
                    tr(
                        "line {number}, `{lines:.60}`, is not valid TOML",
                        number=index + 1,
                        lines=lines[index].strip(),
                    )
                )
                lines[index] = f"# {lines[index]}"
        raise GameError(
            tr("{path}: this is not valid TOML. {first_error}.", path=self.path, first_error=first_error)
        )

    def _read_or_put_aside(self) -> _Contents:
        try:
            return self._read()
        except (FromTheFutureError, UnreadableError):
            raise
        except GameError as error:
            aside = self.path.replace(claim(self.path.with_suffix(".damaged.toml")))
            self._notify(
                tr(
                    "{error} It is kept as {name}, and the game starts a new one.",
                    error=error,
                    name=aside.name,
                )
            )
            return _Contents(self.default)

    def _write(self, contents: _Contents, value: T) -> None:
        """Only what has changed is touched, so comments and skipped values stay, at worst as comments."""
        import tomlkit  # slow to import, and seldom needed

        old = contents.text if "format" in tomllib.loads(contents.text) else f"format = 1\n{contents.text}"
        # tomlkit keeps the layout, but misplaces a new table among dotted keys. Plain data always works.
        for document in (tomlkit.parse(old), tomllib.loads(old)):
            self._format.upgrade(document, version_of(document))
            document["format"] = self._format.version
            _revise(document, *map(msgspec.to_builtins, (self.default, contents.value, value)))
            text = tomlkit.dumps(document)
            if (again := self._understand(text)).value == value and len(again.skipped) <= len(
                contents.skipped
            ):
                break
        has_lost_a_value = len(again.skipped) < len(self._understand(old).skipped)
        gone = [line for line in old.splitlines() if line not in text.splitlines()]
        kept = [line for line in gone if has_lost_a_value or _comment_in(line) not in text]
        text += "".join(f"\n# {line.strip().removeprefix('# ')}" for line in kept) + "\n" * bool(kept)
        with replacing(self.path.resolve()) as draft:  # a link to it stays a link
            draft.write_text(text, encoding="utf-8", newline="")


def _comment_in(line: str) -> str:
    return re.sub(r"""^("(\\.|[^"\\])*"|'[^']*'|[^#])*""", "", line)


def _line_to_blame(lines: list[str], error: Exception) -> int | None:
    """An open bracket is noticed only at the next assignment, so the one before is a suspect too."""
    place = re.search(r"at line (\d+)", str(error))
    stop = int(place[1]) if place else len(lines)
    if place and not (_ASSIGNMENT.match(lines[stop - 1]) or lines[stop - 1].lstrip().startswith("[")):
        return stop - 1
    suspects = [index for index in range(stop) if _ASSIGNMENT.match(lines[index])][-2:]
    for index in reversed(suspects):
        try:
            tomllib.loads(lines[index].rstrip("\r"))
        except (ValueError, RecursionError):
            return index
    return stop - 1 if stop - 1 in suspects else None  # a key that stands twice


def _revise(table: MutableMapping[str, Any], default: Any, old: dict[str, Any], new: dict[str, Any]) -> None:
    for key in {**old, **new}:
        value, usual = new.get(key), (default or {}).get(key)
        if value == old.get(key):
            continue
        if isinstance(value, dict):
            if not isinstance(table.get(key), dict):
                table[key] = {}
            _revise(table[key], usual, old.get(key) or {}, value)
            if not table[key]:
                del table[key]
        elif value is None or value == usual:
            table.pop(key, None)
        else:
            table[key] = _without_nulls(value)


def _without_nulls(value: Any) -> Any:
    if isinstance(value, list | tuple):
        return [_without_nulls(item) for item in value]
    if isinstance(value, dict):
        return {key: _without_nulls(item) for key, item in value.items() if item is not None}
    return value
