"""A large picture that is cheap to draw with no GPU.

There, shading a pixel costs about seventy times as much as copying one. So at life size the solid parts
are copied to the screen, the clear parts are skipped, and only the fringe between them is shaded.
"""

import math
from collections.abc import Callable
from typing import TYPE_CHECKING, cast

import numpy as np
from arcade import ArcadeContext
from arcade.gl import BufferDescription, Framebuffer
from PIL import Image
from pyglet import gl

from game.terrain import Mask, Picture, Window
from game.view.gl.canvas import Canvas, Rect, Transform
from game.view.gl.cells import Boxes, Cells, Parts, clipped

if TYPE_CHECKING:
    from arcade.gl.backends.opengl.framebuffer import OpenGLFramebuffer

# A box's two triangles, as indices into its edges on the screen followed by its edges in the picture.
_TRIANGLES = [
    edge + part
    for x, y in ((0, 1), (2, 1), (0, 3), (2, 1), (2, 3), (0, 3))
    for part in (0, 4)
    for edge in (x, y)
]
_BAND = 64

Cover = Callable[[Boxes], Mask]  # which of these boxes of the screen something nearer will hide


def surface(ctx: ArcadeContext, width: int, height: int) -> Framebuffer:
    """Mesa copies only between equal layouts. A window's is BGRA, which arcade has no way to ask for."""
    texture = ctx.texture((1, 1), wrap_x=ctx.CLAMP_TO_EDGE, wrap_y=ctx.CLAMP_TO_EDGE)
    gl.glTexImage2D(gl.GL_TEXTURE_2D, 0, gl.GL_RGBA, width, height, 0, gl.GL_BGRA, gl.GL_UNSIGNED_BYTE, None)
    return ctx.framebuffer(color_attachments=[texture])


def _name(framebuffer: Framebuffer) -> int:
    return cast("OpenGLFramebuffer", framebuffer).glo.value


def copy_boxes(source: Framebuffer, target: Framebuffer, pairs: list[list[int]]) -> None:
    """Each pair is a box of the source and then one of the target."""
    gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, _name(source))
    gl.glBindFramebuffer(gl.GL_DRAW_FRAMEBUFFER, _name(target))
    for x0, y0, x1, y1, u0, v0, u1, v1 in pairs:
        gl.glBlitFramebuffer(x0, y0, x1, y1, u0, v0, u1, v1, gl.GL_COLOR_BUFFER_BIT, gl.GL_NEAREST)
    gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, _name(source.ctx.active_framebuffer))


class Cutout:
    def __init__(self, ctx: ArcadeContext, width: int, height: int, cell: int = 8) -> None:
        """Write all of it before drawing. Small cells leave less fringe, and take longer to sort."""
        self.width, self.height = width, height
        self.cells = Cells(width, height, cell)
        self._surface = surface(ctx, width, height)
        self._texture = self._surface.color_attachments[0]
        self._buffer = ctx.buffer(reserve=16, usage="stream")
        self._geometry = ctx.geometry([BufferDescription(self._buffer, "2f 2f", ["in_pixel", "in_uv"])])

    def bands(self) -> list[Window]:
        """Windows by which to write all of it, without a second copy of the whole in memory."""
        tops = range(0, self.height, _BAND)
        return [(slice(top, min(top + _BAND, self.height)), slice(0, self.width)) for top in tops]

    def write(self, window: Window, patch: Picture) -> None:
        """`patch` has premultiplied alpha."""
        if patch.size:
            (height, width), top, left = patch.shape[:2], window[0].start, window[1].start
            self._texture.write(patch.tobytes(), viewport=(left, top, width, height))
            self.cells.note(left, top, patch[..., 3])

    def parts(self, *, copying: bool) -> Parts:
        return self.cells.parts(copying=copying)

    def close(self) -> None:
        self._surface.delete()
        self._texture.delete()

    def draw(
        self,
        canvas: Canvas,
        place: Transform,
        *,
        repeat: bool = False,
        within: Rect | None = None,
        cover: Cover | None = None,
    ) -> None:
        """Draw it once, or repeated sideways. `within` is in the screen's pixels."""
        canvas.flush()
        (x, y, scale), (width, height) = place, canvas.screen
        area = within or Rect(0, 0, width, height)
        left, top = max(round(area.x), 0), max(round(area.y), 0)
        right, bottom = min(round(area.right), width), min(round(area.bottom), height)
        if left >= right or max(top, y) >= min(bottom, y + self.height * scale):
            return
        period = self.width * scale
        starts = np.arange(left + (x - left) % -period, right, period) if repeat else (x,)
        exact = np.array([[(start, y, start, y)] for start in starts])
        # Copied and shaded boxes must meet on whole pixels. Any fraction is left to the fringe's filtering.
        origins = exact.round() if scale == 1 else exact

        boxes, is_solid = self.parts(copying=scale == 1)
        there, shows = clipped(boxes * scale + origins, (left, top, right, bottom))
        if cover:
            shows[shows] = ~cover(there[shows])
        if (copied := shows & is_solid).any():
            pairs = np.concatenate([there - origins, there], axis=2)[copied].astype(int)
            pairs[:, 5::2] = height - pairs[:, 5::2]  # OpenGL counts the screen's rows from the bottom
            copy_boxes(self._surface, canvas.ctx.active_framebuffer, pairs.tolist())
        if (shaded := shows & ~is_solid).any():
            # Filtering changes nothing on whole pixels at life size, and close in an editor wants pixels.
            is_sharp = (scale == 1 and x % 1 == y % 1 == 0) or scale >= 4
            uv = (there - exact) / (period, self.height * scale, period, self.height * scale)
            canvas.ctx.enable(canvas.ctx.BLEND)
            self._shade(canvas, np.concatenate([there, uv], axis=2)[shaded], canvas.screen, is_sharp)

    def scale_into(self, target: "Cutout", canvas: Canvas, place: Transform, boxes: Boxes) -> None:
        """Rewrite these boxes of another picture with what this one shows when it is placed there."""
        (x, y, scale), size = place, (target.width, target.height)
        uv = (boxes - (x, y, x, y)) / ((self.width * scale, self.height * scale) * 2)
        upturned = boxes * (1, -1, 1, -1) + (0, target.height) * 2  # a picture's first row is its top
        canvas.flush()
        target._surface.viewport = (0, 0, *size)
        with target._surface.activate():
            canvas.ctx.disable(canvas.ctx.BLEND)
            self._shade(canvas, np.concatenate([upturned, uv], axis=1), size, is_sharp=False)

    def _shade(self, canvas: Canvas, boxes: Boxes, size: tuple[int, int], is_sharp: bool) -> None:
        ctx = canvas.ctx
        vertices = boxes[:, _TRIANGLES].astype(np.float32).tobytes()
        self._buffer.orphan(size=len(vertices))
        self._buffer.write(vertices)
        wanted = ctx.NEAREST if is_sharp else ctx.LINEAR
        if self._texture.filter != (wanted, wanted):
            self._texture.filter = wanted, wanted
        self._texture.use(0)
        program = canvas.program("cutout", "cutout")
        program["screen"] = size
        self._geometry.render(program, vertices=6 * len(boxes))
        ctx.flush()  # so that the renderer's threads work on it while Python goes on


def cut_out(ctx: ArcadeContext, image: Image.Image, scale: float = 1) -> Cutout:
    """Scaled beforehand, so that it can be drawn at life size."""
    cutout = Cutout(ctx, math.ceil(image.width * scale), math.ceil(image.height * scale))
    image = image.convert("RGBa")
    for rows, columns in cutout.bands():
        top, bottom = (row * image.height / cutout.height for row in (rows.start, rows.stop))
        size = cutout.width, rows.stop - rows.start
        band = image.resize(size, Image.Resampling.BILINEAR, (0, top, image.width, bottom))
        cutout.write((rows, columns), np.asarray(band))
    return cutout
