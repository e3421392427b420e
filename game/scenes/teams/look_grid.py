"""The flags, graves, dances or voices to choose from."""

import math
from functools import cache

import numpy as np

from game.play.looks import Kind, chosen, looks_of, title_of_look
from game.play.roster import Outfit
from game.ui import skin
from game.ui.widgets import Ui
from game.view.audio.samples import in_voice, load
from game.view.gl.canvas import Canvas, Rect
from game.view.palette import GOLD, MUTED, WHITE, Tint, tint
from game.view.world.portrait import draw_dancer, draw_flag, draw_grave

_COLUMNS = {"flag": 5, "grave": 5, "dance": 4, "voice": 3}
_BARS = 28  # of a voice's picture


def draw_look_grid(ui: Ui, outfit: Outfit, kind: Kind, area: Rect) -> str | None:
    """Returns the one that has just been chosen."""
    canvas, colour, columns, choice = ui.canvas, tint(outfit.colour), _COLUMNS[kind], None
    for place, (cell, look) in enumerate(
        zip(cells(area, columns, len(looks_of(kind))), looks_of(kind), strict=True)
    ):
        is_worn = look == chosen(outfit, kind)
        focused, is_chosen = ui.card(f"{kind}_{look}", cell, skin.BLUE if is_worn else skin.SLATE)
        x, floor, seconds = cell.centre[0], cell.bottom - 32, ui.clock + place * 0.3
        if kind == "flag":
            draw_flag(canvas, x - 27, floor + 2, colour, look, seconds * (focused or is_worn), 2.1, pole=23)
        elif kind == "grave":
            draw_grave(canvas, x, floor - 6, colour, look, 3.6)
        elif kind == "dance":
            draw_dancer(canvas, x, floor - 2, colour, outfit.hat_of(0), look, seconds, 1.85)
        else:
            wave = Rect(cell.x + 20, cell.y + 18, cell.width - 40, floor - cell.y - 24)
            _draw_wave(canvas, look, wave, GOLD if focused else WHITE)
        ink = WHITE if is_worn or focused else MUTED
        canvas.text(title_of_look(kind, look), x, cell.bottom - 18, 14, ink, room=cell.width - 12)
        choice = look if is_chosen else choice
    return choice


def cells(area: Rect, columns: int, count: int) -> list[Rect]:
    area = area.grown(3)
    width, height = area.width / columns, area.height / math.ceil(count / columns)
    return [
        Rect(area.x + index % columns * width, area.y + index // columns * height, width, height).grown(-3)
        for index in range(count)
    ]


def _draw_wave(canvas: Canvas, voice: str, rect: Rect, colour: Tint) -> None:
    """The shape of its last words."""
    for bar, level in enumerate(_levels(voice)):
        x, y, half = rect.x + rect.width * bar / (_BARS - 1), rect.centre[1], rect.height / 2 * level
        canvas.line(x, y - half, x, y + half, 3.6, colour)


@cache
def _levels(voice: str) -> list[float]:
    samples = load(in_voice("death", voice)).astype(float)
    levels = [float(part.std()) for part in np.array_split(samples, _BARS)]
    return [level / (max(levels) or 1) for level in levels]
