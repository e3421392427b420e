"""The opaque middle of a panel, kept from one frame to the next.

With no GPU, shading a page of buttons takes longer than a whole match's frame. But little of a page moves.
So the last frame's pixels are copied, and only the tiles under a quad that came or went are shaded again.
"""

from collections.abc import Hashable
from functools import partial

import numpy as np
from arcade.gl import Framebuffer

from game.view.gl.canvas import Canvas, Pixels, Quads, Rect
from game.view.gl.cells import Boxes, around, joined
from game.view.gl.cutout import copy_boxes, surface
from game.view.palette import Tint

_TILE = 32


class Pane:
    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self._kept: Framebuffer | None = None
        self._kept_size = (0, 0)
        self._kept_for: Hashable = None
        self._kept_quads: dict[bytes, list[float]] = {}  # and the box of the pane that each one lies in

    def lay(self, rect: Rect, tint: Tint) -> None:
        """Fill a rectangle, under all that the canvas draws until its next flush."""
        self._canvas.divert(partial(self._draw, self._canvas.pixels_of(rect), tint))

    def _draw(self, box: Pixels, tint: Tint, quads: Quads) -> None:
        canvas, (left, top, right, bottom) = self._canvas, box
        if left == right or top == bottom:
            canvas.render(quads)
            return
        kept, bounds = self._surface(right - left, bottom - top), canvas.bounds_of(quads)
        screen, height = canvas.ctx.active_framebuffer, canvas.screen[1]
        whole = [0, 0, right - left, bottom - top], [left, height - top, right, height - bottom]
        in_pane = dict(zip(map(bytes, quads), (bounds - (left, top, left, top)).tolist(), strict=True))
        stale = self._stale_parts(box, tint, in_pane)
        copy_boxes(kept, screen, [whole[0] + whole[1]])
        for part in (*stale, *around(box, canvas.drawable)):
            with canvas.only_within(part):
                if part in stale:
                    canvas.clear(tint)
                if (touches := _touching(bounds, part)).any():
                    canvas.render(quads[touches])
        if stale:
            copy_boxes(screen, kept, [whole[1] + whole[0]])

    def _surface(self, width: int, height: int) -> Framebuffer:
        if not self._kept or self._kept_size != (width, height):
            self._kept, self._kept_size = surface(self._canvas.ctx, width, height), (width, height)
        return self._kept

    def _stale_parts(self, box: Pixels, tint: Tint, quads: dict[bytes, list[float]]) -> list[Pixels]:
        """Where these quads would not give the kept picture. They are then taken to be the kept ones."""
        before, self._kept_quads = self._kept_quads, quads
        if self._kept_for != (purpose := (tint, self._canvas.meaning_within(box))):
            self._kept_for = purpose
            return [box]
        changed = [quads.get(quad) or before[quad] for quad in quads.keys() ^ before.keys()]
        if not changed:
            return []
        corner, size = np.array(box[:2] * 2), np.array(self._kept_size)
        tiles = np.zeros(-(-size[::-1] // _TILE), dtype=np.bool_)
        spans = (np.array(changed) // _TILE + (0, 0, 1, 1)).clip(0).astype(int)
        for left, top, right, bottom in spans.tolist():
            tiles[top:bottom, left:right] = True
        return list(map(tuple, np.minimum(joined(tiles) * _TILE + corner, box[2:] * 2).tolist()))


def _touching(bounds: Boxes, box: Pixels) -> np.ndarray:
    return np.asarray(((bounds[:, :2] < box[2:]) & (bounds[:, 2:] > box[:2])).all(axis=1))
