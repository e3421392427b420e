"""The file that a recording is appended to. If it fails, it says so once, and the match goes on."""

from collections.abc import Callable
from contextlib import suppress
from io import FileIO
from pathlib import Path

from game.engine import GameError
from game.engine.errors import reason_of
from game.engine.language import tr
from game.recording import blocks
from game.recording.library import check_at_rest
from game.recording.upgrades import FORMAT
from game.storage.files import Hold, claim


class RecordingFile:
    def __init__(self, path: Path, notify: Callable[[str], object], *, exactly: bool = False) -> None:
        """If `path` is taken, the file takes a name like it or, with `exactly`, the older recording does."""
        self.path, self._notify = path, notify
        self.has_failed = False
        self._file: FileIO | None = None
        self._hold: Hold | None = None
        self._chain = self._size = 0
        try:
            if exactly:
                self._make_way()
            else:
                self.path = claim(path)
            self._file = FileIO(self.path, "w")
            self._hold = Hold(self.path) if self.path.is_file() else None
        except OSError as error:
            self.fail(reason_of(error))
        self._append(blocks.signature(FORMAT.version))

    @property
    def is_working(self) -> bool:
        return self._file is not None

    def _make_way(self) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        check_at_rest(self.path)
        if self.path.is_file() and self.path.stat().st_size:
            with self.path.open("rb") as file:
                if file.read(len(blocks.MAGIC)) != blocks.MAGIC:
                    raise GameError(
                        tr("{path} exists and is not a recording. Choose another name.", path=self.path)
                    )
            kept = self.path.replace(claim(self.path))
            self._notify(
                tr("The recording that was at {path} is now {name}.", path=self.path, name=kept.name)
            )

    def write(self, block: blocks.Block) -> None:
        data, self._chain = blocks.frame_block(block, self._chain)
        self._append(data)

    def _append(self, data: bytes) -> None:
        """Unbuffered, so that what has been written outlives the process."""
        if not self._file:
            return
        try:
            rest = memoryview(data)
            while rest:
                rest = rest[self._file.write(rest) :]
            self._size += len(data)
        except OSError as error:
            with suppress(OSError):
                self._file.truncate(self._size)
            self.fail(reason_of(error))

    def fail(self, reason: object) -> None:
        if not self.has_failed:
            self.has_failed = True
            self.close()
            self._notify(
                tr("The match is not being recorded to {path}: {reason}.", path=self.path, reason=reason)
            )

    def discard(self) -> None:
        """Remove what little was written."""
        self.close()
        with suppress(OSError):
            if self.path.is_file():
                self.path.unlink()

    def close(self) -> None:
        if self._file:
            with suppress(OSError):
                self._file.close()
        if self._hold:
            self._hold.release()
        self._file = self._hold = None
