"""The line of text in a field, with what an input method is composing at its end."""

from game.view.gl.canvas import Canvas, Rect
from game.view.gl.lettering import width_of
from game.view.palette import INK


def draw_typed(
    canvas: Canvas, text: str, composing: str, area: Rect, size: float, *, has_caret: bool
) -> None:
    """Its end always shows."""
    line = text + composing
    while line and width_of(line, size) > area.width:
        line = line[1:]
    end, y = area.x + width_of(line, size), area.centre[1]
    canvas.text(line, area.x, y, size, INK, align=0)
    if composing:
        width = min(width_of(composing, size), end - area.x)
        canvas.box(Rect(end - width, y + size * 0.6, width, 2), INK)
    if has_caret:
        canvas.box(Rect(end + 2, y - size * 0.65, 2, size * 1.3), INK)
