"""Keys and what they do, drawn as key caps."""

from collections.abc import Sequence

from game.ui import skin
from game.view.gl.canvas import Canvas, Rect
from game.view.gl.lettering import width_of
from game.view.palette import GOLD, PLATE

Hint = tuple[str, str]  # words with `key_cap`s among them, and what that does
_ROW = 26
_GAP = 4


def key_cap(name: str) -> str:
    """Marks a key's name, so that a translation can put it anywhere in a Hint."""
    return f"\t{name}\t"


def _parts(keys: str) -> list[tuple[str, bool, float]]:
    """Each piece, whether it is a key, and its width."""
    return [
        (piece, True, skin.cap_width(piece)) if index % 2 else (piece, False, width_of(piece, 14))
        for index, piece in enumerate(map(str.strip, keys.split("\t")))
        if piece
    ]


def _width(keys: str) -> float:
    return sum(width + _GAP for _, _, width in _parts(keys)) - _GAP


def _draw_keys(canvas: Canvas, keys: str, x: float, y: float, of_pad: bool) -> None:
    for piece, is_key, width in _parts(keys):
        if is_key:
            skin.cap(canvas, piece, x, y, of_pad=of_pad)
        else:
            canvas.text(piece, x, y, 14, GOLD, align=0)
        x += width + _GAP


def draw_column(canvas: Canvas, hints: Sequence[Hint], right: float, top: float, *, of_pad: bool) -> Rect:
    keys_width = max(_width(keys) for keys, _ in hints)
    width = keys_width + max(width_of(action, 14) for _, action in hints) + 38
    plate = Rect(right - width, top, width, 12 + _ROW * len(hints))
    canvas.box(plate, PLATE, 14)
    for index, (keys, action) in enumerate(hints):
        y = top + 19 + _ROW * index
        _draw_keys(canvas, keys, plate.x + 12 + keys_width - _width(keys), y, of_pad)
        canvas.text(action, plate.x + 22 + keys_width, y, 14, align=0)
    return plate


def draw_row(canvas: Canvas, hints: Sequence[Hint], x: float, y: float, *, of_pad: bool) -> None:
    """In one line, centred on x."""
    widths = [_width(keys) + width_of(action, 14) + 26 for keys, action in hints]
    plate = Rect.around(x, y, sum(widths) + 14, 34)
    canvas.box(plate, PLATE, 17)
    x = plate.x + 12
    for (keys, action), width in zip(hints, widths, strict=True):
        _draw_keys(canvas, keys, x, y, of_pad)
        canvas.text(action, x + _width(keys) + 7, y, 14, align=0)
        x += width
