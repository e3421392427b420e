"""Copying pieces of a map, and pasting them or a picture from another program."""

import warnings
import zlib
from contextlib import suppress
from pathlib import Path

from PIL import Image, ImageGrab

from game.engine import GameError
from game.engine.language import tr
from game.terrain.editing.pose import Pose
from game.terrain.editing.selection import Piece, Selection
from game.terrain.formats.pictures import check_size, read_picture


def system_picture() -> Image.Image:
    try:
        with warnings.catch_warnings(action="ignore"):
            found = ImageGrab.grabclipboard()
            if isinstance(found, Image.Image):
                check_size(*found.size, tr("The copied picture"))
                found.load()
                return found
    except NotImplementedError:
        raise GameError(
            tr("To paste a picture, install xclip, or wl-clipboard on Wayland. Or drop its file here.")
        ) from None
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        raise GameError(tr("The clipboard holds no picture that can be read.")) from None
    if not found:
        raise GameError(tr("There is no picture on the clipboard."))
    return read_picture(Path(found[0]))  # on Windows, a copied file


def _system_checksum() -> int | None:
    with suppress(GameError):
        return zlib.crc32(system_picture().tobytes())
    return None


class Clipboard:
    """A piece has layers and markers, which the system's clipboard could not hold."""

    def __init__(self) -> None:
        self._copied: tuple[Piece, Pose] | None = None
        self._outside: int | None = None  # what the system's held at the time

    def copy(self, selection: Selection) -> None:
        self._copied, self._outside = (selection.piece, selection.pose), _system_checksum()

    def piece(self) -> tuple[Piece, Pose] | None:
        """None unless it was copied more lately than any picture."""
        return self._copied if self._copied and _system_checksum() in (None, self._outside) else None
