"""A picture of the chosen map. Painting one takes a moment, which is spent in a thread."""

import math
from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor

from PIL import Image

from game.engine import GameError
from game.terrain import Map
from game.terrain.painting.preview import preview
from game.ui import skin
from game.ui.widgets import Ui
from game.view.gl.canvas import Rect
from game.view.palette import INK, faded

_KEPT = 16


class MapPreview:
    def __init__(self, ui: Ui) -> None:
        self._ui, self._painter = ui, ThreadPoolExecutor(1)
        self._pictures: dict[Hashable, Future[Image.Image]] = {}  # the latest is last
        self._shown: tuple[Hashable, Image.Image] | None = None

    def draw(self, key: Hashable, load: Callable[[], Map], rect: Rect) -> None:
        """One is painted at a time, so a map that is only stepped past never is."""
        canvas, size = self._ui.canvas, (round(rect.width * 2), round(rect.height * 2))
        if key not in self._pictures and all(picture.done() for picture in self._pictures.values()):
            self._pictures = dict(list(self._pictures.items())[1 - _KEPT :])
            self._pictures[key] = self._painter.submit(lambda: preview(load(), size))
        is_shown = self._shown is not None and self._shown[0] == key
        if not is_shown and (painting := self._pictures.get(key)) and painting.done():
            self._shown, is_shown = (key, self._result(painting, size)), True
        if self._shown:
            picture = self._shown[1]
            skin.framed(canvas, (self, self._shown[0]), lambda: picture, rect)
        if not is_shown:
            canvas.box(rect, faded(INK, 0.5), 12)
            canvas.sprite("ui/paw", *rect.centre, scale=1.6, angle=20 * math.sin(self._ui.clock * 9))

    def _result(self, painting: Future[Image.Image], size: tuple[int, int]) -> Image.Image:
        try:
            return painting.result()
        except GameError as error:
            self._ui.warn(str(error))
            return Image.new("RGBA", size)
