"""Reading back what was drawn."""

from PIL import Image

from game.view.gl.canvas import Canvas


def read_screen(canvas: Canvas) -> Image.Image:
    canvas.flush()
    pixels = canvas.ctx.active_framebuffer.read(viewport=(0, 0, *canvas.screen), components=4)
    return Image.frombytes("RGB", canvas.screen, pixels, "raw", "RGBX", 0, -1)
