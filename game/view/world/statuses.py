"""What shows on a worm or a Siva that is poisoned, frozen, scented, crowned or on guard."""

import math

from game.view.gl.canvas import Canvas
from game.view.palette import WHITE, Tint, faded

SICKLY: Tint = (0.68, 1.08, 0.62, 1.0)
ICY: Tint = (0.7, 0.95, 1.25, 1.0)


def skin_for(marks: str) -> Tint:
    return ICY if "frozen" in marks else SICKLY if "poisoned" in marks else WHITE


def draw_statuses(
    canvas: Canvas, marks: str, x: float, y: float, facing: int, colour: Tint, seconds: float
) -> None:
    """About the feet of whoever has them. A crown is drawn with the worm, since it moves with its head."""
    if "frozen" in marks:
        canvas.sprite("status/frozen", x, y + 1, facing=facing)
    if "poisoned" in marks:
        risen = seconds * 0.6 % 1
        canvas.sprite(
            "status/poisoned", x + 17 * facing, y - 24 - 16 * risen, tint=faded(WHITE, 3 - 3 * risen)
        )
    if "scented" in marks:
        canvas.sprite("status/scented", x - 20 * facing, y - 30, angle=12 * math.sin(seconds * 4), scale=1.15)
    if "guard" in marks:
        canvas.sprite("status/guard", x, y - 46 + 2 * math.sin(seconds * 3), scale=1.3, tint=colour)
    if "kennelled" in marks:
        canvas.sprite("fx/heart", x + 4 * facing, y - 40, scale=1 + 0.15 * math.sin(seconds * 5))
