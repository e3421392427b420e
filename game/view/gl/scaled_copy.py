"""A Cutout is cheap only at life size. So while it keeps another size, it is scaled once and then copied."""

import numpy as np

from game.terrain import Window
from game.view.gl.canvas import Canvas, Pixels, Rect, Transform
from game.view.gl.cells import Parts, around, clipped
from game.view.gl.cutout import Cutout

_MARGIN = 128  # pixels that the screen can move each way before the copy starts again
_SHAKE = 48  # pixels that it can always move back, or a shaking screen would start it again in every frame
_MOST_STALE = 32  # parts. Past this it is quicker to start again.
_NOWHERE = Transform(0, 0, 0)


class ScaledCopy(Cutout):
    """Of the part that is on or near the screen. Each pixel is scaled when it first comes into view."""

    def __init__(self, canvas: Canvas, source: Cutout) -> None:
        self.screen, self._source = canvas.screen, source
        super().__init__(canvas.ctx, *(side + 2 * _MARGIN for side in canvas.screen))
        self._place = _NOWHERE  # of the source in this copy
        self._filled: Pixels = (0, 0, 0, 0)
        self._stale: list[Pixels] = []
        self._parts: Parts | None = None

    def forget(self, window: Window) -> None:
        """That part of the source has been rewritten. So may the rest of its cells, which were clear."""
        (rows, columns), (x, y, scale), side = window, self._place, self._source.cells.side
        left, top = int((columns.start - side) * scale + x) - 1, int((rows.start - side) * scale + y) - 1
        right, bottom = int((columns.stop + side) * scale + x) + 1, int((rows.stop + side) * scale + y) + 1
        self._stale.append((left, top, right, bottom))
        self._parts = None
        if len(self._stale) > _MOST_STALE:
            self._place, self._stale = _NOWHERE, []

    def parts(self, *, copying: bool) -> Parts:
        if not self._parts:
            (boxes, is_solid), (x, y, scale) = self._source.parts(copying=True), self._place
            boxes, shows = clipped(np.round(boxes * scale + (x, y, x, y)), (0, 0, self.width, self.height))
            self._parts = Parts(boxes[shows], is_solid[shows])
        return self._parts

    def stand_in(self, canvas: Canvas, place: Transform, within: Rect | None) -> None:
        """Draw what the source would draw at this place, which is on whole pixels."""
        (width, height), room = self.screen, 2 * _MARGIN
        left, top = round(self._place.x - place.x), round(self._place.y - place.y)
        if place.scale != self._place.scale or not (0 <= left <= room and 0 <= top <= room):
            # Most of the spare room goes to the side that the screen is making for.
            left, top = (_SHAKE if at > room else room - _SHAKE if at < 0 else _MARGIN for at in (left, top))
            self._place = Transform(place.x + left, place.y + top, place.scale)
            self._filled, self._stale, self._parts = (left, top, left, top + height), [], None
        x0, y0, x1, y1 = was = self._filled
        self._filled = min(x0, left), min(y0, top), max(x1, left + width), max(y1, top + height)
        if self._stale or self._filled != was:
            self._fill(canvas, [*self._stale, *around(was, self._filled)])
            self._stale = []
        self.draw(canvas, Transform(-left, -top, 1), within=within)

    def _fill(self, canvas: Canvas, areas: list[Pixels]) -> None:
        cuts = (clipped(self.parts(copying=True).boxes, area) for area in areas)
        boxes = np.concatenate([boxes[shows] for boxes, shows in cuts])
        if len(boxes):
            self._source.scale_into(self, canvas, self._place, boxes)
