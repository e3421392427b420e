"""The map in the editor, the file that it belongs in, and the draft that outlives a crash."""

import secrets
import time
import zlib
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

import msgspec

from game.engine import GameError
from game.engine.language import tr
from game.storage.files import (
    Hold,
    is_held,
    path_from_stored,
    replacing,
    stored_path,
    stored_path_from_whole,
    user_folder,
)
from game.storage.formats import Format
from game.storage.names import printable
from game.terrain import Layout, Map
from game.terrain.editing.document import Document
from game.terrain.formats.packing import PackedMap, pack_map, unpack_map
from game.terrain.formats.saving import files_of, fingerprint, save_map
from game.terrain.generator import DEFAULT_SIZE
from game.terrain.land.map import blank_map

# Writing a draft takes a core for a moment, so it waits for a pause in the drawing, but not for long.
_PAUSE, _LONGEST_UNSAFE = 0.4, 10.0
_writer = ThreadPoolExecutor(1)


def _store_the_path_portably(draft: dict[str, Any]) -> None:
    draft["path"] = draft["path"] and stored_path_from_whole(draft["path"], "maps")
    draft["fingerprint"] = b""  # not known, so Save asks


FORMAT = Format(_store_the_path_portably)


class Draft(msgspec.Struct):
    name: str
    path: str | None
    map: PackedMap
    fingerprint: bytes  # of the files at `path` that it was made from
    format: int = FORMAT.version


def drafts() -> list[Path]:
    """Work that was never saved or discarded, and is open in no editor, the newest first."""
    return sorted((file for file in user_folder("drafts").glob("*.draft") if not is_held(file)), reverse=True)


def delete_draft(file: Path) -> None:
    try:
        file.unlink(missing_ok=True)
    except OSError as error:
        raise GameError(
            tr("The draft {file} could not be deleted: {reason}.", file=file, reason=error.strerror)
        ) from None


class Workspace:
    def __init__(self, battlefield: Map, path: Path | None = None) -> None:
        """`path` is where Save writes. It is None for anything imported or shipped."""
        self.document, self.path, self.name = Document(battlefield), path, battlefield.name
        self._fingerprint = fingerprint(path) if path else b""
        self._hold: Hold | None = None
        self._saved = self._drafted = self._seen = self.document.state
        self._draft = user_folder("drafts") / f"{time.time_ns()}-{secrets.token_hex(3)}.draft"
        self._drafted_at = self._changed_at = time.monotonic()
        self._writing: Future[None] | None = None
        self._has_complained = False

    @classmethod
    def blank(cls, path: Path | None = None) -> "Workspace":
        battlefield = blank_map(*DEFAULT_SIZE, Layout())
        return cls(replace(battlefield, name=printable(path.stem)) if path else battlefield, path)

    @classmethod
    def recover(cls, file: Path) -> "Workspace":
        try:
            data = FORMAT.read(msgspec.msgpack.decode(file.read_bytes(), type=dict[str, Any]), file)
            draft = msgspec.convert(data, Draft)
            path = path_from_stored(draft.path) if draft.path else None
            workspace = cls(unpack_map(draft.map, draft.name, file), path)
        except (OSError, ValueError, LookupError, TypeError, zlib.error, msgspec.DecodeError) as error:
            raise GameError(
                tr("The draft {file} cannot be read ({error}).", file=file, error=error)
            ) from None
        workspace._draft, workspace._saved, workspace._hold = file, None, Hold(file)
        workspace._fingerprint = draft.fingerprint
        return workspace

    @property
    def is_unsaved(self) -> bool:
        return self.document.state is not self._saved

    @property
    def is_changed_outside(self) -> bool:
        """Whether its files hold something that it did not read or write."""
        path = self.path
        return bool(path and any(map(Path.exists, files_of(path))) and fingerprint(path) != self._fingerprint)

    def save(self, path: Path) -> None:
        self.document.commit()
        save_map(self.document.map, path)
        self.path, self.name, self._fingerprint = path, printable(path.stem), fingerprint(path)
        self._saved = self._drafted = self.document.state
        self.discard_draft()

    def keep_draft(self, *, at_once: bool = False) -> None:
        """Call between strokes. Raises GameError the first time that a draft cannot be written."""
        if self._writing and (at_once or self._writing.done()):
            error, self._writing = self._writing.exception(), None
            if error and not self._has_complained:
                self._has_complained = True
                raise GameError(tr("Your work is not safe from a crash. {error}", error=error))
        now, state = time.monotonic(), self.document.state
        if state is not self._seen:
            self._seen, self._changed_at = state, now
        is_due = at_once or now > self._changed_at + _PAUSE or now > self._drafted_at + _LONGEST_UNSAFE
        if self._writing or not is_due or state is self._drafted:
            return
        self._drafted, self._drafted_at = state, now
        if not self.is_unsaved:
            self.discard_draft()
            return
        # Not a copy, which would drop frames. A stroke that lands meanwhile is followed by another draft.
        self._writing = _writer.submit(self._write_draft, self.document.map)

    def _write_draft(self, battlefield: Map) -> None:
        path = stored_path(self.path) if self.path else None
        draft = Draft(self.name, path, pack_map(battlefield), self._fingerprint)
        with replacing(self._draft) as file:
            self._hold = self._hold or Hold(self._draft)
            file.write_bytes(msgspec.msgpack.encode(draft))

    def discard_draft(self) -> None:
        if self._writing:
            self._writing.exception()  # waits, so that the draft does not come back
        with suppress(GameError):
            delete_draft(self._draft)
        self.let_go()

    def let_go(self) -> None:
        """Leave its draft, if it has one, for the next editor to offer."""
        if self._writing:
            self._writing.exception()
        if self._hold:
            self._hold.release()
        self._hold = None
