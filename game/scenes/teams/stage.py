"""The live preview of a team: one of its worms on a lawn, between its flag and its grave."""

import math
import random

from PIL import Image, ImageDraw, ImageOps

from game.engine.language import tr
from game.play.looks import chosen, looks_of
from game.play.roster import Outfit
from game.ui import skin
from game.ui.widgets import Ui
from game.view.audio.speaker import Speaker
from game.view.gl.canvas import Rect
from game.view.gl.lettering import paragraph
from game.view.palette import tint
from game.view.world.portrait import draw_dancer, draw_flag, draw_grave, draw_portrait

_PERFORMANCE = 2.2  # seconds
_SIZE = (810, 768)  # of the picture, which is shrunk to fit


def _lawn() -> Image.Image:
    sky = ImageOps.colorize(Image.linear_gradient("L").resize(_SIZE), "#4fa8f0", "#e6f7ff")
    pen = ImageDraw.Draw(sky)
    for x, y, size in (
        (560, 130, 46),
        (620, 110, 60),
        (690, 134, 42),
        (90, 380, 30),
        (135, 364, 42),
        (184, 384, 26),
    ):
        pen.circle((x, y), size, "#f4fbff")
    pen.ellipse((-300, 470, 480, 1100), "#b4e2b0")
    pen.ellipse((300, 500, 1150, 1100), "#98d69a")
    pen.ellipse((-900, 632, 1710, 1300), "#3a1f2b")
    pen.ellipse((-900, 640, 1710, 1300), "#6fcf55")
    pen.ellipse((-900, 700, 1710, 1360), "#8a5a3c")
    for x in range(0, _SIZE[0] + 50, 54):
        pen.circle((x, 690 + ((x - 405) / 100) ** 2), 30, "#6fcf55")
    return sky


class Stage:
    def __init__(self, ui: Ui, speaker: Speaker) -> None:
        self._ui, self._speaker = ui, speaker
        self._began, self._words = -math.inf, ""

    def perform(self, outfit: Outfit, *, aloud: bool) -> None:
        """Its dance and, if aloud, a taunt."""
        voice, last = chosen(outfit, "voice"), self._words
        self._began, self._words = self._ui.clock, ""
        if aloud:
            lines = looks_of("voice")[voice].lines
            self._words = random.choice([line for line in lines if line != last] or lines)
            self._speaker.stop("taunt")
            self._speaker.play("taunt", voice=voice)

    def draw(self, outfit: Outfit, worm: int, rect: Rect, *, is_dancing: bool) -> None:
        canvas, clock, colour = self._ui.canvas, self._ui.clock, tint(outfit.colour)
        if not 0 <= clock - self._began < _PERFORMANCE:  # a dialog sets the clock back
            self._began = -math.inf
        is_performing, x, floor = self._began > -math.inf, rect.centre[0], rect.bottom - 33
        skin.framed(canvas, "lawn", _lawn, rect)
        draw_flag(canvas, rect.x + 22, floor, colour, chosen(outfit, "flag"), clock, 2.5, pole=80)
        draw_grave(canvas, rect.right - 42, floor + 2, colour, chosen(outfit, "grave"), 2.6)
        if is_dancing or is_performing:
            draw_dancer(
                canvas, x - 6, floor + 2, colour, outfit.hat_of(worm), chosen(outfit, "dance"), clock, 3
            )
        else:
            draw_portrait(canvas, x - 6, floor + 2, colour, outfit.hat_of(worm), clock, 3)
        if is_performing and self._words:
            lines, size = paragraph(tr(self._words), 15, 132, 3)
            width, height = skin.note_size(lines, size)
            skin.note(canvas, lines, size, Rect(rect.right - width - 8, rect.y + 10, width, height))
