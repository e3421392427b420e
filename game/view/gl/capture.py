"""Drawing off screen, and reading back what was drawn."""

import numpy as np
from arcade import ArcadeContext
from arcade.gl import Framebuffer
from PIL import Image
from pyglet import gl
from pyglet.gl import gl_info

from game.view.gl.canvas import Canvas
from game.view.gl.cutout import surface

_FLIP_Y_MESA = 0x8BBB


def off_screen(ctx: ArcadeContext, size: tuple[int, int]) -> Framebuffer:
    """Laid out as a window is, top row first. Otherwise Mesa would shade all that a Cutout means to copy."""
    target = surface(ctx, *size)
    target.viewport = (0, 0, *size)
    if gl_info.have_version(4, 3) and gl_info.have_extension("GL_MESA_framebuffer_flip_y"):
        with target.activate():
            gl.glFramebufferParameteri(gl.GL_FRAMEBUFFER, _FLIP_Y_MESA, gl.GL_TRUE)
    return target


def read_screen(canvas: Canvas) -> Image.Image:
    canvas.flush()
    width, height = canvas.screen
    pixels = np.empty(width * height * 4, np.uint8)
    # In the screen's own order of colours, which arcade cannot ask for, this is a plain copy.
    gl.glReadPixels(0, 0, width, height, gl.GL_BGRA, gl.GL_UNSIGNED_BYTE, pixels.ctypes.data)
    return Image.frombytes("RGB", canvas.screen, pixels, "raw", "BGRX", 0, -1)
