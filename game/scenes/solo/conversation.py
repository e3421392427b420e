"""The lines of a mission that wait to be read. Its screen stands still until they have been."""

import re

from game.engine.language import tr
from game.input.bindings import Bindings, caption
from game.play.missions.file import KEY_IN_HINT
from game.rules import Frame
from game.scenes.match.hints import caps
from game.scenes.screen import App
from game.ui.hint_plate import draw_row
from game.ui.widgets import CONFIRM
from game.view.hud.speech import Speech, speeches_in
from game.view.match_view import MatchView

_GRACE = 0.3  # seconds for which a key that was meant for the worm does not dismiss a line


def with_keys(text: str, keys: Bindings) -> str:
    """With each key's name in braces shown as it is bound."""

    def bound(found: re.Match[str]) -> str:
        return caption(getattr(keys, found[1])) if found[1] in keys.__struct_fields__ else found[0]

    return re.sub(KEY_IN_HINT, bound, text)


class Conversation:
    def __init__(self, app: App, view: MatchView, *, moves_on: bool = False) -> None:
        """If it `moves_on`, a line goes by itself once there has been time to read it."""
        self._app, self._view, self._moves_on = app, view, moves_on
        self._lines: list[Speech] = []  # in the mission's own words. The first is being shown.
        self._age = 0.0  # of the whole talk

    @property
    def is_on(self) -> bool:
        return bool(self._lines)

    def hear(self, frame: Frame) -> None:
        was_on = self.is_on
        self._lines += speeches_in(frame, self._view.cast)
        if self.is_on and not was_on:
            self._age = 0
            self._view.speak(self._shown(0))

    def end(self) -> None:
        self._lines, self._view.speech = [], None

    def _shown(self, age: float) -> Speech:
        line = self._lines[0]
        return line._replace(words=with_keys(tr(line.words), self._app.input.shown_keys), age=age)

    def update(self, seconds: float) -> None:
        if not (speech := self._view.speech):
            return
        controls, keys, seconds = self._app.input, self._app.input.keys, min(seconds, _GRACE)
        is_skipped = controls.take("ESCAPE", "PAD_B")
        is_read = controls.take(*CONFIRM, "PAD_A", *keys.fire, *keys.jump) | controls.take_click()
        is_over = (is_read and self._age >= _GRACE) or (self._moves_on and speech.age > speech.reading_time)
        self._age += seconds
        if is_skipped or (is_over and len(self._lines) == 1):
            self.end()
        elif is_over:
            del self._lines[0]
            self._view.speak(self._shown(0))
        else:
            self._view.speech = self._shown(speech.age + seconds)

    def draw_keys(self) -> None:
        if not self.is_on:
            return
        controls, page = self._app.input, self._app.canvas.page
        go_on, skip = ("PAD_A", "PAD_B") if controls.uses_pad else ("SPACE", "ESCAPE")
        hints = [(caps((go_on,)), tr("go on")), (caps((skip,)), tr("skip the talk"))]
        y = page.height - self._view.camera.covered - 34
        draw_row(self._app.canvas, hints, page.width / 2, y, of_pad=controls.uses_pad)
