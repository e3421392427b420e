"""A few words for the player, which stay for as long as they take to read."""

from game.ui import skin
from game.view.gl.canvas import Canvas, Rect
from game.view.gl.lettering import wrapped

_LEAST_TIME, _TIME_A_LETTER = 4.0, 0.05  # seconds
_SIZE = 16


class Notice:
    def __init__(self) -> None:
        self._text, self._left = "", 0.0
        self._is_fresh_warning = False  # of this very frame

    @property
    def _time_to_read(self) -> float:
        return _LEAST_TIME + _TIME_A_LETTER * len(self._text) if self._text else 0

    @property
    def is_showing(self) -> bool:
        return self._left > 0

    def show(self, text: str) -> None:
        self._text, self._is_fresh_warning = text, False
        self._left = self._time_to_read

    def warn(self, text: str) -> bool:
        """It joins one that has only just come, so that neither is missed. Returns whether it is news."""
        is_news = text not in self._text or self._left <= 0
        if not is_news:
            text = self._text
        elif self._is_fresh_warning:
            text = f"{self._text} {text}"
        self.show(text)
        self._is_fresh_warning = True
        return is_news

    def dismiss_if_seen(self) -> None:
        if self._time_to_read - self._left > _LEAST_TIME / 2:
            self._left = min(self._left, 0.3)

    def draw(self, canvas: Canvas, foot: float, seconds: float) -> None:
        self._left -= seconds
        self._is_fresh_warning = False
        if self._left > 0:
            lines = wrapped(self._text, _SIZE, 900)[:12]
            width, height = skin.note_size(lines, _SIZE)
            plate = Rect((canvas.page.width - width) / 2, foot - height, width, height)
            skin.note(canvas, lines, _SIZE, plate, alpha=self._left * 3)
