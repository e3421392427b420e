"""What is left to do after an error that nobody foresaw: write it down, and say where."""

import platform
import traceback
from importlib.metadata import version
from pathlib import Path

from game.engine import GameError
from game.engine.language import tr
from game.recording import library
from game.storage.files import claiming, user_folder
from game.storage.names import printable


def report(error: BaseException, recording: Path | None = None) -> list[str]:
    """Write a log, beside the recording if there is one. Returns what to tell the player."""
    lines = [
        tr(
            "Siva Siege met an unexpected error: {name}: {error}",
            name=type(error).__name__,
            error=str(error)[:200],
        )
    ]
    system = f"Siva Siege {version('siva-siege')}, Python {platform.python_version()}, {platform.platform()}"
    log = f"{system}\nRecording: {recording or 'none'}\n\n{''.join(traceback.format_exception(error))}"
    beside = [recording.with_suffix(".log")] if recording else []
    for place in (*beside, user_folder("logs") / f"{library.timestamp()}.log"):
        try:
            with claiming(place) as path:
                path.write_text(log, encoding="utf-8", errors="replace")
        except (GameError, OSError):
            continue
        lines.append(tr("The log is {path}", path=path))
        break
    else:
        lines += [tr("No log could be written."), *log.splitlines()]
    if recording:
        lines.append(tr("The recording is {recording}", recording=recording))
    return list(map(printable, lines))
