"""An achievement's medal."""

from game.ui import skin
from game.view.gl import sprites
from game.view.gl.canvas import Canvas
from game.view.palette import GOLD, INK, WHITE, mixed

_DIM = (0.62, 0.6, 0.8, 1.0)


def draw_medal(canvas: Canvas, icon: str, x: float, y: float, radius: float, *, is_earned: bool) -> None:
    canvas.disc(x, y, radius, INK)
    canvas.disc(x, y, radius - 2, GOLD if is_earned else mixed(skin.SLATE, INK, 0.15))
    canvas.disc(x, y, radius * 0.8, skin.CREAM if is_earned else mixed(skin.WELL, skin.SLATE, 0.3))
    cell = sprites.animations()[icon].frames[0]
    scale = min(1.3 * radius / max(cell.width, cell.height), 0.7)  # of the picture's pixels
    x, y = x + (cell.anchor_x - cell.width / 2) * scale, y + (cell.anchor_y - cell.height / 2) * scale
    ink = (skin.ORANGE if icon.startswith("ui/") else WHITE) if is_earned else _DIM
    canvas.sprite(icon, x, y, scale=scale * sprites.DENSITY, tint=ink)
