"""What is left to do after an error that nobody foresaw: write it down, and say where."""

import platform
import traceback
from importlib.metadata import version
from pathlib import Path

from game.engine import GameError
from game.engine.files import claiming, user_folder
from game.engine.names import printable
from game.recording import library


def report(error: BaseException, recording: Path | None = None) -> list[str]:
    """Write a log, beside the recording if there is one. Returns what to tell the player."""
    lines = [f"Siva Siege met an unexpected error: {type(error).__name__}: {str(error)[:200]}"]
    system = f"Siva Siege {version('siva-siege')}, Python {platform.python_version()}, {platform.platform()}"
    log = f"{system}\nRecording: {recording or 'none'}\n\n{''.join(traceback.format_exception(error))}"
    beside = [recording.with_suffix(".log")] if recording else []
    for place in (*beside, user_folder("logs") / f"{library.timestamp()}.log"):
        try:
            with claiming(place) as path:
                path.write_text(log, encoding="utf-8", errors="replace")
        except (GameError, OSError):
            continue
        lines.append(f"The log is {path}")
        break
    else:
        lines += ["No log could be written.", *log.splitlines()]
    if recording:
        lines.append(f"The recording is {recording}")
    return list(map(printable, lines))
